// `kata minesweeper check`: climb the rules, and explain the first that is broken.
import { readFileSync } from "node:fs";
import { isBinary } from "../locate.js";
import type { ListedRule, Result } from "../rule-list.js";
import { type Breach, type Climb, climb } from "./climb.js";
import { type Conditions, Examiner, type World } from "./examiner.js";
import type { Build } from "./explain/advice.js";
import { explain, type Inquiry } from "./explain/explain.js";
import { fitsInvalidLines, tryInvalidLines } from "./invalid-input.js";
import type { Failure } from "./notes.js";
import { ANY_FIELD, type Choices, CLEAN_EXIT, INVALID_INPUT, LAYOUT, type Rule } from "./rules.js";
import { withFilesAside } from "./run/files.js";
import { runSolution, type Solution } from "./run/solution.js";
import type { Sightings } from "./sightings.js";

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
  /** From a run whose rows were right. */
  stderr: string;
}

export function checkMinesweeper(check: Check): Promise<Outcome> {
  return withFilesAside(check, (files) =>
    checkIn(check, buildOf(check), {
      run: (task) => runSolution({ ...check, files }, task),
      nowMs: () => performance.now(),
    }),
  );
}

/** A binary with arguments is taken for an interpreter. */
function buildOf({ command, path }: Solution): Build {
  if (command.length > 1 || !isBinary(path)) return "interpreted";
  return readFileSync(path).includes("__asan_init") ? "sanitized" : "compiled";
}

/** The check itself. It reaches the solution and the clock only through `world`. */
export async function checkIn(check: Check, build: Build, world: World): Promise<Outcome> {
  const examiner = new Examiner(world, check);
  const { sightings } = examiner;
  const climbed = await climb(examiner, check, check.onProgress);
  const hasInvalidInput = check.isDialogue && fitsInvalidLines(check.maxSize);
  const invalid =
    hasInvalidInput && !firstBreach(climbed, sightings)
      ? await tryInvalidLines(examiner, check.onProgress)
      : undefined;
  const failure = await explainFirstBreach({ ...check, build, examiner, climbed });

  const rules = listRules(climbed, sightings, failure);
  if (hasInvalidInput) {
    rules.push(listed(INVALID_INPUT, failure ? "untested" : resultOf(invalid?.failure !== undefined, false)));
  }
  const runs = climbed.runs + (invalid?.runs ?? 0);
  return { seed: check.seed, runs, rules, failure: failure ?? invalid?.failure, stderr: sightings.stderr };
}

function firstBreach({ fall }: Climb, { wrongRows, badExit, badLayout }: Sightings): Breach | undefined {
  if (fall) return fall;
  if (wrongRows) return { rule: ANY_FIELD, trial: wrongRows };
  if (badExit) return { rule: CLEAN_EXIT, trial: badExit };
  return badLayout && { rule: LAYOUT, trial: badLayout };
}

async function explainFirstBreach(inquiry: Inquiry): Promise<Failure | undefined> {
  const findBreach = () => firstBreach(inquiry.climbed, inquiry.examiner.sightings);
  const breach = findBreach();
  if (!breach) return undefined;
  // The runs that explain one fault may meet a graver one.
  const isOutranked = () => findBreach()?.trial !== breach.trial;
  const failure = await explain(breach, inquiry, isOutranked);
  return isOutranked() ? explainFirstBreach(inquiry) : failure;
}

function listRules({ rules }: Climb, sightings: Sightings, failure: Failure | undefined): ListedRule[] {
  const fallAt = failure ? rules.indexOf(failure.rule) : -1;
  const hasFallen = fallAt >= 0;
  const hasBadLayout = sightings.badLayout !== undefined || sightings.layoutFaults.size > 0;
  return [
    ...rules.map((rule, index) => listed(rule, resultOf(index === fallAt, hasFallen && index > fallAt))),
    // One run can break these two, but only all runs can show that they hold.
    listed(CLEAN_EXIT, resultOf(sightings.badExit !== undefined, hasFallen)),
    listed(LAYOUT, resultOf(hasBadLayout, hasFallen || sightings.isLayoutInDoubt)),
  ];
}

function resultOf(isBroken: boolean, isInDoubt: boolean): Result {
  if (isBroken) return "broken";
  return isInDoubt ? "untested" : "holds";
}

function listed({ name, brief }: Rule, result: Result): ListedRule {
  return { name, brief, result };
}
