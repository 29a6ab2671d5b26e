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
import { digitsOf, possibleAnswers } from "../../coach/codes.js";
import { DIGITS, type Feedback, isWin, score, type Turn } from "../../guess/rule.js";
import { type Ending, isCleanExit } from "../verdict.js";
import { newFeedback, without } from "./feedback-text.js";
import { type Style, styleOf } from "./style.js";
import { openingOf, type Transcript, type TypedGuess, wordsIn } from "./transcript.js";

/** The player types an unanswered guess again, and then one that every program takes. */
const MOST_UNANSWERED = 3;
const CRASH = /Traceback|Exception|Error\b|panic|\bfault|Abort/;

/** A guess that belongs to the game, and what came of it. */
export interface Move extends TypedGuess {
  /** How many guesses had had feedback before it. */
  turnsBefore: number;
  /** `unclear`: the reply has more than one feedback that could be meant. */
  told: Feedback | "none" | "unclear";
  /** All the feedback in the reply, with any history. */
  shown: Feedback[];
}

export interface PlayedGame extends Transcript {
  state: "playing" | "doubtful" | "won" | "over" | "failed";
  moves: Move[];
  /** The guesses whose feedback could be read. */
  turns: Turn[];
  /** How many guesses got feedback, clear or not. */
  answered: number;
  /** The moves since the last feedback. */
  unanswered: Move[];
  /** Each run of moves without feedback after which the game went on. */
  interruptions: Move[][];
  /** The feedback in the reply to wrong input. */
  onWrongInput: Feedback[];
  /** After a win: whether one more guess got feedback from the same game. Undefined if that is not known. */
  wentOn?: boolean;
  /** It may have been followed by a new game where `moves` end, or its scoring may be wrong. */
  isCutInDoubt?: boolean;
  failure?: Ending;
}

export function fitsSomeAnswer(turns: readonly Turn[]): boolean {
  return possibleAnswers(turns).length > 0;
}

export function canBeAnswer(guess: string, turns: readonly Turn[]): boolean {
  return fitsSomeAnswer([...turns, { guess, a: DIGITS, b: 0 }]);
}

/** The only answer that fits, if there is just one. */
export function soleAnswer(turns: readonly Turn[]): string | undefined {
  const [answer, other] = possibleAnswers(turns);
  return answer === undefined || other !== undefined ? undefined : digitsOf(answer);
}

/** `model` shows what is ordinary for the program. */
export function readGame(transcript: Transcript, model: Transcript): PlayedGame {
  const style = styleOf(model, transcript);
  const game = readMoves(transcript, transcript.guesses, style);
  if (style.showsHistory || fitsSomeAnswer(game.turns)) return game;

  // With no history to show it, a new game is known only by feedback that the old answer does not fit.
  const restart = game.moves.findLastIndex(
    (_, index) => mayFollowEnd(game, index) && fitsSomeAnswer(turnsOf(game.moves.slice(0, index))),
  );
  if (restart < 0) return game;
  const first = readMoves(transcript, transcript.guesses.slice(0, restart), style);
  return { ...first, state: "over", isCutInDoubt: first.answered < transcript.plan.chances };
}

function readMoves(transcript: Transcript, guesses: TypedGuess[], style: Style): PlayedGame {
  const onWrongInput = style.feedbackIn(transcript.wrongInput?.reply ?? "");
  const lists = { moves: [], turns: [], unanswered: [], interruptions: [] };
  const game: PlayedGame = { ...transcript, ...lists, state: "playing", answered: 0, onWrongInput };
  const earlyEnding = (transcript.wrongInput ?? transcript.opening.at(-1))?.ending;
  if (earlyEnding) return { ...game, state: "failed", failure: earlyEnding };

  for (const typed of guesses) {
    if (game.state === "playing" || game.state === "doubtful") game.state = step(game, typed, style);
    else if (game.state === "won") game.wentOn ??= goesOnAfterWin(game, typed, style);
  }
  return game;
}

/** Adds one reply to the game, and gives its next state. */
function step(game: PlayedGame, typed: TypedGuess, style: Style): PlayedGame["state"] {
  const { guess, reply, ending } = typed;
  const shown = style.feedbackIn(reply);
  if (isOfNewGame(game, typed, shown, style)) return "over";

  // After one unclear reply, it is not known what a history should hold.
  const isLost = game.answered > game.turns.length && shown.length > 0;
  const told = isLost ? "unclear" : newFeedback(shown, game.turns, style.showsHistory);
  const move = { ...typed, turnsBefore: game.answered, told, shown };
  const hasFailed = ending !== undefined && isFailure(game, move, ending);
  record(game, move);
  if (hasFailed) {
    game.failure = ending;
    return "failed";
  }

  // Before the first feedback, a refusal may well repeat the opening.
  const hasEnded = (ending && !isSilence(move)) || (game.answered > 0 && style.startsAnew(reply));
  const isWon =
    told === "none"
      ? game.unanswered.length === 1 && soleAnswer(game.turns) === guess
      : told !== "unclear" && isWin(told);
  if (isWon && hasEnded) game.wentOn = false;
  if (isWon) return "won";
  if (hasEnded || game.unanswered.length === MOST_UNANSWERED) return "over";
  return told === "none" ? "doubtful" : "playing";
}

