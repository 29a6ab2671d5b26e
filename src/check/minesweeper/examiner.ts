import { crop, type Fields, inputText, solve } from "./read/fields.js";
import { judge, type Trial } from "./read/trial.js";
import type { Run, Task } from "./run/solution.js";

/** Room for stray prints, and for a dialogue's prompts after each line, on top of ten times the input. */
const SPARE_BYTES = 2 ** 20;
const SPARE_BYTES_A_LINE = 1024;

export interface Conditions {
  timeoutMs: number;
  maxSize: number;
  isLoose: boolean;
}

/** Gives fields to a solution, and judges what comes back. Tests hand it a function in place of a process. */
export class Examiner {
  /** How long all runs so far took. It is the check's only clock. */
  spentMs = 0;

  constructor(
    private readonly run: (task: Task) => Promise<Run>,
    readonly conditions: Conditions,
  ) {}

  /** The fields are cropped to `--max-size`. An experiment may change how they are given. */
  async examine(uncropped: Fields, change?: (fields: Fields) => Partial<Task>): Promise<Trial> {
    const { timeoutMs, maxSize, isLoose } = this.conditions;
    const fields = crop(uncropped, maxSize);
    const text = inputText(fields);
    const lines = fields.flat().length + fields.length;
    const mostBytes = SPARE_BYTES + SPARE_BYTES_A_LINE * lines + 10 * text.length;
    const task = { input: text, mostBytes, timeoutMs, ...change?.(fields) };

    const running = this.run(task);
    // Solved while the solution runs.
    const solved = solve(fields);
    const run = await running;
    this.spentMs += run.ms;
    return judge({ fields, solved, input: task.input }, run, isLoose);
  }

  /** Gives a function that says whether the runs from now on have taken `ms`. */
  budget(ms: number): () => boolean {
    const end = this.spentMs + ms;
    return () => this.spentMs > end;
  }
}
