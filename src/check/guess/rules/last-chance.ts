import { formatGuesses } from "../../../guess/batch.js";
import { type Move, openingOf, type PlayedGame } from "../read/played-game.js";
import { mayHaveRefused } from "../read/refusals.js";
import { wordsIn } from "../read/text.js";
import { chancesGiven, endlessGame, lostGames } from "./chances.js";
import { broken, gamesWithoutWrongInput, holds, type Judgement, untested, whole } from "./judgement.js";
import { chanceOfWin, earlyWins } from "./win.js";

/** A refused guess may have cost a chance, so that the last came sooner. */
function countedGames(games: readonly PlayedGame[]): PlayedGame[] {
  return gamesWithoutWrongInput(games).filter((game) => !mayHaveRefused(game));
}

/** A game that was won on its last chance. */
export function lateWin(games: readonly PlayedGame[]): PlayedGame | undefined {
  const last = chancesGiven(games);
  return last === undefined ? undefined : countedGames(games).findLast((game) => chanceOfWin(game) === last);
}

/** The move that used the last chance of a lost game. */
export function losingMove({ moves }: PlayedGame, lastChance: number): Move | undefined {
  const tries = moves.filter(({ turnsBefore }) => turnsBefore === lastChance - 1);
  return tries.find(({ told }) => told !== "none") ?? tries[0];
}

export function lastChance(games: readonly PlayedGame[]): Judgement {
  const [last, endless, game] = [chancesGiven(games), endlessGame(games), lateWin(games)];
  if (last === undefined)
    return untested(
      endless ? `no game ended within ${formatGuesses(endless.answered)}` : "no game was surely lost",
    );
  if (games.some(({ crash }) => crash)) return untested("a game ended in a crash");
  const wins = earlyWins(games).map(({ moves }) => moves.at(-1));
  if (!game || wins.length === 0) return untested("no games were won both on the last chance and before it");

  const counted = countedGames(games);
  const earlier = counted.flatMap(({ moves }) => moves.filter(({ turnsBefore }) => turnsBefore < last - 1));
  // A reply without feedback may be a win that was not recognised.
  const turns = earlier.filter((move) => move.told !== "none" && !wins.includes(move));
  const ordinary = new Set([...counted.map(openingOf).flatMap(wordsIn), ...turns.flatMap(wordsOf)]);
  const added = (moves: (Move | undefined)[]) => wordsOfAll(moves).filter((word) => !ordinary.has(word));
  const lossWords = added(lostGames(games).map((lost) => losingMove(lost, last)));
  const wordsOfOthers = new Set(earlier.flatMap(wordsOf));
  const lossOnly = lossWords.filter((word) => !wordsOfOthers.has(word));
  const lateWords = wordsOf(game.moves.at(-1));
  const judge = (isWin: boolean, brief: string, sentence: string) =>
    isWin
      ? holds("a win on the last guess is a win")
      : broken({ brief, sentence, findings: [], ...whole(game) });

  if (lossOnly.length > 0) {
    return judge(
      !lossOnly.every((word) => lateWords.includes(word)),
      "a win on the last guess reads as a loss",
      "the last guess is the answer, but the reply has all the words that only lost games show.",
    );
  }
  if (lossWords.length > 0) return untested("a loss has no words that a win lacks");
  const winWords = added(wins);
  if (winWords.length === 0) return untested("neither a win nor a loss has words of its own");
  return judge(
    winWords.some((word) => lateWords.includes(word)),
    "a win on the last guess does not read as a win",
    "the last guess is the answer, but the reply has none of the words that earlier wins show.",
  );
}

function wordsOf(move: Move | undefined): string[] {
  return wordsIn(move?.reply ?? "");
}

/** The words that each of the replies has. */
function wordsOfAll(moves: (Move | undefined)[]): string[] {
  const [first = [], ...others] = moves.map(wordsOf);
  const sets = others.map((words) => new Set(words));
  return first.filter((word) => sets.every((words) => words.has(word)));
}
