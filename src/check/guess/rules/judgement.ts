import { describeEnding } from "../../report.js";
import type { Ending } from "../../verdict.js";
import { entriesOf, type Games, type PlayedGame } from "../read/played-game.js";
import type { Entry } from "../read/transcript.js";

/** What shows that a rule is broken. */
export interface Proof {
  /** A few words for the list of rules. */
  brief: string;
  /** The facts, in whole sentences. */
  seen: string;
  /** Possible causes, worded as possibilities. */
  advice?: string[];
  findings?: string[];
  /** The shortest game that shows it, as far as is needed. */
  shown: Entry[];
}

export type Judgement = { result: "holds" | "untested"; brief: string } | ({ result: "broken" } & Proof);

export const holds = (brief: string): Judgement => ({ result: "holds", brief });
export const untested = (brief: string): Judgement => ({ result: "untested", brief });
export const broken = (proof: Proof): Judgement => ({ result: "broken", ...proof });

/** For a game whose last reply is a crash. `what` was typed before it, such as "a winning guess". */
export function crashed(game: PlayedGame, crash: Ending, what: string): Judgement {
  const seen = `It crashes in its reply to ${what}. ${describeEnding(crash)}`;
  return broken({ brief: `it crashes on ${what}`, seen, findings: ["crash"], shown: entriesOf(game) });
}

export function shortest<T extends { shown: Entry[] }>(candidates: readonly T[]): T | undefined {
  return candidates.toSorted((one, other) => one.shown.length - other.shown.length)[0];
}

/** A program that scores "1 2" may get the rest of that game wrong too. That must break only the rule `wrong-input`. */
export function gamesWithoutWrongInput(games: Games): PlayedGame[] {
  return games.filter(({ plan }) => !plan.wrongInput);
}