function record(game: PlayedGame, move: Move): void {
  game.moves.push(move);
  if (move.told === "none") {
    game.unanswered.push(move);
    return;
  }
  game.answered++;
  game.turns.push(...turnsOf([move]));
  if (game.unanswered.length > 0) game.interruptions.push(game.unanswered.splice(0));
}

function turnsOf(moves: readonly Move[]): Turn[] {
  return moves.flatMap(({ guess, told }) => (typeof told === "string" ? [] : { guess, ...told }));
}

/** A history that starts afresh, where the game may have ended, is that of a new game. */
function isOfNewGame(game: PlayedGame, typed: TypedGuess, shown: Feedback[], style: Style): boolean {
  const startsAfresh =
    style.showsHistory && shown.length > 0 && shown.length <= style.firstCount && game.answered > 1;
  if (!startsAfresh) return false;
  if (game.state === "doubtful" || game.answered >= game.plan.chances) return true;
  // The reply that ends a game need not show the history.
  const index = game.moves.length;
  return saysFarewell(game, index - 1) && !saysFarewell(game, index) && !typed.ending;
}

/** Whether the move at `index` got feedback, though the game may have ended before it. */
function mayFollowEnd(game: PlayedGame, index: number): boolean {
  const [before, move] = [game.moves[index - 1], game.moves[index]];
  if (!before || !move || move.told === "none" || move.turnsBefore === 0) return false;
  return before.told === "none" || (move.turnsBefore === game.plan.chances && saysFarewell(game, index - 1));
}

function isSilence({ reply, ending }: TypedGuess): boolean {
  return reply === "" && ending?.by === "time-limit";
}

/** Whether `ending` cut the game short. `game` is as it was before the move. */
function isFailure(game: PlayedGame, move: Move, ending: Ending): boolean {
  const { told, reply, guess, turnsBefore } = move;
  const { chances } = game.plan;
  // Once a game is over, nothing that its program does is a failure.
  const endsGame = told !== "none" && (turnsBefore + 1 >= chances || (told !== "unclear" && isWin(told)));
  const lastFeedback = game.moves.length - game.unanswered.length - 1;
  const mayHaveWon = game.unanswered.some(
    (earlier) => turnsBefore > 0 && canBeAnswer(earlier.guess, game.turns),
  );
  const wasOver =
    turnsBefore >= chances || (told === "none" && (mayHaveWon || saysFarewell(game, lastFeedback)));
  if (isCleanExit(ending) || endsGame || wasOver) return false;

  // A question before the game may take a line in silence.
  if (isSilence(move) && turnsBefore === 0) return game.unanswered.length + 1 === MOST_UNANSWERED;
  if (ending.by !== "exit" || ending.signal || CRASH.test(reply)) return true;
  // Many C games end with a status other than 0. That is no crash if the game may be over.
  const mayBeOver =
    turnsBefore + 1 === chances || game.unanswered.length > 0 || canBeAnswer(guess, game.turns);
  return told === "none" && (reply === "" || turnsBefore === 0 || !mayBeOver);
}

/** The guess after a win is the answer with two digits swapped, which a new game would hardly score as 2A2B. */
function goesOnAfterWin({ moves, turns }: PlayedGame, probe: TypedGuess, style: Style): boolean {
  const due = moves.slice(-1).map((winning) => score(winning.guess, probe.guess));
  const expected = style.showsHistory ? [...turns.slice(-1), ...due] : due;
  return !style.startsAnew(probe.reply) && without(style.feedbackIn(probe.reply), expected) !== undefined;
}

/** Whether the reply to this guess has words that none before it had, as the end of a game does. */
export function saysFarewell(game: Transcript, index: number): boolean {
  // The first two replies show what is ordinary.
  if (index < 2) return false;
  const textOf = (from: number, to: number) =>
    game.guesses
      .slice(from, to)
      .map(({ reply }) => reply)
      .join("\n");
  const known = new Set(wordsIn(`${openingOf(game)}\n${textOf(0, index)}`));
  // "1 chance left" is not new after "2 chances left", and "last chance!" is no farewell.
  const fresh = wordsIn(textOf(index, index + 1)).filter(
    (word) =>
      !known.has(word) &&
      !known.has(`${word}s`) &&
      !known.has(word.replace(/y$/, "ies")) &&
      !known.has(`${word}es`),
  );
  return fresh.length > 0 && !fresh.includes("last") && !fresh.includes("final");
}
