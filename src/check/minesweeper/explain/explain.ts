// From a run that broke a rule to what the report says of it: repeat it, shrink it, and look for the cause.
import { describeEnding } from "../../report.js";
import { isCleanExit, type Verdict } from "../../verdict.js";
import type { Climb, Fall } from "../climb.js";
import type { Examiner } from "../examiner.js";
import { SAMPLE } from "../read/fields.js";
import { type Finding, layoutFindings, summariseLayout } from "../read/layout.js";
import { hasShape } from "../read/rows.js";
import { solves, type Trial } from "../read/trial.js";
import { type Choices, CLEAN_EXIT, LAYOUT, type Rule } from "../rules.js";
import { describeLoneMine, describeRows } from "./differences.js";
import { findCause } from "./findings/findings.js";
import { type Narrowed, narrowDown } from "./narrow.js";
import { compareCases, describeNearest } from "./nearest.js";

/** Once the experiments have taken this long, those of many runs make do with what they have. */
const EXPERIMENTS_MS = 4000;

const SANITIZER =
  "An index may be outside its array: too large, or -1. In C and C++, compile with " +
  "-g -fsanitize=address,undefined, and the next report names the line.";
const ONLY_SOMETIMES = "It fails only sometimes: a second run on the same input gave another result.";
const LOOSE_OPTIONS =
  "A judge allows no such text. If your assignment does, --loose-output accepts this solution, and --dialogue " +
  "also tests that it ignores invalid lines.";

export interface Inquiry extends Choices {
  examiner: Examiner;
  climbed: Climb;
  command: readonly string[];
  onProgress(text: string): void;
}

export interface Failure {
  rule: Rule;
  verdict: Verdict;
  /** The run that the report shows. */
  trial: Trial;
  shrinking: Narrowed["shrinking"];
  /** The names of the findings, the cause first. */
  findings: string[];
  /** What was seen, and then where to look. */
  sentences: string[];
}

export async function explainFall({ rule, label, trial }: Fall, inquiry: Inquiry): Promise<Failure> {
  // With rows missing or cut, a smaller field would only show less.
  const isOwnField = trial.fields.length === 1 && rule.name !== "any-field";
  const isKeptWhole = isOwnField && !hasShape(trial.rows, trial.fields);
  const narrowed = await narrowDown(trial, isKeptWhole ? () => false : rule.keeps, inquiry);
  if (narrowed.shrinking === "unrepeatable") return unrepeatable(rule, trial);

  const { shown } = narrowed;
  const evidence = gather(rule, trial, shown, inquiry);
  const cause = await findCause(evidence);
  // The climb may have ended before any input with several fields, where the empty lines show.
  if (shown.ending.by === "exit") inquiry.climbed.sightings.add(await inquiry.examiner.examine(SAMPLE));
  if (cause) return failureOf(rule, narrowed, cause, [], inquiry);

  const seen = [
    ...describeRows(shown),
    ...(shown.input === trial.input ? [] : describeLoneMine(trial, label)),
    ...(rule.comparesWith
      ? [await compareCases(rule.cases(inquiry), rule.comparesWith, evidence)]
      : await describeNearest(evidence)),
  ];
  // A program that does not even solve the first field may never have started.
  const mayNotRun = rule.name === "no-mines" && !isCleanExit(shown.ending);
  return failureOf(rule, narrowed, undefined, mayNotRun ? seen : [...seen, rule.advice], inquiry);
}

export async function explainBadExit(trial: Trial, inquiry: Inquiry): Promise<Failure> {
  const narrowed = await narrowDown(trial, undefined, inquiry);
  if (narrowed.wrongRows) return explainLateFall(narrowed.wrongRows, inquiry);
  if (narrowed.shrinking === "unrepeatable") return unrepeatable(CLEAN_EXIT, trial);
  const cause = await findCause(gather(CLEAN_EXIT, trial, narrowed.shown, inquiry));
  const advice = 'Look at what it does after the last field: it must stop at "0 0", and exit with status 0.';
  return failureOf(CLEAN_EXIT, narrowed, cause, cause ? [] : [advice], inquiry);
}

export async function explainLayout(trial: Trial, inquiry: Inquiry): Promise<Failure> {
  const narrowed = await narrowDown(trial, undefined, inquiry);
  if (narrowed.wrongRows) return explainLateFall(narrowed.wrongRows, inquiry);
  if (narrowed.shrinking === "unrepeatable") return unrepeatable(LAYOUT, trial);
  const failure = failureOf(LAYOUT, narrowed, undefined, [], inquiry);
  if (failure.findings.length > 0) return failure;
  return {
    ...failure,
    findings: ["layout"],
    sentences: [...failure.sentences, "The text around them differs."],
  };
}

/** Shrinking met wrong rows that the climb had not. They break its last rule after all. */
function explainLateFall(trial: Trial, inquiry: Inquiry): Promise<Failure> {
  const rule = inquiry.climbed.rules.reduce((_, later) => later);
  return explainFall({ rule, label: "a smaller input", trial }, inquiry);
}

function gather(rule: Rule, first: Trial, shown: Trial, { examiner, climbed, command, onProgress }: Inquiry) {
  onProgress("looking for the cause");
  const before = climbed.rules.map(({ name }) => name);
  const held = before.includes(rule.name) ? before.slice(0, before.indexOf(rule.name)) : before;
  return { rule: rule.name, held, first, shown, examiner, command, isSpent: examiner.budget(EXPERIMENTS_MS) };
}

function unrepeatable(rule: Rule, trial: Trial): Failure {
  const sentences = [...describeEndingOf(trial), ONLY_SOMETIMES, SANITIZER];
  return { rule, verdict: trial.verdict, trial, shrinking: "unrepeatable", findings: [], sentences };
}

/** `otherwise` is what to say in place of a cause. */
function failureOf(
  rule: Rule,
  { shown, shrinking }: Narrowed,
  cause: Finding | undefined,
  otherwise: string[],
  { climbed: { sightings, runs }, examiner }: Inquiry,
): Failure {
  const layout = summariseLayout(layoutFindings(shown, examiner.conditions.isLoose), [
    ...sightings.layoutFindings.values(),
  ]);
  const findings = [...(cause ? [cause] : []), ...layout].map(({ name }) => name);
  const hasSignal = shown.ending.by === "exit" && shown.ending.signal !== null;
  const isLooseEnough = rule === LAYOUT && sightings.isLooselyRight && findings.includes("extra-text");
  const sentences = [
    ...(solves(shown) ? [`The rows are right on all ${runs} inputs.`] : []),
    ...describeEndingOf(shown, cause),
    ...(cause ? [cause.sentence] : otherwise),
    ...(hasSignal || cause?.name === "size-limit" ? [SANITIZER] : []),
    ...layout.map(({ sentence }) => sentence),
    ...(isLooseEnough ? [LOOSE_OPTIONS] : []),
  ];
  return { rule, verdict: shown.verdict, trial: shown, shrinking, findings, sentences };
}

function describeEndingOf({ ending }: Trial, cause?: Finding): string[] {
  if (isCleanExit(ending)) return [];
  if (ending.by !== "time-limit" || cause) return [describeEnding(ending)];
  const reason = ending.hasExited
    ? "The command itself had exited, but a child of it held stdout open."
    : "It may loop without end. If it is only slow, or slow to start, allow more with --timeout SECONDS.";
  return [`${describeEnding(ending)} ${reason}`];
}
