// `kata minesweeper check`: climb the rules, and explain the first that is broken.
import type { ListedRule, Result } from "../rule-list.js";
import { type Climb, climb } from "./climb.js";
import { type Conditions, Examiner } from "./examiner.js";
import { explainBadExit, explainFall, explainLayout, type Failure, type Inquiry } from "./explain/explain.js";
import { fitsInvalidLines, tryInvalidLines } from "./invalid-input.js";
import { type Choices, CLEAN_EXIT, INVALID_INPUT, LAYOUT, type Rule } from "./rules.js";
import { withFilesAside } from "./run/files.js";
import { type Run, runSolution, type Solution, type Task } from "./run/solution.js";

export interface Check extends Solution, Choices, Conditions {
  isDialogue: boolean;
  onProgress(text: string): void;
}

export interface Outcome {
  seed: number;
  /** How many inputs were tried, shrinking aside. */
  runs: number;
  rules: ListedRule[];
  /** Of the first broken rule. */
  failure: Failure | undefined;
}

export function checkMinesweeper(check: Check): Promise<Outcome> {
  return withFilesAside(check, (files) => checkRuns(check, (task) => runSolution({ ...check, files }, task)));
}

/** The check itself. It starts no process and reads no clock: `run` does the one, and reports the other. */
export async function checkRuns(check: Check, run: (task: Task) => Promise<Run>): Promise<Outcome> {
  const examiner = new Examiner(run, check);
  const climbed = await climb(examiner, check, check.onProgress);
  const failure = await explain({ ...check, examiner, climbed });
  const outcome = { seed: check.seed, runs: climbed.runs, rules: listRules(climbed, failure), failure };
  if (!check.isDialogue || !fitsInvalidLines(check.maxSize)) return outcome;
  if (failure) return { ...outcome, rules: [...outcome.rules, listed(INVALID_INPUT, "untested")] };

  check.onProgress("invalid-input: trying invalid lines");
  const tried = await tryInvalidLines(examiner);
  const rule = listed(INVALID_INPUT, tried.failure ? "broken" : "holds");
  return {
    ...outcome,
    runs: outcome.runs + tried.runs,
    rules: [...outcome.rules, rule],
    failure: tried.failure,
  };
}

async function explain(inquiry: Inquiry): Promise<Failure | undefined> {
  const { fall, sightings } = inquiry.climbed;
  if (fall) return explainFall(fall, inquiry);
  if (sightings.badExit) return explainBadExit(sightings.badExit, inquiry);
  return sightings.badLayout && explainLayout(sightings.badLayout, inquiry);
}

function listRules({ rules, sightings }: Climb, failure: Failure | undefined): ListedRule[] {
  const fallAt = rules.findIndex(({ name }) => name === failure?.rule.name);
  const hasFallen = fallAt >= 0;
  const rowResult = (index: number): Result => {
    if (!hasFallen || index < fallAt) return "holds";
    return index === fallAt ? "broken" : "untested";
  };
  // One run can break these two, but only all runs can show that they hold.
  const resultOf = (isBroken: boolean, isInDoubt: boolean): Result => {
    if (isBroken) return "broken";
    return isInDoubt ? "untested" : "holds";
  };
  const hasBadLayout = sightings.badLayout !== undefined || sightings.layoutFindings.size > 0;
  return [
    ...rules.map((rule, index) => listed(rule, rowResult(index))),
    listed(CLEAN_EXIT, resultOf(sightings.badExit !== undefined, hasFallen)),
    listed(LAYOUT, resultOf(hasBadLayout, hasFallen || sightings.isLayoutInDoubt)),
  ];
}

function listed({ name, brief }: Rule, result: Result): ListedRule {
  return { name, brief, result };
}
