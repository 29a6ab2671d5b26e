// The notes on a failure that is the same on every run: those of a finding, or else what can be seen without one.
import { isCrash } from "../../crash.js";
import { isCleanExit, wasKilled } from "../../verdict.js";
import type { Breach } from "../judge/climb.js";
import { ANY_FIELD, LAYOUT, type Rule, type RuleName } from "../judge/rules.js";
import type { Trial } from "../judge/trial.js";
import { adviceOnIndex } from "./advice.js";
import type { CheckSoFar } from "./failure.js";
import type { Evidence } from "./findings/evidence.js";
import { findCause } from "./findings/findings.js";
import { advice, EARLY_EXIT, finding, type Note, seen } from "./findings/notes.js";
import { compareCases, tryWithBorder } from "./further-runs.js";
import { describeLoneMine, describeRows, isRightSoFar } from "./wrong-rows.js";

/** After this long, an experiment that needs many runs stops, and reports what it has found so far. */
const EXPERIMENTS_MS = 4000;

export async function lookForCause(breach: Breach, shown: Trial, check: CheckSoFar): Promise<Note[]> {
  const { rule, trial: first } = breach;
  const { examiner, climbed, command, build } = check;
  if (rule === LAYOUT) return [];
  const held = namesBefore(rule, climbed.rules);
  const evidence = { rule, held, first, shown, examiner, command, isSpent: examiner.budget(EXPERIMENTS_MS) };

  const found = await findCause(evidence);
  const notes = found
    ? [finding(found.name), ...found.notes]
    : await describeWithoutFinding(evidence, breach);
  notes.push(...(await compareCases(evidence)));
  // An index outside its array can do harm on some fields only, or only from some size on, or end in a signal.
  const isUnexplained = rule === ANY_FIELD && !found;
  const pointsToIndex = isUnexplained || found?.name === "size-limit" || wasKilled(shown.ending);
  return pointsToIndex ? [...notes, ...adviceOnIndex(shown, build)] : notes;
}

/** A rule that is not about rows, such as `clean-exit`, comes after all those that are. */
function namesBefore(rule: Rule, rowRules: Rule[]): RuleName[] {
  const before = rowRules.includes(rule) ? rowRules.slice(0, rowRules.indexOf(rule)) : rowRules;
  return before.map(({ name }) => name);
}

async function describeWithoutFinding(evidence: Evidence, { crashedEarlier }: Breach): Promise<Note[]> {
  const { rule, first, shown } = evidence;
  const notes = describeRows(shown);
  if (shown !== first) notes.push(...describeLoneMine(first));
  notes.push(...(await tryWithBorder(evidence)));
  // Only a large output can be cut off by an early exit: a small one is written at once, or not at all.
  if (rule === ANY_FIELD && isCleanExit(shown.ending) && isRightSoFar(shown)) notes.push(EARLY_EXIT);

  // Each rule's own advice is about the idea that it adds. That is hardly the cause if the program crashed on
  // earlier rules too, or did not even get through the first field.
  const alwaysCrashes = crashedEarlier && isCrash(shown.ending, shown.stderr);
  const mayNotRunAtAll = rule.name === "no-mines" && !isCleanExit(shown.ending);
  if (alwaysCrashes) notes.push(seen("On an input of an earlier rule it crashed too, after the right rows."));
  else if (rule.advice && !mayNotRunAtAll) notes.push(advice(rule.advice));
  return notes;
}
