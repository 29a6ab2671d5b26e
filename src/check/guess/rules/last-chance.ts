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
import { chancesGiven, endlessGame, lostGames } from "./chances.js";
import { broken, holds, type Judgement, untested } from "./judgement.js";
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

  const { ofLoss, onlyOfLoss, ofWin } = wordsOfFarewells(games, last);
  const isInLateWin = (word: string) => wordsOf(late.outcome.move).includes(word);
  const readsAsWin = holds(`a win on guess ${last} reads as a win`);
  const brokenAs = (how: string, words: string) =>
    broken({
      brief: `a win on guess ${last} ${how}`,
      seen: `Guess ${last} is the answer, but its reply has ${words}.`,
      shown: entriesOf(late),
    });

  // With "You win" and "You lose", the late win must not have "lose".
  if (onlyOfLoss.length > 0) {
    if (!onlyOfLoss.every(isInLateWin)) return readsAsWin;
    return brokenAs("reads as a loss", "all the words that only lost games show");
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
 * `ofLoss` and `ofWin` are the words that every loss and every early win adds to an ordinary reply. `onlyOfLoss` are
 * those of a loss that no reply before the `last` chance has, not even the reply to a win.
 */
function wordsOfFarewells(games: Games, last: number) {
  const wins = earlyWins(games).map(({ outcome }) => outcome.move);
  const losses = lostGames(games).map(({ outcome }) => outcome.move);
  const beforeLast = games.flatMap(({ moves }) => moves).filter(({ turnsBefore }) => turnsBefore < last - 1);
  // A reply without feedback may be a win that was not recognised, so it is not ordinary.
  const turns = beforeLast.filter((move) => move.told !== "none" && !wins.includes(move));
  const ordinary = new Set([...games.map(openingOf).flatMap(wordsIn), ...turns.flatMap(wordsOf)]);
  const addedBy = (moves: Move[]) => wordsOfAll(moves).filter((word) => !ordinary.has(word));

  const ofLoss = addedBy(losses);
  const wordsBeforeLast = new Set(beforeLast.flatMap(wordsOf));
  return { ofLoss, onlyOfLoss: ofLoss.filter((word) => !wordsBeforeLast.has(word)), ofWin: addedBy(wins) };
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
