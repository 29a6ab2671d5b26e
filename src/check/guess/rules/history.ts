import type { PlayedGame } from "../game.js";
import { linesOf, without } from "../transcript.js";
import { broken, cleanOnes, holds, type Judgement, shortest, untested } from "./judgement.js";

export function history(games: readonly PlayedGame[]): Judgement {
  // The reply that ends a game need not show it.
  const ordinary = (game: PlayedGame) => game.turns.slice(0, Math.min(game.turns.length, game.chances) - 1);
  const untilMissing = (game: PlayedGame) =>
    1 +
    ordinary(game).findIndex(({ shown }, index) => {
      // A table may show a turn as its digits alone.
      const rows = linesOf(String(game.guesses[index]?.reply)).map((line) => line.replace(/\D/g, ""));
      const inTable = game.turns
        .slice(0, index)
        .every(({ guess, a, b }) => rows.some((row) => row.includes(`${guess}${a}${b}`)));
      return !inTable && without(shown, game.turns.slice(0, index + 1)) === undefined;
    });
  const played = cleanOnes(games).filter((game) => ordinary(game).length > 1);
  const game = shortest(played.filter(untilMissing), untilMissing);
  if (game)
    return broken(
      "earlier guesses are not shown again",
      "the last reply should show the earlier feedback too.",
      [],
      game,
      untilMissing(game),
    );
  return played.length > 0 ? holds("earlier guesses are shown again") : untested("no game was long enough");
}
