// From a run that broke a rule to the notes on it: repeat it, shrink it, and look for the cause.
import { isCrash } from "../../crash.js";
import type { Build, Program } from "../../program.js";
import { isCleanExit, type Verdict, wasKilled } from "../../verdict.js";
import { type Breach, type Climb, firstBreach } from "../judge/climb.js";
import type { Examiner } from "../judge/examiner.js";
import type { MishandledLine } from "../judge/invalid-input.js";
import { LAYOUT_FAULTS, layoutFaultsOf } from "../judge/layout.js";
import { ANY_FIELD, INVALID_INPUT, LAYOUT, type Rule } from "../judge/rules.js";
import { solves, type Trial } from "../judge/trial.js";
import { hasShape } from "../read/rows.js";
import { SAMPLE } from "../run/fields.js";
import {
  adviceOnEarlyCrash,
  adviceOnEnding,
  adviceOnIndex,
  adviceOnLimit,
  adviceOnSilence,
  adviceOnVarying,
  explainFlood,
} from "./advice.js";
import type { Evidence } from "./findings/evidence.js";
import { findCause } from "./findings/findings.js";
import { advice, EARLY_EXIT, finding, type Note, seen } from "./findings/notes.js";
import { compareCases, describeVarying, repeat, tryWithBorder, vary } from "./further-runs.js";
import { shrink } from "./shrink.js";
import { describeLoneMine, describeRows, isRightSoFar, seenOfEnding } from "./wrong-rows.js";

/** After this long, an experiment that needs many runs stops, and reports what it has found so far. */
const EXPERIMENTS_MS = 4000;

export interface Failure {
  rule: Rule;
  verdict: Verdict;
  /** The run that the report shows. */
  trial: Trial;
  /** `cut-short`: the time for it was spent before a smallest input was found. */
  shrinking: "none" | "complete" | "cut-short";
  /** In the order of the report: the likeliest advice comes first. */
  notes: Note[];
}

export type CheckSoFar = Program & { examiner: Examiner; climbed: Climb; build: Build };

export async function explainFirstBreach(check: CheckSoFar): Promise<Failure | undefined> {
  const findBreach = () => firstBreach(check.climbed, check.examiner.sightings);
  const breach = findBreach();
  if (!breach) return undefined;
  // A run that is made to explain one fault may break an earlier rule. That one is then explained instead.
  const isOutranked = () => findBreach()?.trial !== breach.trial;
  const failure = await explain(breach, check, isOutranked);
  return isOutranked() ? explainFirstBreach(check) : failure;
}

async function explain(breach: Breach, check: CheckSoFar, isOutranked: () => boolean): Promise<Failure> {
  const { rule, trial: first } = breach;
  const { examiner, onProgress } = check;
  onProgress("an input fails; trying it again");
  let runs = await repeat(first, examiner);
  const { shown, shrinking } =
    vary(runs) || isKeptWhole(breach)
      ? ({ shown: first, shrinking: "none" } as const)
      : await shrink(breach, check, isOutranked);
  if (shown !== first) runs = await repeat(shown, examiner);
  const hasVaried = vary(runs);

  onProgress("looking for the cause");
  const cause = hasVaried
    ? [describeVarying(runs, rule), ...describeRows(shown), ...adviceOnVarying(shown, check.build)]
    : await lookForCause(breach, shown, check);
  // The climb may have ended before any input with several fields. Only such an input shows the layout between fields.
  if (shown.ending.by === "exit" && !solves(shown)) examiner.sightings.add(await examiner.experiment(SAMPLE));

  const isLarge = shown.input.length > (examiner.sightings.firstSolvedLength ?? Infinity);
  const runsOnFirstInput = rule.name === "no-mines" ? runs : [];
  const notes = [
    ...(solves(shown) ? [seen(`The rows are right on all ${check.climbed.runs} inputs.`)] : []),
    ...seenOfEnding(shown),
    ...adviceOnEnding(shown, check.build, isLarge),
    ...(isLarge ? explainFlood(shown, examiner.settings.isLoose) : []),
    ...adviceOnSilence(runsOnFirstInput),
    ...cause,
    ...adviceOnLimit(shown),
    ...describeLayout(rule, shown, examiner),
    ...adviceOnEarlyCrash(runsOnFirstInput),
  ];
  return { rule, verdict: hasVaried ? first.verdict : shown.verdict, trial: shown, shrinking, notes };
}

