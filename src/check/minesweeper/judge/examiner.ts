// Gives fields to a solution, judges what comes back, and remembers what the runs have shown.
import { SANITIZER_REPORT } from "../../crash.js";
import { isCleanExit } from "../../verdict.js";
import { crop, type Fields, inputText } from "../run/fields.js";
import type { Run, Task } from "../run/solution.js";
import { type LayoutFault, layoutFaultsOf } from "./layout.js";
import { endedNormally, judge, solves, type Trial } from "./trial.js";

/**
 * A run may print ten times its input, plus these: room for debugging lines, and for a prompt on each line of
 * input.
 */
const SPARE_BYTES = 2 ** 20;
const SPARE_BYTES_A_LINE = 1024;

export interface JudgeSettings {
  timeoutMs: number;
  maxSize: number;
  isLoose: boolean;
}

/** The solution and the clock. Tests hand in stand-ins for both. */
export interface World {
  run(task: Task): Promise<Run>;
  nowMs(): number;
}

/** How an experiment gives the fields in another way than a judge does. */
export type Change = (fields: Fields) => Partial<Task>;

export class Examiner {
  readonly sightings: Sightings;

  constructor(
    private readonly world: World,
    readonly settings: JudgeSettings,
  ) {
    this.sightings = new Sightings(settings.isLoose);
  }

  /** A run as a judge would make it. It may break a rule, so it is added to the sightings. */
  async examine(fields: Fields): Promise<Trial> {
    const trial = await this.experiment(fields);
    this.sightings.add(trial);
    return trial;
  }

  /** A run that breaks no rule, however it goes. The fields are cropped to `--max-size`. */
  async experiment(uncropped: Fields, change?: Change): Promise<Trial> {
    const { timeoutMs, maxSize, isLoose } = this.settings;
    const fields = crop(uncropped, maxSize);
    const text = inputText(fields);
    const lines = fields.flat().length + fields.length;
    const mostBytes = SPARE_BYTES + SPARE_BYTES_A_LINE * lines + 10 * text.length;
    const task = { input: text, mostBytes, timeoutMs, ...change?.(fields) };
    const run = await this.world.run(task);
    return judge(run, { fields, input: task.input, isLoose, knownDecorations: this.sightings.decorations });
  }

  /** Gives a function that says whether `ms` have been spent from now on, by the solution or by `kata`. */
  budget(ms: number): () => boolean {
    const end = this.world.nowMs() + ms;
    return () => this.world.nowMs() > end;
  }
}

/** What all the runs so far have shown, be they of the climb or made to explain a failure. */
export class Sightings {
  /** The first run with wrong rows, or past a limit. */
  wrongRows: Trial | undefined;
  /** The first run with right rows and a status other than 0. */
  badExit: Trial | undefined;
  /** The first of the runs with right rows whose layout is worst. */
  badLayout: Trial | undefined;
  /** True if a run had a wrong layout but also crashed. The crash may have spoilt the layout. */
  isLayoutInDoubt = false;
  /** Each fault, with how it first showed. */
  readonly layoutFaults = new Map<LayoutFault, { fact: string; input: string }>();
  /** The first stderr of a run with right rows. A sanitizer's report takes the place of any other text. */
  stderr = "";
  /** A line such as "*****" that has followed a field of 3×3 is a decoration after one of 5×5 too, and no row. */
  readonly decorations = new Set<string>();
  /** The length of the first input that was solved. */
  firstSolvedLength: number | undefined;

  constructor(private readonly isLoose: boolean) {}

  add(trial: Trial): void {
    for (const [fault, fact] of layoutFaultsOf(trial, this.isLoose)) {
      if (!this.layoutFaults.has(fault)) this.layoutFaults.set(fault, { fact, input: trial.input });
    }
    if (solves(trial)) this.addSolved(trial);
    else this.wrongRows ??= trial;
  }

  private addSolved(trial: Trial): void {
    const { stderr, ending, textVerdict } = trial;
    const isFirstOfSanitizer = SANITIZER_REPORT.test(stderr) && !SANITIZER_REPORT.test(this.stderr);
    if (this.stderr.trim() === "" || isFirstOfSanitizer) this.stderr = stderr;
    if (!isCleanExit(ending)) this.badExit ??= trial;
    this.firstSolvedLength ??= trial.input.length;
    for (const line of trial.decorations) this.decorations.add(line);
    if (textVerdict !== "accepted") this.addBadLayout(trial);
  }

  private addBadLayout(trial: Trial): void {
    // A wrong heading is a wrong answer, which is worse than the presentation error of an empty line too many.
    const isWorse = trial.textVerdict === "wrong-answer" && this.badLayout?.textVerdict !== "wrong-answer";
    if (!endedNormally(trial)) this.isLayoutInDoubt = true;
    else if (!this.badLayout || isWorse) this.badLayout = trial;
  }
}
