/*
 * `kata minesweeper check`. Read `judge/rules.ts` first, and then this file. The check starts the solution (`run`),
 * finds the rows in its output (`read`), climbs the rules (`judge`), looks for the cause of the first that is
 * broken (`explain`), and prints the result (`report`).
 *
 * The words of this folder:
 *
 *   run         One start of the solution, on one input.
 *   piece       A line of its output, or a part of one: "Size? Field #1:" is two pieces.
 *   row         A piece that is taken for the cells of one row of a field.
 *   layout      All that stands around the rows: headings, empty lines and any other text.
 *   trial       A run that has been judged.
 *   climb       The runs on the inputs of the rules, in their order.
 *   fall        The run that ends the climb, since its rows are wrong.
 *   breach      A trial that broke a rule, with that rule.
 *   sightings   What all trials so far have shown.
 *   experiment  A run that only helps to find a cause, and so breaks no rule.
 *   finding     A kind of failure with a name, such as `no-diagonals`.
 */
import { readFileSync } from "node:fs";
import { isBinary } from "../locate.js";
import type { Build, Program } from "../program.js";
import type { ListedRule } from "../report.js";
import type { RuleResult } from "../verdict.js";
import { explainFirstBreach } from "./explain/explain.js";
import type { Failure } from "./explain/failure.js";
import { explainInvalidLines } from "./explain/invalid-lines.js";
import { climb, firstBreach, listed, resultsOf } from "./judge/climb.js";
import { Examiner, type JudgeSettings, type World } from "./judge/examiner.js";
import { fitsInvalidLines, tryInvalidLines } from "./judge/invalid-input.js";
import { INVALID_INPUT, type InputSettings } from "./judge/rules.js";
import { type FileNames, withFilesAside } from "./run/files.js";
import { runSolution } from "./run/solution.js";

export interface MinesweeperCheck extends Program, FileNames, InputSettings, JudgeSettings {
  isDialogue: boolean;
}

export interface CheckedSolution {
  seed: number;
  /** How many inputs were tried. The runs that explain a failure do not count. */
  runs: number;
  rules: ListedRule[];
  /** What is wrong with the first rule that is broken. */
  failure: Failure | undefined;
  /** The stderr of a run whose rows were right. */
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
function buildOf({ command, path }: Program): Build {
  if (command.length > 1 || !isBinary(path)) return "interpreted";
  return readFileSync(path).includes("__asan_init") ? "sanitized" : "compiled";
}

/** The check itself. It reaches the solution and the clock only through `world`. */
export async function checkIn(check: MinesweeperCheck, build: Build, world: World): Promise<CheckedSolution> {
  const examiner = new Examiner(world, check);
  const { sightings } = examiner;
  const climbed = await climb(examiner, check);
  const hasInvalidInputRule = check.isDialogue && fitsInvalidLines(check.maxSize);
  // Invalid lines are tried only on a solution that has broken no other rule.
  const triesInvalidLines = hasInvalidInputRule && !firstBreach(climbed, sightings);
  const invalid = triesInvalidLines ? await tryInvalidLines(examiner, check) : { runs: 0, mishandled: [] };
  const failure =
    (await explainFirstBreach({ ...check, build, examiner, climbed })) ??
    explainInvalidLines(invalid.mishandled);

  const rules = resultsOf(climbed, sightings, failure?.rule);
  if (hasInvalidInputRule) rules.push(listed(INVALID_INPUT, resultOfInvalidInput(failure)));
  return { seed: check.seed, runs: climbed.runs + invalid.runs, rules, failure, stderr: sightings.stderr };
}

function resultOfInvalidInput(failure: Failure | undefined): RuleResult {
  if (!failure) return "holds";
  return failure.rule === INVALID_INPUT ? "broken" : "untested";
}
