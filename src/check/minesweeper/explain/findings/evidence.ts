// What the findings work from, and what their experiments share.
import { drawField, isScattered } from "../../../../minesweeper/generate.js";
import type { Rows } from "../../../../minesweeper/rule.js";
import { isCleanExit } from "../../../verdict.js";
import type { Examiner } from "../../examiner.js";
import type { Note } from "../../notes.js";
import type { Fields } from "../../read/fields.js";
import { solves, type Trial } from "../../read/trial.js";
import type { Rule, RuleName } from "../../rules.js";

export interface Evidence {
  /** The broken rule, and those that held before it. */
  rule: Rule;
  held: RuleName[];
  /** The run that failed first, and the one that the report shows. They may be the same. */
  first: Trial;
  shown: Trial;
  examiner: Examiner;
  command: readonly string[];
  /** True once an experiment of many runs should make do with what it has. */
  isSpent(): boolean;
}

/** If a finding fits: what shows it, and its possible causes. */
export type Found = Note[] | false;

/** Whether a run is free of the fault. The exit status and the layout count only where they are the fault. */
export function passesRule(trial: Trial, { name }: Rule): boolean {
  if (name === "layout") return trial.textVerdict === "accepted";
  return solves(trial) && (name !== "clean-exit" || isCleanExit(trial.ending));
}

export async function passes({ examiner, rule }: Evidence, fields: Fields): Promise<boolean> {
  return passesRule(await examiner.examine(fields), rule);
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
