// Finds a small input that fails in the same way as a large one, within a bounded effort.
import { isCleanExit } from "../../verdict.js";
import type { Breach } from "../judge/climb.js";
import { kindOfResult, type Trial } from "../judge/trial.js";
import type { Fields } from "../run/fields.js";
import type { CheckSoFar, Shrinking } from "./failure.js";
import { Shrinker } from "./shrinker.js";
import { faultOfRows } from "./wrong-rows.js";

/** Shrinking stops after this long, but not before this many tries. A try that times out counts as several. */
const SHRINKING_MS = 6000;
const LEAST_TRIES = 24;
const TRIES_IN_A_TIMEOUT = 8;

export interface Shrunk {
  /** The run on the smallest input that was found. */
  shown: Trial;
  shrinking: Shrinking;
}

/** `isOutranked` turns true once a run has broken an earlier rule. A smaller input for this rule is then of no use. */
export async function shrink(breach: Breach, check: CheckSoFar, isOutranked: () => boolean): Promise<Shrunk> {
  const { rule, trial: first } = breach;
  const { examiner, signal, onProgress } = check;
  const isTimeSpent = examiner.budget(SHRINKING_MS);
  const way = wayOfFailing(first);
  let shown = first;
  let tries = 0;

  const isSpent = () => isOutranked() || (tries >= LEAST_TRIES && isTimeSpent());
  const stillFails = async (fields: Fields) => {
    if (rule.keeps && !rule.keeps(fields, first.fields)) return false;
    onProgress(`looking for a smaller input than ${shown.input.length} characters`);
    const trial = await examiner.examine(fields);
    tries += trial.verdict === "time-limit" ? TRIES_IN_A_TIMEOUT : 1;
    if (wayOfFailing(trial) !== way) return false;
    shown = trial;
    return true;
  };
  const isComplete = await new Shrinker(first.fields, { signal, isSpent, stillFails }).run();
  if (shown === first) return { shown, shrinking: "none" };
  return { shown, shrinking: isComplete ? "complete" : "cut-short" };
}

/** Two runs fail in the same way if this text is the same. So a count that is too low never shrinks into a crash. */
function wayOfFailing(trial: Trial): string {
  const { ending, hasRightRows } = trial;
  const kind = kindOfResult(trial);
  if (ending.by !== "exit") return kind;
  if (!isCleanExit(ending)) return `${kind}, ${ending.signal ?? ending.status}`;
  return hasRightRows ? kind : `${kind}, ${faultOfRows(trial)}`;
}