function isKeptWhole({ rule, trial }: Breach): boolean {
  // A solution that always hangs would take a timeout for each try.
  if (rule.name === "no-mines" && trial.ending.by === "time-limit") return true;
  // With rows missing or cut, a smaller field would only show less.
  return rule !== ANY_FIELD && trial.fields.length === 1 && !hasShape(trial.rows, trial.fields);
}

/** For a failure that is the same on every run. */
async function lookForCause(breach: Breach, shown: Trial, check: CheckSoFar): Promise<Note[]> {
  const { rule, trial: first } = breach;
  const { examiner, climbed, command, build } = check;
  if (rule === LAYOUT) return [];
  const at = climbed.rules.indexOf(rule);
  const held = (at < 0 ? climbed.rules : climbed.rules.slice(0, at)).map(({ name }) => name);
  const evidence = { rule, held, first, shown, examiner, command, isSpent: examiner.budget(EXPERIMENTS_MS) };
  const cause = await findCause(evidence);
  const pointsToIndex = wasKilled(shown.ending) || (cause ? cause.name === "size-limit" : rule === ANY_FIELD);
  return [
    ...(cause ? [finding(cause.name), ...cause.notes] : await describeWithoutFinding(evidence, breach)),
    ...(await compareCases(evidence)),
    ...(pointsToIndex ? adviceOnIndex(shown, build) : []),
  ];
}

async function describeWithoutFinding(evidence: Evidence, { crashedEarlier }: Breach): Promise<Note[]> {
  const { rule, first, shown } = evidence;
  // What this rule adds is hardly the cause if the program did not get through the first field, or crashed before too.
  const mayNotRun = rule.name === "no-mines" && !isCleanExit(shown.ending);
  const alwaysCrashes = crashedEarlier && isCrash(shown.ending, shown.stderr);
  return [
    ...describeRows(shown),
    ...(shown === first ? [] : describeLoneMine(first)),
    ...(await tryWithBorder(evidence)),
    // Only a large output can be cut off by an early exit: a small one is written at once, or not at all.
    ...(rule === ANY_FIELD && isCleanExit(shown.ending) && isRightSoFar(shown) ? [EARLY_EXIT] : []),
    ...(alwaysCrashes ? [seen("On an input of an earlier rule it crashed too, after the right rows.")] : []),
    ...(rule.advice && !mayNotRun && !alwaysCrashes ? [advice(rule.advice)] : []),
  ];
}

/** Names the faults of the layout in all runs. If the run that is shown lacks one, the sentence says so. */
function describeLayout(rule: Rule, shown: Trial, { settings, sightings }: Examiner): Note[] {
  const { layoutFaults } = sightings;
  const own = layoutFaultsOf(shown, settings.isLoose);
  const notes = LAYOUT_FAULTS.flatMap((fault) => {
    const first = layoutFaults.get(fault);
    if (!first || [...layoutFaults.keys()].some(({ name }) => name === fault.followsFrom)) return [];
    const elsewhere = `${first.input === shown.input ? "In another run" : "On another input"}, the output ${first.fact}.`;
    const fact = own.has(fault) ? `The output ${own.get(fault)}.` : elsewhere;
    return [finding(fault.name), seen(fact), ...(fault.advice ? [advice(fault.advice)] : [])];
  });
  if (notes.length > 0 || rule !== LAYOUT) return notes;
  return [finding("layout"), seen("The text around the rows differs.")];
}

export function explainInvalidLines([shown, ...others]: MishandledLine[], build: Build): Failure | undefined {
  if (!shown) return undefined;
  const { trial } = shown;
  const notes = [
    finding(shown.code),
    seen(`The line ${shown.fact}`),
    ...adviceOnEnding(trial, build, false),
    advice("It may lack a test for such a line. The kata asks for a reply, and then for that line again."),
    ...seenOfEnding(trial),
    ...adviceOnLimit(trial),
    ...others.flatMap(({ code, fact }) => [finding(code), seen(`In another input, the line ${fact}`)]),
  ];
  const verdict = trial.verdict === "accepted" ? "wrong-answer" : trial.verdict;
  return { rule: INVALID_INPUT, verdict, trial, shrinking: "none", notes };
}
