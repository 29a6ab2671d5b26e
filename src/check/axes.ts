import type { Rows } from "../minesweeper/rule.js";
import { type Input, widthOf } from "./input.js";

/** One thing that an input, or a field of it, can have fewer of. */
export interface Axis<Whole = Input> {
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

export const FIELDS: Axis = itemsOfList();

const ROWS: Axis<Rows> = itemsOfList();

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
