import { type Input, type Rows, widthOf } from "./input.js";

/** One thing that an input, or a field of it, can have fewer of. */
export interface Axis<Whole = Input> {
  /** How many must stay. */
  least: number;
  count(whole: Whole): number;
  without(whole: Whole, from: number, to: number): Whole;
}

export const FIELDS: Axis = {
  least: 1,
  count: (input) => input.length,
  without: (input, from, to) => input.toSpliced(from, to - from),
};

const ROWS: Axis<Rows> = {
  least: 1,
  count: (rows) => rows.length,
  without: (rows, from, to) => rows.toSpliced(from, to - from),
};

const COLUMNS: Axis<Rows> = {
  least: 1,
  count: widthOf,
  without: (rows, from, to) => rows.map((row) => row.slice(0, from) + row.slice(to)),
};

const MINES: Axis<Rows> = {
  least: 0,
  count: (rows) => rows.join("").replaceAll(".", "").length,
  without(rows, from, to) {
    let mine = -1;
    return rows.map((row) => row.replaceAll("*", () => (++mine >= from && mine < to ? "." : "*")));
  },
};

export function axesOfField(index: number): Axis[] {
  return [ROWS, COLUMNS, MINES].map(({ least, count, without }) => ({
    least,
    count: (input) => count(input[index] ?? []),
    without: (input, from, to) => input.map((rows, at) => (at === index ? without(rows, from, to) : rows)),
  }));
}
