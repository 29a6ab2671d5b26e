// The check cannot understand "You lose". It compares the words of a win on the last chance with those of other
// replies.
import { formatGuesses } from "../../../guess/batch.js";
import {
  entriesOf,
  type Games,
  type GameThat,
  gamesThat,
  type Move,
  type PlayedGame,
} from "../read/played-game.js";
import { wordsIn } from "../read/text.js";
import { openingOf } from "../read/transcript.js";
import { endlessGame } from "./chances.js";
import { broken, holds, type Judgement, untested } from "./judgement.js";
import { chancesGiven, lostGames } from "./losses.js";
import { earlyWins } from "./win.js";

/** A game that was won on its last chance. */
export function lateWin(games: Games): GameThat<"won"> | undefined {
  const last = chancesGiven(games);
  return gamesThat("won", games).findLast(({ outcome }) => outcome.chance === last);
}

export function lastChance(games: Games): Judgement {
  const endless = endlessGame(games);
  if (endless) return untested(`${formatGuesses(endless.turnCount)} got feedback, and no more were tried`);
  const last = chancesGiven(games);
  if (last === undefined) return untested("no game was surely lost");
  if (games.some(hasCrashed)) return untested("a game ended in a crash");
  const late = lateWin(games);
  if (!late || earlyWins(games).length === 0) {
    return untested("no games were won both on the last chance and before it");
  }

  const { ofLoss, onlyOfLoss, ofSomeLoss, ofWin, onlyOfWin } = wordsOfFarewells(games, last);
  const isInLateWin = (word: string) => wordsOf(late.outcome.move).includes(word);
  const readsAsWin = holds(`a win on guess ${last} reads as a win`);
  const brokenAs = (how: string, words: string) =>
    broken({
      brief: `a win on guess ${last} ${how}`,
      seen: `Guess ${last} is the answer, but its reply has ${words}.`,
      shown: entriesOf(late),
    });

  // With "You win" and "You lose", the late win must not have "lose".
  if (onlyOfLoss.length > 0 && onlyOfLoss.every(isInLateWin)) {
    return brokenAs("reads as a loss", "all the words that only lost games show");
  }
  if (ofSomeLoss.length > 0) {
    // "You lose. Too bad" lacks words of "You lose. What a pity", and yet it is no win.
    const isUnlikeLoss = onlyOfLoss.length > 0 && !ofSomeLoss.some(isInLateWin);
    if (isUnlikeLoss || onlyOfWin.some(isInLateWin)) return readsAsWin;
    return untested(`a win on guess ${last} has no word that only wins show, and may read as a loss`);
  }
  // With "You win. Game over" and "Game over", no word shows a loss.
  if (ofLoss.length > 0) return untested("a loss has no words that a win lacks");
  // With "You win" and a loss in silence, the late win must have "you" or "win".
  if (ofWin.length === 0) return untested("neither a win nor a loss has words of its own");
  if (ofWin.some(isInLateWin)) return readsAsWin;
  return brokenAs("does not read as a win", "none of the words that earlier wins add");
}

function hasCrashed({ outcome }: PlayedGame): boolean {
  return "crash" in outcome && outcome.crash !== undefined;
}

/**
 * True if further lost games could change the judgement. A loss may end in a taunt that is drawn at random, and only
 * several losses show which words they all have. A late win with a word of a win, and none of a loss, needs no more.
 */
export function needsMoreLosses(games: Games): boolean {
  const last = chancesGiven(games);
  const late = lateWin(games);
  if (last === undefined || !late) return false;
  const { onlyOfLoss, onlyOfWin } = wordsOfFarewells(games, last);
  const isInLateWin = (word: string) => wordsOf(late.outcome.move).includes(word);
  if (onlyOfLoss.every(isInLateWin)) return false;
  return onlyOfLoss.some(isInLateWin) || (onlyOfWin.length > 0 && !onlyOfWin.some(isInLateWin));
}

/**
 * The words that a farewell adds to an ordinary reply. With "You win", "You lose. Too bad" and "You lose. Oh dear":
 *
 *     ofLoss      you, lose                     Every loss has them.
 *     onlyOfLoss  lose                          Besides, no reply before the `last` chance has them, not even a win.
 *     ofSomeLoss  lose, too, bad, oh, dear      The same, but one loss is enough.
 *     ofWin       you, win                      Every early win has them.
 *     onlyOfWin   win                           Besides, no loss has them.
 */
function wordsOfFarewells(games: Games, last: number) {
  const wins = earlyWins(games).map(({ outcome }) => outcome.move);
  const losses = lostGames(games).map(({ outcome }) => outcome.move);
  const beforeLast = games.flatMap(({ moves }) => moves).filter(({ turnsBefore }) => turnsBefore < last - 1);
  // A reply without feedback may be a win that was not recognised, so it is not ordinary.
  const turns = beforeLast.filter((move) => move.told !== "none" && !wins.includes(move));
  const ordinary = new Set([...games.map(openingOf).flatMap(wordsIn), ...turns.flatMap(wordsOf)]);
  const addedBy = (moves: Move[]) => wordsOfAll(moves).filter((word) => !ordinary.has(word));

  const wordsBeforeLast = new Set(beforeLast.flatMap(wordsOf));
  const isOnlyOfLosses = (word: string) => !ordinary.has(word) && !wordsBeforeLast.has(word);
  const wordsOfLosses = losses.flatMap(wordsOf);
  const ofLoss = addedBy(losses);
  const ofWin = addedBy(wins);
  return {
    ofLoss,
    onlyOfLoss: ofLoss.filter(isOnlyOfLosses),
    ofSomeLoss: wordsOfLosses.filter(isOnlyOfLosses),
    ofWin,
    onlyOfWin: ofWin.filter((word) => !wordsOfLosses.includes(word)),
  };
}

function wordsOf({ reply }: Move): string[] {
  return wordsIn(reply);
}

/** The words that each of the replies has. */
function wordsOfAll(moves: Move[]): string[] {
  const [first = [], ...others] = moves.map(wordsOf);
  const sets = others.map((words) => new Set(words));
  return first.filter((word) => sets.every((words) => words.has(word)));
}
