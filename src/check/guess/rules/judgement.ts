import type { Game } from "../game.js";

export type Judgement =
  | { result: "holds" | "untested"; brief: string }
  | {
      result: "broken";
      brief: string;
      sentence: string;
      findings: string[];
      /** The shortest game that shows it, and how many of its guesses do. */
      game: Game;
      guesses: number;
    };

export const holds = (brief: string): Judgement => ({ result: "holds", brief });
export const untested = (brief: string): Judgement => ({ result: "untested", brief });

export function broken(
  brief: string,
  sentence: string,
  findings: string[],
  game: Game,
  guesses = game.length,
): Judgement {
  return { result: "broken", brief, sentence, findings, game, guesses };
}

export function shortest(games: readonly Game[], lengthOf = (game: Game) => game.length): Game | undefined {
  return games.toSorted((one, other) => lengthOf(one) - lengthOf(other))[0];
}

/** Wrong input may have confused the program, which is that rule's fault alone. */
export function cleanOnes(games: readonly Game[]): Game[] {
  return games.filter(({ aim }) => aim !== "wrong-input");
}
