// What the findings work from, and what their experiments share.
import { drawField, isScattered } from "../../minesweeper/generate.js";
import type { Rows } from "../../minesweeper/rule.js";
import { isCleanExit } from "../verdict.js";
import type { Fields } from "./inputs.js";
import { isSevere, type Judge, type Trial } from "./judge.js";
import type { Task } from "./solution.js";

export interface Evidence {
  /** The run that failed first, and the smallest that fails likewise. */
  first: Trial;
  shrunk: Trial;
  /** Runs the solution again. It crops the input to `maxSize`. */
  judge: Judge;
  maxSize: number;
  command: readonly string[];
  /** True once an experiment of many runs should make do with what it has. */
  isSpent(): boolean;
}

/** Whether a run on `input` is free of the fault. Beside a severe one, the layout and the status do not count. */
export async function passes(
  { judge, shrunk }: Evidence,
  input: Fields,
  pause?: Task["pause"],
): Promise<boolean> {
  const trial = await judge(input, pause);
  return !isSevere(trial) && (isSevere(shrunk) || isCleanExit(trial.ending));
}

export function scatter(height: number, width: number): Rows {
  return drawField(height, width, isScattered);
}
