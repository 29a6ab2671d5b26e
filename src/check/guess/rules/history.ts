import { without } from "../read/feedback-text.js";
import type { Move, PlayedGame } from "../read/played-game.js";
import { linesOf } from "../read/transcript.js";
import { broken, gamesWithoutWrongInput, holds, type Judgement, shortest, untested } from "./judgement.js";

export function history(all: readonly PlayedGame[]): Judgement {
  const games = gamesWithoutWrongInput(all).filter((game) => movesWithHistoryDue(game).length > 0);
  const lapse = shortest(
    games.flatMap((game) => {
      const move = movesWithHistoryDue(game).find((each) => !showsHistory(each, game));
      return move ? { game, length: game.moves.indexOf(move) + 1 } : [];
    }),
  );
  if (!lapse)
    return games.length > 0 ? holds("earlier guesses are shown again") : untested("no game was long enough");
  const sentence = "the last reply should show the earlier feedback too.";
  return broken({ brief: "earlier guesses are not shown again", sentence, findings: [], ...lapse });
}

/** The first reply has none to show, and the one that ends a game need not. */
function movesWithHistoryDue({ moves, turns, plan }: PlayedGame): Move[] {
  const lastTurn = Math.min(turns.length, plan.chances) - 1;
  return moves.filter(
    ({ told, turnsBefore }) => told !== "none" && turnsBefore > 0 && turnsBefore < lastTurn,
  );
}

function showsHistory({ reply, shown, turnsBefore }: Move, { turns }: PlayedGame): boolean {
  if (without(shown, turns.slice(0, turnsBefore + 1))) return true;
  // A table may show a turn as its digits alone.
  const rows = linesOf(reply).map((line) => line.replace(/\D/g, ""));
  return turns
    .slice(0, turnsBefore)
    .every(({ guess, a, b }) => rows.some((row) => row.includes(`${guess}${a}${b}`)));
}
