import type { PlayedGame } from "../game.js";
import { broken, cleanOnes, holds, type Judgement, shortest, untested } from "./judgement.js";

/** Wins with a chance to spare: the last chance ends a game anyway. */
export function earlyWins(games: readonly PlayedGame[]): PlayedGame[] {
  return cleanOnes(games).filter(({ stop, length, chances }) => stop === "won" && length < chances);
}

export function win(games: readonly PlayedGame[]): Judgement {
  const wins = earlyWins(games).filter(({ wentOn }) => wentOn !== undefined);
  const game = shortest(wins.filter(({ wentOn }) => wentOn));
  if (game)
    return broken(
      "the game goes on after a win",
      "the answer was guessed, but the next guess got feedback too.",
      [],
      game,
      game.length + 1,
    );
  return wins.length > 0 ? holds("a win ends the game") : untested("no game was won before its last chance");
}
