// From a run that broke a rule to the notes on it: repeat it, shrink it, and look for the cause.
import { type Breach, firstBreach } from "../judge/climb.js";
import { ANY_FIELD, type Rule } from "../judge/rules.js";
import { solves, type Trial } from "../judge/trial.js";
import { hasShape } from "../read/rows.js";
import { SAMPLE } from "../run/fields.js";
import {
  adviceOnCrash,
  adviceOnEarlyCrash,
  adviceOnLimit,
  adviceOnSilence,
  adviceOnSlowness,
  adviceOnVarying,
} from "./advice.js";
import { lookForCause } from "./cause.js";
import type { CheckSoFar, Failure } from "./failure.js";
import { type Note, seen } from "./findings/notes.js";
import { describeVarying, repeat, vary } from "./further-runs.js";
import { type Shrunk, shrink } from "./shrink.js";
import { describeFlood, describeLayout } from "./wrong-layout.js";
import { describeRows, seenOfEnding } from "./wrong-rows.js";

export async function explainFirstBreach(check: CheckSoFar): Promise<Failure | undefined> {
  const findBreach = () => firstBreach(check.climbed, check.examiner.sightings);
  const breach = findBreach();
  if (!breach) return undefined;
  // A run that is made to explain a wrong layout may turn out to have wrong rows. That breaks an earlier rule, which
  // is then explained instead.
  const isOutranked = () => findBreach()?.trial !== breach.trial;
  const failure = await explain(breach, check, isOutranked);
  return isOutranked() ? explainFirstBreach(check) : failure;
}

async function explain(breach: Breach, check: CheckSoFar, isOutranked: () => boolean): Promise<Failure> {
  const { rule, trial: first } = breach;
  const { examiner, onProgress, build } = check;
  onProgress("an input fails; trying it again");
  const runsOfFirst = await repeat(first, examiner);
  const whole: Shrunk = { shown: first, shrinking: "none" };
  const { shown, shrinking } =
    vary(runsOfFirst) || isKeptWhole(breach) ? whole : await shrink(breach, check, isOutranked);
  const runs = shown === first ? runsOfFirst : await repeat(shown, examiner);
  const hasVaried = vary(runs);

  onProgress("looking for the cause");
  const cause = hasVaried
    ? [describeVarying(runs, rule), ...describeRows(shown), ...adviceOnVarying(shown, build)]
    : await lookForCause(breach, shown, check);
  // The climb may have ended before any input with several fields. Only such an input shows the layout between fields.
  if (shown.ending.by === "exit" && !solves(shown)) examiner.sightings.add(await examiner.experiment(SAMPLE));

  const notes = allNotes({ rule, shown, runs, cause }, check);
  return { rule, verdict: hasVaried ? first.verdict : shown.verdict, trial: shown, shrinking, notes };
}

function isKeptWhole({ rule, trial }: Breach): boolean {
  // A solution that always hangs would take a timeout for each try.
  if (rule.name === "no-mines" && trial.ending.by === "time-limit") return true;
  // A row too few is easier to see in the rule's own field of 3×3 than in one of 1×1, which would print nothing.
  return rule !== ANY_FIELD && trial.fields.length === 1 && !hasShape(trial.rows, trial.fields);
}

/** `runs` are all those on the input of the run that is `shown`. */
type Explained = { rule: Rule; shown: Trial; runs: Trial[]; cause: Note[] };

/** The order here is that of the advice in the report. How a run ended says the most, so that comes first. */
function allNotes({ rule, shown, runs, cause }: Explained, { examiner, climbed, build }: CheckSoFar): Note[] {
  const hasSolvedSmaller = shown.input.length > (examiner.sightings.firstSolvedLength ?? Infinity);
  const isFirstRule = rule.name === "no-mines";
  return [
    ...(solves(shown) ? [seen(`The rows are right on all ${climbed.runs} inputs.`)] : []),
    ...seenOfEnding(shown),
    ...adviceOnCrash(shown),
    ...(hasSolvedSmaller ? [...adviceOnSlowness(shown, build), ...describeFlood(shown, examiner)] : []),
    ...(isFirstRule ? adviceOnSilence(runs) : []),
    ...cause,
    ...adviceOnLimit(shown),
    ...describeLayout(rule, shown, examiner),
    ...(isFirstRule ? adviceOnEarlyCrash(runs) : []),
  ];
}
