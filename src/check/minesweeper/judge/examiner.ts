import { crop, type Fields, inputText, solve } from "../run/fields.js";
import type { Run, Task } from "../run/solution.js";
import { Sightings } from "./sightings.js";
import { judge, type Trial } from "./trial.js";

/** Room for stray prints, and for a dialogue's prompts after each line, on top of ten times the input. */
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

/** Gives fields to a solution, and judges what comes back. */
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

  /** A run that is held against nobody. The fields are cropped to `--max-size`. */
  async experiment(uncropped: Fields, change?: Change): Promise<Trial> {
    const { timeoutMs, maxSize, isLoose } = this.settings;
    const fields = crop(uncropped, maxSize);
    const text = inputText(fields);
    const lines = fields.flat().length + fields.length;
    const mostBytes = SPARE_BYTES + SPARE_BYTES_A_LINE * lines + 10 * text.length;
    const task = { input: text, mostBytes, timeoutMs, ...change?.(fields) };
    const run = await this.world.run(task);
    return judge(
      { fields, solved: solve(fields), input: task.input },
      run,
      isLoose,
      this.sightings.decorations,
    );
  }

  /** Gives a function that says whether `ms` have been spent from now on, by the solution or by `kata`. */
  budget(ms: number): () => boolean {
    const end = this.world.nowMs() + ms;
    return () => this.world.nowMs() > end;
  }
}
