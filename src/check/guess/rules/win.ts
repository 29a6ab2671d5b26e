import { type Games, type GameThat, gamesThat } from "../read/played-game.js";
import { broken, crashed, holds, type Judgement, shortest, untested } from "./judgement.js";

/** Only a win with a chance to spare shows what a win does: the last chance ends a game anyway. */
export function earlyWins(games: Games): GameThat<"won">[] {
  return gamesThat("won", games).filter(({ outcome }) => outcome.isEarly);
}

/** The shortest comes first. */
export function crashedWins(games: Games): GameThat<"won">[] {
  const wins = gamesThat("won", games).filter(({ outcome }) => outcome.crash);
  return wins.toSorted((one, other) => one.moves.length - other.moves.length);
}

export function win(games: Games): Judgement {
  const [game] = crashedWins(games);
  if (game?.outcome.crash) return crashed(game, game.outcome.crash, "a winning guess");

  const wins = earlyWins(games).filter(({ outcome }) => outcome.afterwards);
  const playedOn = wins.filter(({ outcome }) => outcome.afterwards === "plays-on");
  const endless = shortest(playedOn.map(({ entries }) => ({ shown: entries })));
  if (endless) {
    const seen = "The answer was guessed, but the next guess got feedback too.";
    return broken({ brief: "the game goes on after a win", seen, ...endless });
  }
  if (wins.length > 0) return holds("a win ends the game");
  return untested("no game was seen to be won before its last chance");
}
