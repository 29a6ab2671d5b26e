// `kata minesweeper check`: try input after input, shrink the worst failure, and find out why it fails.
import { locate } from "../program.js";
import { isCleanExit } from "../verdict.js";
import { withFilesAside } from "./files.js";
import { findCause } from "./findings.js";
import { builtInInputs, crop, FIXED_INPUTS, type Fields } from "./inputs.js";
import { isSevere, type Judge, judgeOf, type Trial } from "./judge.js";
import { type Finding, layoutFindings, summarise } from "./layout.js";
import { Shrinker } from "./shrink.js";
import { type Run, runSolution, type Solution, type Task } from "./solution.js";

/** Shrinking stops after this long, or later, once a slow solution has had its least tries. */
const SHRINKING_MS = 6000;
const LEAST_TRIES = 24;
const TRIES_IN_A_TIMEOUT = 8;
const EXPERIMENTS_MS = 4000;

/** What `--loose-output` overlooks is no fault under it. */
const NOT_OVERLOOKED = ["field-numbers", "heading", "terminator-as-field", "spaced-cells"];

export interface Check extends Solution {
  ownInputs: readonly Fields[];
  seed: number;
  /** How many random inputs. */
  runs: number;
  maxSize: number;
  isLoose: boolean;
  onProgress(text: string): void;
}

export interface Failure {
  trial: Trial;
  /** `unrepeatable`: the second run gave another verdict. `cut-short`: the effort was spent. */
  shrinking: "complete" | "cut-short" | "unrepeatable";
  cause?: Finding | undefined;
  layout: Finding[];
}

export interface Outcome {
  seed: number;
  /** How many inputs were tried, shrinking aside. */
  runs: number;
  /** Whether `--loose-output` would have accepted them all. */
  isLooselyRight: boolean;
  failure?: Failure | undefined;
}

export function checkMinesweeper(check: Check): Promise<Outcome> {
  locate(String(check.command[0]));
  return withFilesAside(check, () => checkRuns(check, (task) => runSolution(check, task)));
}

/** The check itself. It starts no process and reads no clock: `run` does the one, and tells the other. */
export function checkRuns(check: Check, run: (task: Task) => Promise<Run>): Promise<Outcome> {
  return new Checker(check, run).run();
}

class Checker {
  /** The faults of layout that any run has shown. */
  private layout: Finding[] = [];
  private readonly judgeOnce: Judge;

  private spentMs = 0;

  constructor(
    private readonly check: Check,
    run: (task: Task) => Promise<Run>,
  ) {
    this.judgeOnce = judgeOf(run, check.isLoose);
  }

  async run(): Promise<Outcome> {
    const { seed, ownInputs, onProgress } = this.check;
    const total = ownInputs.length + FIXED_INPUTS + this.check.runs;
    let runs = 0;
    let isLooselyRight = true;
    let worst: Trial | undefined;
    for (const input of this.inputs()) {
      onProgress(`trying input ${++runs} of ${total}`);
      const trial = await this.judge(input);
      isLooselyRight &&= trial.isLooselyRight;
      if (trial.verdict === "accepted") continue;
      if (!worst || isSevere(trial)) worst = trial;
      if (isSevere(trial)) break;
    }
    return { seed, runs, isLooselyRight, failure: worst && (await this.investigate(worst)) };
  }

  private *inputs(): Generator<Fields> {
    yield* this.check.ownInputs;
    yield* builtInInputs(this.check.seed, this.check.runs);
  }

  private readonly judge: Judge = async (input, pause) => {
    const trial = await this.judgeOnce(crop(input, this.check.maxSize), pause);
    this.spentMs += trial.ms;
    const found = layoutFindings(trial).filter(
      ({ name }) => !this.check.isLoose || NOT_OVERLOOKED.includes(name),
    );
    this.layout.push(
      ...found.filter(({ sentence }) => !this.layout.some((seen) => seen.sentence === sentence)),
    );
    return trial;
  };

  private async investigate(first: Trial): Promise<Failure> {
    const { onProgress, maxSize, command } = this.check;
    onProgress("an input fails; trying it once more");
    if (!isSameVerdict(first, await this.judge(first.input)))
      return { trial: first, shrinking: "unrepeatable", layout: [] };

    const { shrunk, isComplete, worse } = await this.shrink(first);
    if (worse) return this.investigate(worse);

    onProgress("looking for the cause");
    const deadline = this.spentMs + EXPERIMENTS_MS;
    const evidence = {
      first,
      shrunk,
      judge: this.judge,
      maxSize,
      command,
      isSpent: () => this.spentMs > deadline,
    };
    const isLayoutAlone = !isSevere(first) && isCleanExit(first.ending);
    const cause = isLayoutAlone ? undefined : await findCause(evidence);
    const layout = await this.summariseLayout(shrunk);
    if (isLayoutAlone && layout.length === 0)
      layout.push({ name: "layout", sentence: "The text around the rows differs." });
    return { trial: shrunk, shrinking: isComplete ? "complete" : "cut-short", cause, layout };
  }

  private async summariseLayout({ ending }: Trial): Promise<Finding[]> {
    // Shrinking may have tried only rows of one cell, where spaces between cells cannot show.
    if (ending.by === "exit") await this.judge([["*.", ".."]]);
    return summarise(this.layout);
  }

  /** `worse` is a severe failure that turned up on the way, where all before were mild. */
  private async shrink(first: Trial) {
    const deadline = this.spentMs + SHRINKING_MS;
    let shrunk = first;
    let worse: Trial | undefined;
    let tries = 0;
    const isComplete = await new Shrinker(first.input, {
      isSpent: () => worse !== undefined || (tries >= LEAST_TRIES && this.spentMs > deadline),
      stillFails: async (input) => {
        this.check.onProgress(
          `looking for a smaller input than ${shrunk.input.flat().join("").length} cells`,
        );
        const trial = await this.judge(input);
        tries += trial.verdict === "time-limit" ? TRIES_IN_A_TIMEOUT : 1;
        if (isSevere(trial) && !isSevere(first)) worse ??= trial;
        if (!isSameVerdict(first, trial) || isSevere(trial) !== isSevere(first)) return false;
        shrunk = trial;
        return true;
      },
    }).run();
    return { shrunk, isComplete, worse };
  }
}

/** Which of the two limits an endless loop meets first is a matter of speed. */
function isSameVerdict(one: Trial, other: Trial): boolean {
  return one.verdict === other.verdict || (one.ending.by !== "exit" && other.ending.by !== "exit");
}
