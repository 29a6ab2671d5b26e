// `kata minesweeper check`: climb the rules, and explain the first that is broken.
import { readFileSync } from "node:fs";
import { isBinary } from "../locate.js";
import type { Build, Program } from "../program.js";
import type { ListedRule } from "../report.js";
import { explainFirstBreach, explainInvalidLines, type Failure } from "./explain/explain.js";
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
  const hasInvalidInput = check.isDialogue && fitsInvalidLines(check.maxSize);
  const isTried = hasInvalidInput && !firstBreach(climbed, sightings);
  const invalid = isTried ? await tryInvalidLines(examiner, check) : { runs: 0, lines: [] };
  const earlier = await explainFirstBreach({ ...check, build, examiner, climbed });
  const failure = earlier ?? explainInvalidLines(invalid.lines, build);

  const rules = resultsOf(climbed, sightings, failure?.rule);
  if (hasInvalidInput) rules.push(listed(INVALID_INPUT, failure !== earlier, earlier !== undefined));
  return { seed: check.seed, runs: climbed.runs + invalid.runs, rules, failure, stderr: sightings.stderr };
}
