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
 *
 * All that moves a game from one state to the next is in this file.
 */
import { ALL_CODES, possibleAnswers } from "../../../coach/codes.js";
import { type Feedback, isWin, score } from "../../../guess/rule.js";
import { type Ending, isCleanExit } from "../../verdict.js";
import { newFeedback, without } from "./feedback-text.js";
import { type Habits, habitsOf } from "./habits.js";
import {
  canBeAnswer,
  fitsSomeAnswer,
  type Move,
  openingOf,
  type PlayedGame,
  soleAnswer,
  type Transcript,
  type TypedGuess,
} from "./played-game.js";
import { lastLineOf, linesOf, STACK_TRACE, wordsIn } from "./text.js";

/** The player types an unanswered guess again, and then one that every program takes. */
const MOST_UNANSWERED = 3;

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
  const onWrongInput = habits.read(transcript.wrongInput?.reply ?? "").shown;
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
  const reading = habits.read(reply);
  const told = feedbackOn(typed, reading.shown, game, habits);
  const move = { ...typed, ...reading, turnsBefore: game.answered, told };
  if (isOfNewGame(game, move, habits)) return "over";

  const isScored = told !== "none" || reachesScoring(game, habits);
  const wins = told === "none" ? isScored && soleAnswer(game) === guess : told !== "unclear" && isWin(told);
  if (ending && !isPastEnd(game, move, isScored)) {
    // A last guess that gets no feedback is known to lose only if it cannot be the answer.
    const loses = isLastChance(game) && (told !== "none" || !canBeAnswer(guess, game));
    if (isCrash(move) && (wins || loses)) game.crash = ending;
    else if (isCrash(move) || cutsShort(game, move, ending)) game.failure = ending;
  }
  record(game, move);
  if (game.failure) return "failed";

  // Before the first feedback, a refusal may well repeat the opening.
  const hasEnded = (ending && !isSilence(move)) || (game.answered > 0 && habits.startsAnew(reply));
  if (wins) {
    if (hasEnded) game.wentOn = false;
    return "won";
  }
  if (hasEnded || game.unanswered.length === MOST_UNANSWERED) return "over";
  return told === "none" ? "doubtful" : "playing";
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
  const [beside, other] = linesWithGuess.flatMap((line) => habits.read(line).shown);
  return beside && !other ? beside : told;
}

// In what follows, `game` is as it was before the move.

/** Whether the next guess is the turn's first that no question takes. */
function reachesScoring({ answered, unanswered }: PlayedGame, habits: Habits): boolean {
  return unanswered.length === (habits.asksAfter(answered) ? 1 : 0);
}

function isLastChance({ answered, plan }: PlayedGame): boolean {
  return answered + 1 === plan.chances;
}

/** Whether the game may have been over when this was typed. Nothing that its program does then is a fault. */
function isPastEnd(game: PlayedGame, { told }: Move, isScored: boolean): boolean {
  const { answered, plan, unanswered, moves } = game;
  if (answered >= plan.chances) return true;
  if (told !== "none" || answered === 0) return false;
  const mayHaveWon = unanswered.some(({ guess }) => canBeAnswer(guess, game));
  // Such as "Play again?" after too few chances.
  const question = lastLineOf(moves.at(-1)?.reply ?? "");
  const asksAnew = /[?？]/.test(question) && hasNewWords(question, game, moves.length - 1);
  return mayHaveWon || asksAnew || (isLastChance(game) && !isScored);
}

/** Whatever was printed before it. */
export function isCrash({ ending, reply }: TypedGuess): boolean {
  return ending?.by === "exit" && !isCleanExit(ending) && (ending.signal !== null || STACK_TRACE.test(reply));
}

function isSilence({ reply, ending }: TypedGuess): boolean {
  return reply === "" && ending?.by === "time-limit";
}

/** For an ending that is no crash: a limit, or an exit status alone. */
function cutsShort(game: PlayedGame, move: Move, ending: Ending): boolean {
  const { told, reply, guess, turnsBefore } = move;
  const endsGame =
    told === "none" ? hasSaidFarewell(game) : isLastChance(game) || (told !== "unclear" && isWin(told));
  if (isCleanExit(ending) || endsGame) return false;

  // A question before the game may take a line in silence.
  if (isSilence(move) && turnsBefore === 0) return game.unanswered.length + 1 === MOST_UNANSWERED;
  if (ending.by !== "exit") return true;
  // Many C games end with a status other than 0. That is no failure if the game may be over.
  const mayBeOver = isLastChance(game) || game.unanswered.length > 0 || canBeAnswer(guess, game);
  return told === "none" && (reply === "" || turnsBefore === 0 || !mayBeOver);
}

/** A history that starts afresh, where the game may have ended, is that of a new game. */
function isOfNewGame(game: PlayedGame, { shown, ending }: Move, habits: Habits): boolean {
  const isLikeFirstReply = shown.length > 0 && shown.length <= habits.firstCount;
  const lacksHistory = habits.showsHistory && without(shown, game.turns) === undefined;
  if (!isLikeFirstReply || !lacksHistory) return false;
  if (game.state === "doubtful" || game.answered >= game.plan.chances) return true;
  // The reply that ends a game need not show the history.
  return hasSaidFarewell(game) && !saysFarewell(game, game.moves.length) && !ending;
}

/** Whether the move at `index` got feedback, though the game may have ended before it. */
function mayFollowEnd(game: PlayedGame, index: number): boolean {
  const { moves, plan } = game;
  const [before, move] = [moves[index - 1], moves[index]];
  if (!before || !move || move.told === "none" || move.turnsBefore === 0) return false;
  return before.told === "none" || (move.turnsBefore === plan.chances && saysFarewell(game, index - 1));
}

/** The guess after a win is the answer with two digits swapped, which a new game would hardly score as 2A2B. */
function goesOnAfterWin({ moves, turns }: PlayedGame, probe: TypedGuess, habits: Habits): boolean {
  const answer = moves.at(-1)?.guess ?? "";
  const lastTurn = habits.showsHistory ? turns.at(-1) : undefined;
  const due = [...(lastTurn ? [lastTurn] : []), score(answer, probe.guess)];
  return !habits.startsAnew(probe.reply) && without(habits.read(probe.reply).shown, due) !== undefined;
}

/** Whether the latest reply with feedback reads like the end of a game. */
export function hasSaidFarewell(game: PlayedGame): boolean {
  return saysFarewell(
    game,
    game.moves.findLastIndex(({ told }) => told !== "none"),
  );
}

function saysFarewell(game: PlayedGame, index: number): boolean {
  return hasNewWords(game.guesses[index]?.reply ?? "", game, index);
}

/** Whether `text` has words that the replies to the first `count` guesses had not. It takes two to show what is ordinary. */
function hasNewWords(text: string, game: PlayedGame, count: number): boolean {
  if (count < 2) return false;
  // "1 try left" is not new after "2 tries left", and "last try!" is no farewell.
  const stemsIn = (words: string) =>
    wordsIn(words).map((word) => word.replace(/(ies|y|e|e?s{1,3}(es)?)$/, ""));
  const known = new Set(
    [openingOf(game), ...game.guesses.slice(0, count).map(({ reply }) => reply)].flatMap(stemsIn),
  );
  const fresh = stemsIn(text).filter((stem) => !known.has(stem));
  return fresh.length > 0 && !fresh.includes("last") && !fresh.includes("final");
}
