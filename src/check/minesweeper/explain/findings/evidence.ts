// What the findings work from, and what their experiments share.
import { drawField, isScattered } from "../../../../minesweeper/generate.js";
import type { Rows } from "../../../../minesweeper/rule.js";
import { isCleanExit } from "../../../verdict.js";
import type { Examiner } from "../../examiner.js";
import type { Fields } from "../../read/fields.js";
import { solves, type Trial } from "../../read/trial.js";

export interface Evidence {
  /** The name of the broken rule, and those of the rules that held before it. */
  rule: string;
  held: string[];
  /** The run that failed first, and the one that the report shows. They may be the same. */
  first: Trial;
  shown: Trial;
  examiner: Examiner;
  command: readonly string[];
  /** True once an experiment of many runs should make do with what it has. */
  isSpent(): boolean;
}

/** A finding's sentence, if it fits. */
export type Sentence = string | false | undefined;

/** Whether a run on `fields` is free of the fault. The exit status counts only where it is the fault. */
export async function passes({ examiner, shown }: Evidence, fields: Fields): Promise<boolean> {
  const trial = await examiner.examine(fields);
  return solves(trial) && (!solves(shown) || isCleanExit(trial.ending));
}

/** The failing runs that a finding must explain, each once. */
export function failingRuns({ first, shown }: Evidence): Trial[] {
  return first === shown ? [shown] : [shown, first];
}

/** Like `every`, for a test that takes runs. It stops at the first that fails. */
export async function holdsForAll<T>(
  items: readonly T[],
  test: (item: T) => Promise<boolean>,
): Promise<boolean> {
  for (const item of items) if (!(await test(item))) return false;
  return true;
}

export function scatter(height: number, width: number): Rows {
  return drawField(height, width, isScattered);
}
