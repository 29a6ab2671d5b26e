/*
 * Reads a transcript as a game, one reply at a time. A reply without feedback decides nothing by itself: the guess
 * may have been refused, or a question may have taken it, or the game may be over. The next guesses tell.
 *
 *               feedback                       no feedback, a second time
 *                ┌────┐      no feedback          ┌────┐
 *                ▼    │  ───────────────────▶     ▼    │
 *     start ──▶ PLAYING                          DOUBTFUL
 *                 │      ◀───────────────────       │
 *                 │            feedback             │ no feedback, a third time
 *                 │                                 ▼
 *                 │ 4A0B, or no feedback           OVER    ◀── from both: it exits, or a new game begins
 *                 ▼ on the only answer left
 *                WON                              FAILED   ◀── from both: it crashes, hangs or floods
 */
import { ALL_CODES, possibleAnswers } from "../../../coach/codes.js";
import { type Feedback, isWin } from "../../../guess/rule.js";
import { goesOnAfterWin, isFailure, isOfNewGame, isSilence, mayFollowEnd } from "./endings.js";
import { newFeedback } from "./feedback-text.js";
import { type Habits, habitsOf } from "./habits.js";
import { fitsSomeAnswer, MOST_UNANSWERED, type Move, type PlayedGame, soleAnswer } from "./played-game.js";
import { linesOf, type Transcript, type TypedGuess } from "./transcript.js";

/** `model` shows what is ordinary for the program. */
export function readGame(transcript: Transcript, model: Transcript): PlayedGame {
  const habits = habitsOf(model, transcript);
  const game = readMoves(transcript, transcript.guesses, habits);
  if (habits.showsHistory || fitsSomeAnswer(game)) return game;

  // With no history to show it, a new game is known only by feedback that the old answer does not fit.
  const firstGame = game.moves
    .flatMap((_, index) =>
      mayFollowEnd(game, index) ? readMoves(transcript, game.moves.slice(0, index), habits) : [],
    )
    .findLast(fitsSomeAnswer);
  return firstGame
    ? { ...firstGame, state: "over", isCutInDoubt: firstGame.answered < game.plan.chances }
    : game;
}

function readMoves(transcript: Transcript, guesses: TypedGuess[], habits: Habits): PlayedGame {
  const onWrongInput = habits.feedbackIn(transcript.wrongInput?.reply ?? "");
  const lists = { moves: [], turns: [], unanswered: [], interruptions: [] };
  const game: PlayedGame = {
    ...transcript,
    ...lists,
    state: "playing",
    possible: ALL_CODES,
    answered: 0,
    onWrongInput,
  };
  const earlyEnding = (transcript.wrongInput ?? transcript.opening.at(-1))?.ending;
  if (earlyEnding) return { ...game, state: "failed", failure: earlyEnding };

  for (const typed of guesses) {
    if (game.state === "playing" || game.state === "doubtful") game.state = step(game, typed, habits);
    else if (game.state === "won") game.wentOn ??= goesOnAfterWin(game, typed, habits);
  }
  return game;
}

/** Adds one reply to the game, and gives its next state. */
function step(game: PlayedGame, typed: TypedGuess, habits: Habits): PlayedGame["state"] {
  const { guess, reply, ending } = typed;
  const shown = habits.feedbackIn(reply);
  if (isOfNewGame(game, typed, shown, habits)) return "over";

  const told = feedbackOn(typed, shown, game, habits);
  const move = { ...typed, turnsBefore: game.answered, told, shown };
  if (ending && isFailure(game, move, ending)) game.failure = ending;
  const isQuietWin = told === "none" && soleAnswer(game) === guess && reachesScoring(game, habits);
  record(game, move);
  if (game.failure) return "failed";

  // Before the first feedback, a refusal may well repeat the opening.
  const hasEnded = (ending && !isSilence(move)) || (game.answered > 0 && habits.startsAnew(reply));
  if (isQuietWin || (typeof told !== "string" && isWin(told))) {
    if (hasEnded) game.wentOn = false;
    return "won";
  }
  if (hasEnded || game.unanswered.length === MOST_UNANSWERED) return "over";
  return told === "none" ? "doubtful" : "playing";
}

/** Whether the next guess is the turn's first that no question takes. */
function reachesScoring({ answered, unanswered }: PlayedGame, habits: Habits): boolean {
  return unanswered.length === (habits.asksAfter(answered) ? 1 : 0);
}

function feedbackOn(
  { guess, reply }: TypedGuess,
  shown: Feedback[],
  game: PlayedGame,
  habits: Habits,
): Move["told"] {
  // After one unclear reply, it is not known what a history should hold.
  if (game.answered > game.turns.length) return shown.length > 0 ? "unclear" : "none";
  const told = newFeedback(shown, game.turns, habits.showsHistory);
  if (typeof told !== "string") return told;
  // A line that shows the guess settles it.
  const linesWithGuess = linesOf(reply).filter((line) => line.replace(/\D/g, "").includes(guess));
  const [beside, other] = linesWithGuess.flatMap(habits.feedbackIn);
  return beside && !other ? beside : told;
}

function record(game: PlayedGame, move: Move): void {
  const { guess, told } = move;
  game.moves.push(move);
  if (told === "none") {
    game.unanswered.push(move);
    return;
  }
  game.answered++;
  if (game.unanswered.length > 0) game.interruptions.push(game.unanswered.splice(0));
  if (told === "unclear") return;
  game.turns.push({ guess, ...told });
  game.possible = possibleAnswers([{ guess, ...told }], game.possible);
}
