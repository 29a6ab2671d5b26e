// The rule of Minesweeper. `field.ts` gets the same counts faster.

export const MINE = "*";
export const SAFE = ".";

/** The most rows or columns: the kata's, and the most that `--max-size` allows. */
export const DEFAULT_MAX_SIZE = 100;
export const LARGEST_MAX_SIZE = 10_000;

export type Rows = readonly string[];

export function widthOf([firstRow = ""]: Rows): number {
  return firstRow.length;
}

/** Replaces each safe square with the number of mines around it. */
export function annotate(rows: Rows): string[] {
  return rows.map((row, y) =>
    [...row].map((square, x) => (square === MINE ? MINE : minesAround(rows, y, x))).join(""),
  );
}

/** The square in the middle is safe, and past an edge there is nothing, so neither adds to the count. */
function minesAround(rows: Rows, y: number, x: number): number {
  let mines = 0;
  for (const down of [-1, 0, 1]) {
    for (const right of [-1, 0, 1]) {
      if (rows[y + down]?.[x + right] === MINE) mines++;
    }
  }
  return mines;
}
