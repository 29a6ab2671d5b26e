// From a run that broke a rule to the notes on it: repeat it, shrink it, and look for the cause.

import { isCleanExit } from "../../verdict.js";
import type { Breach, Climb } from "../climb.js";
import type { Examiner } from "../examiner.js";
import { advice, type Failure, finding, type Note, seen } from "../notes.js";
import { SAMPLE } from "../read/fields.js";
import { notesOnLayout } from "../read/layout.js";
import { hasShape } from "../read/rows.js";
import { solves, type Trial } from "../read/trial.js";
import { ANY_FIELD, LAYOUT, type Rule } from "../rules.js";
import {
  adviceOnEnding,
  adviceOnFiles,
  adviceOnIndex,
  adviceOnVarying,
  type Build,
  EARLY_EXIT,
} from "./advice.js";
import type { Evidence } from "./findings/evidence.js";
import { findCause } from "./findings/findings.js";
import { describeVarying, repeat, vary } from "./repeat.js";
import { shrink } from "./shrink.js";
import { compareCases, tryWithBorder } from "./similar-inputs.js";
import { describeLoneMine, describeRows, isRightSoFar, seenOfEnding } from "./wrong-rows.js";

/** Once the experiments have taken this long, those of many runs make do with what they have. */
const EXPERIMENTS_MS = 4000;

export interface Inquiry {
  examiner: Examiner;
  climbed: Climb;
  command: readonly string[];
  build: Build;
  signal: AbortSignal;
  onProgress(text: string): void;
}

/** Once `isOutranked`, a graver fault has been met, and this one is worth no more shrinking. */
export async function explain(
  breach: Breach,
  inquiry: Inquiry,
  isOutranked: () => boolean,
): Promise<Failure> {
  const { rule, trial: first } = breach;
  const { examiner, onProgress } = inquiry;
  onProgress("an input fails; trying it again");
  let runs = await repeat(first, examiner);
  const { shown, shrinking } =
    vary(runs) || isKeptWhole(breach)
      ? ({ shown: first, shrinking: "none" } as const)
      : await shrink(breach, inquiry, isOutranked);
  if (shown !== first) runs = await repeat(shown, examiner);
  const hasVaried = vary(runs);

  onProgress("looking for the cause");
  const cause = hasVaried
    ? [describeVarying(runs, rule), ...describeRows(shown), ...adviceOnVarying(shown, inquiry.build)]
    : await lookForCause(gather(breach, shown, inquiry), inquiry.build);
  // The climb may have ended before any input with several fields, where the empty lines show.
  if (shown.ending.by === "exit" && !solves(shown)) await examiner.examine(SAMPLE);

  const notes = [
    ...(solves(shown) ? [seen(`The rows are right on all ${inquiry.climbed.runs} inputs.`)] : []),
    ...seenOfEnding(shown),
    ...(rule.name === "no-mines" ? adviceOnFiles(runs) : []),
    ...cause,
    ...adviceOnEnding(shown),
    ...describeLayout(rule, shown, examiner),
  ];
  return { rule, verdict: hasVaried ? first.verdict : shown.verdict, trial: shown, shrinking, notes };
}

function isKeptWhole({ rule, trial }: Breach): boolean {
  // A solution that always hangs would take a timeout for each try.
  if (rule.name === "no-mines" && trial.ending.by === "time-limit") return true;
  // With rows missing or cut, a smaller field would only show less.
  return rule !== ANY_FIELD && trial.fields.length === 1 && !hasShape(trial.rows, trial.fields);
}

function gather({ rule, trial }: Breach, shown: Trial, { examiner, climbed, command }: Inquiry): Evidence {
  const at = climbed.rules.indexOf(rule);
  const held = (at < 0 ? climbed.rules : climbed.rules.slice(0, at)).map(({ name }) => name);
  return { rule, held, first: trial, shown, examiner, command, isSpent: examiner.budget(EXPERIMENTS_MS) };
}

/** For a failure that is the same on every run. */
async function lookForCause(evidence: Evidence, build: Build): Promise<Note[]> {
  const { rule, shown } = evidence;
  if (rule === LAYOUT) return [];
  const cause = await findCause(evidence);
  const hasSignal = shown.ending.by === "exit" && shown.ending.signal !== null;
  const pointsToIndex = hasSignal || (cause ? cause.name === "size-limit" : rule === ANY_FIELD);
  return [
    ...(cause ? [finding(cause.name), ...cause.notes] : await describeWithoutFinding(evidence)),
    ...(await compareCases(evidence)),
    ...(pointsToIndex ? adviceOnIndex(shown, build) : []),
  ];
}

async function describeWithoutFinding(evidence: Evidence): Promise<Note[]> {
  const { rule, first, shown } = evidence;
  // A program that does not even get through the first field may never have started.
  const mayNotRun = rule.name === "no-mines" && !isCleanExit(shown.ending);
  return [
    ...describeRows(shown),
    ...(shown === first ? [] : describeLoneMine(first)),
    ...(await tryWithBorder(evidence)),
    // A small output is written at once, or not at all.
    ...(rule === ANY_FIELD && isCleanExit(shown.ending) && isRightSoFar(shown) ? [EARLY_EXIT] : []),
    ...(rule.advice && !mayNotRun ? [advice(rule.advice)] : []),
  ];
}

function describeLayout(rule: Rule, shown: Trial, { conditions, sightings }: Examiner): Note[] {
  const notes = notesOnLayout(shown, conditions.isLoose, sightings.layoutFaults);
  if (notes.length > 0 || rule !== LAYOUT) return notes;
  return [finding("layout"), seen("The text around them differs.")];
}
