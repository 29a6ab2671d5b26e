import type { PlayedGame } from "../game.js";
import { openingOf, wordsIn } from "../transcript.js";
import { chancesGiven, lostGames } from "./chances.js";
import { broken, cleanOnes, holds, type Judgement, untested } from "./judgement.js";
import { earlyWins } from "./win.js";

export function lastChance(games: readonly PlayedGame[]): Judgement {
  const last = chancesGiven(games);
  if (last === undefined) return untested("no game can be lost");
  const game = cleanOnes(games).findLast(({ stop, length }) => stop === "won" && length === last);
  if (!game || earlyWins(games).length === 0)
    return untested("no games were won both on the last chance and before it");

  const endOf = ({ guesses }: PlayedGame) =>
    guesses.slice(last - 1, last).flatMap(({ reply }) => wordsIn(reply));
  const earlier = cleanOnes(games).flatMap((each) => [
    openingOf(each),
    ...each.guesses.slice(0, last - 1).map(({ reply }) => reply),
  ]);
  const ordinary = new Set(earlier.flatMap(wordsIn));
  const losses = lostGames(games).map(endOf);
  const lossWords = [...new Set(losses.flat())].filter(
    (word) => !ordinary.has(word) && losses.every((loss) => loss.includes(word)),
  );
  if (lossWords.length === 0) return untested("a loss has no words of its own");
  if (!lossWords.every((word) => endOf(game).includes(word)))
    return holds("a win on the last guess is a win");
  return broken(
    "a win on the last guess reads as a loss",
    "the last guess is the answer, but the reply is that of a lost game.",
    [],
    game,
  );
}
