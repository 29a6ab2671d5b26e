import type { PlayedGame } from "../game.js";

export type Judgement =
  | { result: "holds" | "untested"; brief: string }
  | {
      result: "broken";
      brief: string;
      sentence: string;
      findings: string[];
      /** The shortest game that shows it, and how many of its guesses do. */
      game: PlayedGame;
      guesses: number;
    };

export const holds = (brief: string): Judgement => ({ result: "holds", brief });
export const untested = (brief: string): Judgement => ({ result: "untested", brief });

export function broken(
  brief: string,
  sentence: string,
  findings: string[],
  game: PlayedGame,
  guesses = game.length,
): Judgement {
  return { result: "broken", brief, sentence, findings, game, guesses };
}

export function shortest(
  games: readonly PlayedGame[],
  lengthOf = (game: PlayedGame) => game.length,
): PlayedGame | undefined {
  return games.toSorted((one, other) => lengthOf(one) - lengthOf(other))[0];
}

/** Wrong input may have confused the program, which is that rule's fault alone. */
export function cleanOnes(games: readonly PlayedGame[]): PlayedGame[] {
  return games.filter(({ aim }) => aim !== "wrong-input");
}
