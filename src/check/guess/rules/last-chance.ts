import type { PlayedGame } from "../read/played-game.js";
import { mayHaveRefused } from "../read/refusals.js";
import { openingOf, wordsIn } from "../read/transcript.js";
import { chancesGiven, hasNoLimit, lostGames } from "./chances.js";
import { broken, gamesWithoutWrongInput, holds, type Judgement, untested, whole } from "./judgement.js";
import { chanceOfWin, earlyWins } from "./win.js";

export function lastChance(all: readonly PlayedGame[]): Judgement {
  const games = gamesWithoutWrongInput(all);
  const last = chancesGiven(games);
  if (last === undefined)
    return untested(hasNoLimit(games) ? "no game can be lost" : "no game was surely lost");
  // A refused guess may have cost a chance, so that the last came sooner.
  const game = games.findLast((each) => chanceOfWin(each) === last && !mayHaveRefused(each));
  if (!game || earlyWins(games).length === 0)
    return untested("no games were won both on the last chance and before it");

  const earlierText = games
    .filter((each) => !mayHaveRefused(each))
    .flatMap((each) => [
      openingOf(each),
      ...each.moves.filter(({ turnsBefore }) => turnsBefore < last - 1).map(({ reply }) => reply),
    ]);
  const ordinaryWords = new Set(earlierText.flatMap(wordsIn));
  const losses = lostGames(games).map((lost) => wordsOnChance(lost, last));
  const lossWords = losses
    .flat()
    .filter((word) => !ordinaryWords.has(word) && losses.every((loss) => loss.includes(word)));
  if (lossWords.length === 0) return untested("a loss has no words of its own");

  const winWords = game.moves.slice(-1).flatMap(({ reply }) => wordsIn(reply));
  if (!lossWords.every((word) => winWords.includes(word))) return holds("a win on the last guess is a win");
  const sentence = "the last guess is the answer, but the reply is that of a lost game.";
  return broken({ brief: "a win on the last guess reads as a loss", sentence, findings: [], ...whole(game) });
}

/** The words of the reply to the guess that used this chance. */
function wordsOnChance({ moves }: PlayedGame, chance: number): string[] {
  const tries = moves.filter(({ turnsBefore }) => turnsBefore === chance - 1);
  const answered = tries.filter(({ told }) => told !== "none");
  return [...answered, ...tries].slice(0, 1).flatMap(({ reply }) => wordsIn(reply));
}
