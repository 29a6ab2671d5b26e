// The check cannot understand "You lose". It compares the words of a win on the last chance with those of other replies.
import { formatGuesses } from "../../../guess/batch.js";
import { entriesOf, type Games, type GameThat, gamesThat, type Move } from "../read/played-game.js";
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
  const [last, endless, game] = [chancesGiven(games), endlessGame(games), lateWin(games)];
  if (endless) return untested(`${formatGuesses(endless.answered)} got feedback, and no more were tried`);
  if (last === undefined) return untested("no game was surely lost");
  if (games.some(({ outcome }) => "crash" in outcome)) return untested("a game ended in a crash");
  const wins = earlyWins(games).map(({ outcome }) => outcome.move);
  if (!game || wins.length === 0) return untested("no games were won both on the last chance and before it");

  const beforeLast = games.flatMap(({ moves }) => moves).filter(({ turnsBefore }) => turnsBefore < last - 1);
  // A reply without feedback may be a win that was not recognised, so it is not ordinary.
  const turns = beforeLast.filter((move) => move.told !== "none" && !wins.includes(move));
  const ordinary = new Set([...games.map(openingOf).flatMap(wordsIn), ...turns.flatMap(wordsOf)]);
  const addedBy = (moves: Move[]) => wordsOfAll(moves).filter((word) => !ordinary.has(word));
  const lossWords = addedBy(lostGames(games).map(({ outcome }) => outcome.move));
  const wordsBeforeLast = new Set(beforeLast.flatMap(wordsOf));
  const lossOnly = lossWords.filter((word) => !wordsBeforeLast.has(word));
  const lateWords = wordsOf(game.outcome.move);
  const judge = (isWin: boolean, how: string, words: string) => {
    const seen = `Guess ${last} is the answer, but its reply has ${words}.`;
    return isWin
      ? holds(`a win on guess ${last} reads as a win`)
      : broken({ brief: `a win on guess ${last} ${how}`, seen, shown: entriesOf(game) });
  };

  if (lossOnly.length > 0) {
    const hasAll = lossOnly.every((word) => lateWords.includes(word));
    return judge(!hasAll, "reads as a loss", "all the words that only lost games show");
  }
  if (lossWords.length > 0) return untested("a loss has no words that a win lacks");
  const winWords = addedBy(wins);
  if (winWords.length === 0) return untested("neither a win nor a loss has words of its own");
  const hasSome = winWords.some((word) => lateWords.includes(word));
  return judge(hasSome, "does not read as a win", "none of the words that earlier wins add");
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
