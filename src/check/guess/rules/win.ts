import type { PlayedGame } from "../read/played-game.js";
import {
  broken,
  crashed,
  gamesWithoutWrongInput,
  holds,
  type Judgement,
  shortest,
  untested,
  whole,
} from "./judgement.js";

/** The chance that a game was won on, counted from 1. */
export function chanceOfWin({ state, moves }: PlayedGame): number | undefined {
  const winning = moves.at(-1);
  return state === "won" && winning ? winning.turnsBefore + 1 : undefined;
}

/** Wins with a chance to spare: the last chance ends a game anyway. Refused guesses may have cost chances too. */
export function earlyWins(games: readonly PlayedGame[]): PlayedGame[] {
  return gamesWithoutWrongInput(games).filter(({ state, moves, plan, interruptions }) => {
    const questions = interruptions.filter(({ length }) => length === 1).length;
    return state === "won" && moves.length - questions < plan.chances;
  });
}

export function crashedWins(games: readonly PlayedGame[]): PlayedGame[] {
  return gamesWithoutWrongInput(games).filter(({ state, crash }) => state === "won" && crash);
}

export function win(games: readonly PlayedGame[]): Judgement {
  const failed = shortest(crashedWins(games).map(whole))?.game;
  if (failed?.crash) return crashed(failed, failed.crash, "a winning guess");

  const wins = earlyWins(games).filter(({ wentOn }) => wentOn !== undefined);
  const endless = shortest(wins.filter(({ wentOn }) => wentOn).map(whole));
  if (!endless)
    return wins.length > 0
      ? holds("a win ends the game")
      : untested("no game was seen to be won before its last chance");
  return broken({
    brief: "the game goes on after a win",
    sentence: "the answer was guessed, but the next guess got feedback too.",
    findings: [],
    game: endless.game,
    length: endless.length + 1,
  });
}
