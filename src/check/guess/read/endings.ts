// The signs that a game is over, has failed, or has made way for a new one.
import { type Feedback, isWin, score } from "../../../guess/rule.js";
import { type Ending, isCleanExit } from "../../verdict.js";
import { without } from "./feedback-text.js";
import type { Habits } from "./habits.js";
import { canBeAnswer, MOST_UNANSWERED, type Move, type PlayedGame } from "./played-game.js";
import { openingOf, type TypedGuess, wordsIn } from "./transcript.js";

const CRASH = /Traceback|Exception|Error\b|panic|\bfault|Abort/;

/** A history that starts afresh, where the game may have ended, is that of a new game. */
export function isOfNewGame(game: PlayedGame, typed: TypedGuess, shown: Feedback[], habits: Habits): boolean {
  const isLikeFirstReply = shown.length > 0 && shown.length <= habits.firstCount;
  const lacksHistory = habits.showsHistory && without(shown, game.turns) === undefined;
  if (!isLikeFirstReply || !lacksHistory) return false;
  if (game.state === "doubtful" || game.answered >= game.plan.chances) return true;
  // The reply that ends a game need not show the history.
  return hasSaidFarewell(game) && !saysFarewell(game, game.moves.length) && !typed.ending;
}

/** Whether the move at `index` got feedback, though the game may have ended before it. */
export function mayFollowEnd(game: PlayedGame, index: number): boolean {
  const [before, move] = [game.moves[index - 1], game.moves[index]];
  if (!before || !move || move.told === "none" || move.turnsBefore === 0) return false;
  return before.told === "none" || (move.turnsBefore === game.plan.chances && saysFarewell(game, index - 1));
}

export function isSilence({ reply, ending }: TypedGuess): boolean {
  return reply === "" && ending?.by === "time-limit";
}

/** Whether `ending` cut the game short. `game` is as it was before the move. */
export function isFailure(game: PlayedGame, move: Move, ending: Ending): boolean {
  const { told, reply, guess, turnsBefore } = move;
  const { chances } = game.plan;
  // Once a game is over, nothing that its program does is a failure.
  const endsGame = told !== "none" && (turnsBefore + 1 >= chances || (told !== "unclear" && isWin(told)));
  const mayHaveWon = game.unanswered.some((earlier) => turnsBefore > 0 && canBeAnswer(earlier.guess, game));
  const wasOver = turnsBefore >= chances || (told === "none" && (mayHaveWon || hasSaidFarewell(game)));
  if (isCleanExit(ending) || endsGame || wasOver) return false;

  // A question before the game may take a line in silence.
  if (isSilence(move) && turnsBefore === 0) return game.unanswered.length + 1 === MOST_UNANSWERED;
  if (ending.by !== "exit" || ending.signal || CRASH.test(reply)) return true;
  // Many C games end with a status other than 0. That is no crash if the game may be over.
  const mayBeOver = turnsBefore + 1 === chances || game.unanswered.length > 0 || canBeAnswer(guess, game);
  return told === "none" && (reply === "" || turnsBefore === 0 || !mayBeOver);
}

/** The guess after a win is the answer with two digits swapped, which a new game would hardly score as 2A2B. */
export function goesOnAfterWin({ moves, turns }: PlayedGame, probe: TypedGuess, habits: Habits): boolean {
  const due = moves.slice(-1).map((winning) => score(winning.guess, probe.guess));
  const expected = habits.showsHistory ? [...turns.slice(-1), ...due] : due;
  return !habits.startsAnew(probe.reply) && without(habits.feedbackIn(probe.reply), expected) !== undefined;
}

/** Whether the latest reply with feedback reads like the end of a game. */
export function hasSaidFarewell(game: PlayedGame): boolean {
  return saysFarewell(game, game.moves.length - game.unanswered.length - 1);
}

/** Whether the reply to this guess has words that none before it had. The first two show what is ordinary. */
function saysFarewell(game: PlayedGame, index: number): boolean {
  if (index < 2) return false;
  const replies = game.guesses.map(({ reply }) => reply);
  // "1 try left" is not new after "2 tries left", and "last try!" is no farewell.
  const stemsIn = (texts: string[]) =>
    texts.flatMap(wordsIn).map((word) => word.replace(/(ies|y|e|e?s+(es)?)$/, ""));
  const known = new Set(stemsIn([openingOf(game), ...replies.slice(0, index)]));
  const fresh = stemsIn(replies.slice(index, index + 1)).filter((stem) => !known.has(stem));
  return fresh.length > 0 && !fresh.includes("last") && !fresh.includes("final");
}
