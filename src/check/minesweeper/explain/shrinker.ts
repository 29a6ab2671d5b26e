// Makes an input smaller, step by step. It knows nothing of solutions, and only asks whether a smaller one still fails.
import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { type Rows, widthOf } from "../../../minesweeper/rule.js";
import { countMines, type Fields, inputText } from "../run/fields.js";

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
    // A fault such as a wrong heading shows on a single safe square, and one try finds that.
    const isOneSquareEnough = await this.attempt([["."]]);
    if (!isOneSquareEnough) await this.attempt(this.input.map(() => ["."]));

    // With a row less, a field may no longer be needed. So both are tried again until nothing changes.
    let before: Fields;
    do {
      before = this.input;
      await this.narrow([FIELDS]);
      await this.narrow(this.input.flatMap((_, index) => axesOfField(index)));
    } while (this.input !== before);
    return !this.tester.isSpent();
  }

  /**
   * Tries to remove all, then halves, then quarters, down to single ones. After a success, it tries larger parts
   * again.
   */
  private async narrow(axes: Axis[]): Promise<void> {
    let parts = 1;
    while (!this.tester.isSpent()) {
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
