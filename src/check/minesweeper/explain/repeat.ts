// Whether a failure is the same on every run. If it is not, an experiment could pass by luck.
import { isCleanExit } from "../../verdict.js";
import type { Examiner } from "../judge/examiner.js";
import { passesRule, type Rule } from "../judge/rules.js";
import { cellsOf, kindOfResult, type Trial } from "../judge/trial.js";
import { hasShape } from "../read/rows.js";
import { type Note, seen } from "./findings/notes.js";

const REPEATS = 4;

/** `trial`, and further runs on its input. A limit ends them, since each would take a whole timeout. */
export async function repeat(trial: Trial, examiner: Examiner): Promise<Trial[]> {
  const runs = [trial];
  while (runs.length <= REPEATS) {
    const again = await examiner.examine(trial.fields);
    runs.push(again);
    if (again.ending.by !== "exit") break;
  }
  return runs;
}

export function vary(runs: readonly Trial[]): boolean {
  return new Set(runs.map(resultOf)).size > 1;
}

function resultOf(trial: Trial): string {
  if (!isCleanExit(trial.ending)) return kindOfResult(trial);
  // A row with garbage in it is not read as a row. So where rows are amiss, all lines that start like one are compared.
  const nearRows = hasShape(trial.rows, trial.fields) ? [] : trial.actual.match(/^[\d*.].*/gm);
  return `${kindOfResult(trial)} ${cellsOf(trial)} ${nearRows}`;
}

export function describeVarying(runs: readonly Trial[], rule: Rule): Note {
  const passed = runs.filter((run) => passesRule(run, rule)).length;
  return seen(
    passed > 0
      ? `It fails only sometimes: ${passed} of ${runs.length} runs on this input passed this rule.`
      : `It fails every time, but differently: ${runs.length} runs on this input did not all give the same.`,
  );
}
