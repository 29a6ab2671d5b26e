// What the findings work from, and what their experiments share.
import { drawField, isScattered } from "../../../../minesweeper/generate.js";
import type { Rows } from "../../../../minesweeper/rule.js";
import type { Examiner } from "../../judge/examiner.js";
import { passesRule, type Rule, type RuleName } from "../../judge/rules.js";
import type { Trial } from "../../judge/trial.js";
import type { Fields } from "../../run/fields.js";
import type { Note } from "./notes.js";

export interface Evidence {
  /** The broken rule, and those that held before it. */
  rule: Rule;
  held: RuleName[];
  /** The run that failed first, and the one that the report shows. They may be the same. */
  first: Trial;
  shown: Trial;
  examiner: Examiner;
  command: readonly string[];
  /** True once an experiment of many runs should stop, and report what it has found so far. */
  isSpent(): boolean;
}

/** The facts and the possible causes of a finding, or false if it does not fit. */
export type Found = Note[] | false;

export async function passes({ examiner, rule }: Evidence, fields: Fields): Promise<boolean> {
  return passesRule(await examiner.examine(fields), rule);
}

/** The runs that a finding must explain: the one that is shown, and the first if that is another. */
export function failingRuns({ first, shown }: Evidence): Trial[] {
  return first === shown ? [shown] : [shown, first];
}

/** Like `every`, for a test that runs the solution. It stops at the first item that fails, so that no run is wasted. */
export async function holdsForAll<T>(
  items: readonly T[],
  test: (item: T) => Promise<boolean>,
): Promise<boolean> {
  for (const item of items) if (!(await test(item))) return false;
  return true;
}

/** A field with mines all over it, always the same ones. */
export function scatter(height: number, width: number): Rows {
  return drawField(height, width, isScattered);
}
