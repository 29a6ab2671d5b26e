// Finds a small input that fails in the same way as a large one.
import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { type Rows, widthOf } from "../../../minesweeper/rule.js";
import { isCleanExit } from "../../verdict.js";
import type { Breach } from "../judge/climb.js";
import { kindOfResult, type Trial } from "../judge/trial.js";
import { countMines, type Fields, inputText } from "../run/fields.js";
import type { CheckSoFar, Failure } from "./explain.js";
import { faultOfRows } from "./wrong-rows.js";

/** Shrinking stops after this long, but not before so many tries. A try that times out counts as several. */
const SHRINKING_MS = 6000;
const LEAST_TRIES = 24;
const TRIES_IN_A_TIMEOUT = 8;

export async function shrink(
  { rule, trial: first }: Breach,
  { examiner, signal, onProgress }: CheckSoFar,
  isOutranked: () => boolean,
): Promise<{ shown: Trial; shrinking: Failure["shrinking"] }> {
  const isTimeSpent = examiner.budget(SHRINKING_MS);
  const way = wayOfFailing(first);
  let shown = first;
  let tries = 0;
  const isComplete = await new Shrinker(first.fields, {
    signal,
    isSpent: () => isOutranked() || (tries >= LEAST_TRIES && isTimeSpent()),
    async stillFails(fields) {
      if (rule.keeps && !rule.keeps(fields, first.fields)) return false;
      onProgress(`looking for a smaller input than ${shown.input.length} characters`);
      const trial = await examiner.examine(fields);
      tries += trial.verdict === "time-limit" ? TRIES_IN_A_TIMEOUT : 1;
      if (wayOfFailing(trial) === way) shown = trial;
      return shown === trial;
    },
  }).run();
  if (tries === 0) return { shown, shrinking: "none" };
  return { shown, shrinking: isComplete ? "complete" : "cut-short" };
}

/** Two runs fail in the same way if this is the same. */
function wayOfFailing(trial: Trial): string {
  const { ending, hasRightRows } = trial;
  if (ending.by !== "exit" || (isCleanExit(ending) && hasRightRows)) return kindOfResult(trial);
  return `${kindOfResult(trial)}, ${isCleanExit(ending) ? faultOfRows(trial) : (ending.signal ?? ending.status)}`;
}

/** One thing that an input, or a field of it, can have fewer of. */
interface Axis<Whole = Fields> {
  /** How many must stay. */
  least: number;
  count(whole: Whole): number;
  without(whole: Whole, from: number, to: number): Whole;
}

function itemsOfList<Item>(): Axis<readonly Item[]> {
  return {
    least: 1,
    count: (items) => items.length,
    without: (items, from, to) => items.toSpliced(from, to - from),
  };
}

const FIELDS: Axis = itemsOfList();

const ROWS: Axis<Rows> = itemsOfList();

const COLUMNS: Axis<Rows> = {
  least: 1,
  count: widthOf,
  without: (rows, from, to) => rows.map((row) => row.slice(0, from) + row.slice(to)),
};

const MINES: Axis<Rows> = {
  least: 0,
  count: countMines,
  without(rows, from, to) {
    let minesBefore = 0;
    const keepOrClear = () => {
      const index = minesBefore++;
      return index >= from && index < to ? "." : "*";
    };
    return rows.map((row) => row.replaceAll("*", keepOrClear));
  },
};

function axesOfField(index: number): Axis[] {
  return [ROWS, COLUMNS, MINES].map(({ least, count, without }) => ({
    least,
    count: (input) => count(input[index] ?? []),
    without: (input, from, to) => input.map((rows, at) => (at === index ? without(rows, from, to) : rows)),
  }));
}

interface Tester {
  signal?: AbortSignal;
  stillFails(input: Fields): Promise<boolean>;
  /** True once no more effort may be spent. */
  isSpent(): boolean;
}

/** Removes fields, rows, columns and mines while the input still fails: big steps first, as each costs a run. */
export class Shrinker {
  private readonly tried = new Set<string>();

  constructor(
    private input: Fields,
    private readonly tester: Tester,
  ) {
    this.tried.add(digestOf(input));
  }

  /** True if it went on until no single removal still fails. */
  async run(): Promise<boolean> {
    if (this.input.length === 0) return true;
    // Many faults need no mine and no size at all, and one try shows that.
    const isOneSquareEnough = await this.attempt([["."]]);
    if (!isOneSquareEnough) await this.attempt(this.input.map(() => ["."]));
    for (let before: Fields | undefined; before !== this.input; ) {
      before = this.input;
      await this.narrow([FIELDS]);
      await this.narrow(this.input.flatMap((_, index) => axesOfField(index)));
    }
    return !this.tester.isSpent();
  }

  /** Tries to remove all, then halves, then quarters, down to single ones. A success starts over. */
  private async narrow(axes: Axis[]): Promise<void> {
    for (let parts = 1; !this.tester.isSpent(); ) {
      const before = this.input;
      for (const axis of axes) await this.removeParts(axis, parts);
      if (this.input !== before) parts = Math.max(1, parts / 2);
      else if (axes.some((axis) => axis.count(this.input) > parts)) parts *= 2;
      else return;
    }
  }

  /** From the back, so that a removal does not move what is still to be tried. */
  private async removeParts(axis: Axis, parts: number): Promise<void> {
    const size = Math.ceil(axis.count(this.input) / parts);
    for (let to = axis.count(this.input); to > 0 && !this.tester.isSpent(); to -= size) {
      const removable = Math.min(size, to, axis.count(this.input) - axis.least);
      if (removable > 0) await this.attempt(axis.without(this.input, to - removable, to));
    }
  }

  private async attempt(candidate: Fields): Promise<boolean> {
    // Many candidates in a row may need no run, and a signal must be heard all the same.
    await setImmediate(undefined, { signal: this.tester.signal });
    const digest = digestOf(candidate);
    if (this.tried.has(digest)) return false;
    this.tried.add(digest);
    if (!(await this.tester.stillFails(candidate))) return false;
    this.input = candidate;
    return true;
  }
}

function digestOf(input: Fields): string {
  return createHash("sha256").update(inputText(input)).digest("base64");
}
