// Ways to count wrongly. Each model prints what a solution with that mistake would.
import { annotate, MINE, type Rows, widthOf } from "../../../../minesweeper/rule.js";

export type Model = (rows: Rows) => string[];

/** Where a neighbour lies, seen from the square that counts it. */
export const DIRECTIONS = [
  { down: -1, right: -1, name: "above left" },
  { down: -1, right: 0, name: "above" },
  { down: -1, right: 1, name: "above right" },
  { down: 0, right: -1, name: "left" },
  { down: 0, right: 1, name: "right" },
  { down: 1, right: -1, name: "below left" },
  { down: 1, right: 0, name: "below" },
  { down: 1, right: 1, name: "below right" },
];

/** What a solution finds at a place, which may lie outside the field. */
type Look = (rows: Rows, y: number, x: number) => string | undefined;

const within: Look = (rows, y, x) => rows[y]?.[x];

/** Counts a mine in each of these directions, as `look` sees it. A direction may be listed twice. */
export function counting(directions: typeof DIRECTIONS, look = within): Model {
  const count = (rows: Rows, y: number, x: number) =>
    directions.filter(({ down, right }) => look(rows, y + down, x + right) === MINE).length;
  return (rows) =>
    rows.map((row, y) => [...row].map((cell, x) => (cell === MINE ? cell : count(rows, y, x))).join(""));
}

export const SIDES_ONLY = counting(DIRECTIONS.filter(({ down, right }) => down === 0 || right === 0));

// A solution may keep all rows in one array. The square left of column 0 is then the last of the row above.
const flatIndex = (rows: Rows, y: number, x: number) => y * widthOf(rows) + x;
const flatCell: Look = (rows, y, x) => {
  const index = flatIndex(rows, y, x);
  return rows[Math.floor(index / widthOf(rows))]?.[index % widthOf(rows)];
};

const NEGATIVE_INDEX = "An index may be -1, which gives the last item in some languages.";
const FLAT = {
  mistake: "the end of one row touches the start of the next",
  cause: "The field may be kept in one flat array, with a test of the index but none of the column.",
};

/** Each way to step past an edge. `at(-1)` gives the last item, as an index of -1 does in Python. */
export const WRAPS: { look: Look; mistake: string; cause: string }[] = [
  {
    look: (rows, y, x) => rows.at(y % rows.length)?.at(x % widthOf(rows)),
    mistake: "neighbours past any edge are taken from the opposite one",
    cause: "An index may be taken modulo the size. Past an edge there is nothing.",
  },
  {
    look: (rows, y, x) => rows.at(y)?.at(x),
    mistake: "neighbours past the top and the left edge are taken from the opposite ones",
    cause: NEGATIVE_INDEX,
  },
  {
    look: (rows, y, x) => rows[y % rows.length]?.[x < 0 ? x : x % widthOf(rows)],
    mistake: "a mine on the top or the left edge adds to squares on the opposite one",
    cause: NEGATIVE_INDEX,
  },
  { look: flatCell, ...FLAT },
  // The same, where a negative index counts from the end.
  { look: (rows, y, x) => flatCell(rows, flatIndex(rows, y, x) < 0 ? y + rows.length : y, x), ...FLAT },
];

export function zerosAs(character: string): Model {
  return (rows) => annotate(rows).map((row) => row.replaceAll("0", character));
}
