// `kata minesweeper check`: climb the rules, and explain the first that is broken.
import { readFileSync } from "node:fs";
import { isBinary } from "../locate.js";
import type { ListedRule, Result } from "../rule-list.js";
import type { Build } from "./explain/advice.js";
import { type CheckSoFar, explain, explainInvalidLines, type Failure } from "./explain/explain.js";
import { type Breach, type Climb, climb } from "./judge/climb.js";
import { Examiner, type JudgeSettings, type World } from "./judge/examiner.js";
import { fitsInvalidLines, tryInvalidLines } from "./judge/invalid-input.js";
import {
  ANY_FIELD,
  CLEAN_EXIT,
  INVALID_INPUT,
  type InputSettings,
  LAYOUT,
  type Rule,
} from "./judge/rules.js";
import type { Sightings } from "./judge/sightings.js";
import { withFilesAside } from "./run/files.js";
import { runSolution, type Solution } from "./run/solution.js";

export interface MinesweeperCheck extends Solution, InputSettings, JudgeSettings {
  isDialogue: boolean;
  onProgress(text: string): void;
}

export interface CheckedSolution {
  seed: number;
  /** How many inputs were tried, shrinking aside. */
  runs: number;
  rules: ListedRule[];
  /** What is wrong with the first rule that is broken. */
  failure: Failure | undefined;
  /** What a run with right rows printed there. */
  stderr: string;
}

export function checkMinesweeper(check: MinesweeperCheck): Promise<CheckedSolution> {
  return withFilesAside(check, (files) =>
    checkIn(check, buildOf(check), {
      run: (task) => runSolution({ ...check, files }, task),
      nowMs: () => performance.now(),
    }),
  );
}

/** A binary with arguments, as in `python3 mine.py`, is taken for an interpreter. */
function buildOf({ command, path }: Solution): Build {
  if (command.length > 1 || !isBinary(path)) return "interpreted";
  return readFileSync(path).includes("__asan_init") ? "sanitized" : "compiled";
}

/** The check itself. It reaches the solution and the clock only through `world`. */
export async function checkIn(check: MinesweeperCheck, build: Build, world: World): Promise<CheckedSolution> {
  const examiner = new Examiner(world, check);
  const { sightings } = examiner;
  const climbed = await climb(examiner, check, check.onProgress);
  const hasInvalidInput = check.isDialogue && fitsInvalidLines(check.maxSize);
  const invalid =
    hasInvalidInput && !firstBreach(climbed, sightings)
      ? await tryInvalidLines(examiner, check.onProgress)
      : undefined;
  const failure = await explainFirstBreach({ ...check, build, examiner, climbed });
  const invalidFailure = explainInvalidLines(invalid?.lines ?? []);

  const rules = listRules(climbed, sightings, failure);
  if (hasInvalidInput) {
    rules.push(listed(INVALID_INPUT, failure ? "untested" : resultOf(invalidFailure !== undefined, false)));
  }
  const runs = climbed.runs + (invalid?.runs ?? 0);
  return { seed: check.seed, runs, rules, failure: failure ?? invalidFailure, stderr: sightings.stderr };
}

function firstBreach({ fall }: Climb, { wrongRows, badExit, badLayout }: Sightings): Breach | undefined {
  if (fall) return fall;
  if (wrongRows) return { rule: ANY_FIELD, trial: wrongRows };
  if (badExit) return { rule: CLEAN_EXIT, trial: badExit };
  return badLayout && { rule: LAYOUT, trial: badLayout };
}

async function explainFirstBreach(check: CheckSoFar): Promise<Failure | undefined> {
  const findBreach = () => firstBreach(check.climbed, check.examiner.sightings);
  const breach = findBreach();
  if (!breach) return undefined;
  // A run that is made to explain one fault may break an earlier rule. That one is then explained instead.
  const isOutranked = () => findBreach()?.trial !== breach.trial;
  const failure = await explain(breach, check, isOutranked);
  return isOutranked() ? explainFirstBreach(check) : failure;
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
