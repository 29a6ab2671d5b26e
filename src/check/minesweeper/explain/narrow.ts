// Makes sure that a failure repeats, and finds a small input that fails in the same way.
import { isCleanExit } from "../../verdict.js";
import type { Examiner } from "../examiner.js";
import type { Fields } from "../read/fields.js";
import { cellsOf, haveSameVerdict, solves, type Trial } from "../read/trial.js";
import { faultOfRows } from "./differences.js";
import { Shrinker } from "./shrink.js";

/** Shrinking stops after this long, or later, once a slow solution has had its least tries. */
const SHRINKING_MS = 6000;
const LEAST_TRIES = 24;
const TRIES_IN_A_TIMEOUT = 8;

export interface Narrowed {
  shown: Trial;
  /** `none`: nothing smaller was tried. `cut-short`: the effort was spent. `unrepeatable`: a second run differed. */
  shrinking: "none" | "complete" | "cut-short" | "unrepeatable";
  /** Where the first failure had right rows: a smaller input that has not. */
  wrongRows?: Trial | undefined;
}

/** Only inputs that `keeps` allows are tried. */
export async function narrowDown(
  first: Trial,
  keeps: ((fields: Fields) => boolean) | undefined,
  { examiner, onProgress }: { examiner: Examiner; onProgress(text: string): void },
): Promise<Narrowed> {
  onProgress("an input fails; trying it once more");
  if (!(await repeats(first, examiner))) return { shown: first, shrinking: "unrepeatable" };

  const isTimeSpent = examiner.budget(SHRINKING_MS);
  let shown = first;
  let wrongRows: Trial | undefined;
  let tries = 0;
  const isComplete = await new Shrinker(first.fields, {
    isSpent: () => wrongRows !== undefined || (tries >= LEAST_TRIES && isTimeSpent()),
    async stillFails(fields) {
      if (keeps && !keeps(fields)) return false;
      onProgress(`looking for a smaller input than ${shown.fields.flat().join("").length} cells`);
      const trial = await examiner.examine(fields);
      tries += trial.verdict === "time-limit" ? TRIES_IN_A_TIMEOUT : 1;
      if (solves(first) && !solves(trial)) wrongRows = trial;
      if (wayOfFailing(trial) === wayOfFailing(first)) shown = trial;
      return shown === trial;
    },
  }).run();

  if (wrongRows) return { shown, shrinking: "cut-short", wrongRows };
  if (shown !== first && !(await repeats(shown, examiner)))
    return { shown: first, shrinking: "unrepeatable" };
  if (tries === 0) return { shown, shrinking: "none" };
  return { shown, shrinking: isComplete ? "complete" : "cut-short" };
}

async function repeats(trial: Trial, examiner: Examiner): Promise<boolean> {
  const again = await examiner.examine(trial.fields);
  const hasSameRows = cellsOf(again).join() === cellsOf(trial).join();
  return haveSameVerdict(trial, again) && (hasSameRows || !isCleanExit(trial.ending));
}

/** Two runs fail in the same way if this is the same. */
function wayOfFailing(trial: Trial): string {
  const { ending, verdict, hasRightRows } = trial;
  if (ending.by !== "exit") return "a limit";
  if (!isCleanExit(ending)) return `exit ${ending.signal ?? ending.status}, right rows ${hasRightRows}`;
  return hasRightRows ? verdict : faultOfRows(trial);
}
