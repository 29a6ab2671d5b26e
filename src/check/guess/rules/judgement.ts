import { describeEnding } from "../../report.js";
import type { Ending } from "../../verdict.js";
import type { PlayedGame } from "../read/played-game.js";

/** What shows that a rule is broken. */
export interface Breach {
  /** For the list of rules. */
  brief: string;
  sentence: string;
  findings: string[];
  /** The shortest game that shows it, and how many of its guesses do. */
  game: PlayedGame;
  length: number;
}

export type Judgement = { result: "holds" | "untested"; brief: string } | ({ result: "broken" } & Breach);

export const holds = (brief: string): Judgement => ({ result: "holds", brief });
export const untested = (brief: string): Judgement => ({ result: "untested", brief });
export const broken = (breach: Breach): Judgement => ({ result: "broken", ...breach });

/** `game` has crashed in its last reply, which is to `what`. */
export function crashed(game: PlayedGame, crash: Ending, what: string): Judgement {
  const sentence = `it crashes in its reply to ${what}. ${describeEnding(crash)}`;
  return broken({ brief: `it crashes on ${what}`, sentence, findings: ["crash"], ...whole(game) });
}

export function shortest<T extends { length: number }>(candidates: readonly T[]): T | undefined {
  return candidates.toSorted((one, other) => one.length - other.length)[0];
}

/** A game, to be shown whole. */
export function whole(game: PlayedGame): { game: PlayedGame; length: number } {
  return { game, length: game.moves.length };
}

/** Wrong input may have confused the program, which is that rule's fault alone. */
export function gamesWithoutWrongInput(games: readonly PlayedGame[]): PlayedGame[] {
  return games.filter(({ plan }) => plan.aim !== "wrong-input");
}
