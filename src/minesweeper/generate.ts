import type { Random } from "../random/random.js";

export interface Range {
  least: number;
  most: number;
}

interface Shape {
  rows: Range;
  columns: Range;
  /** The chance that a square is a mine. */
  density: number;
}

export const TERMINATOR = "0 0";

export function linesOfField(rows: readonly string[]): string[] {
  return [`${rows.length} ${rows[0]?.length}`, ...rows];
}

/** The dimensions of a random field and then its rows, each made when it is asked for. */
export function* linesOfRandomField({ rows, columns, density }: Shape, random: Random): Generator<string> {
  const height = random.integer(rows.least, rows.most);
  const width = random.integer(columns.least, columns.most);
  yield `${height} ${width}`;
  for (let row = 0; row < height; row++) {
    let cells = "";
    while (cells.length < width) cells += random.fraction() < density ? "*" : ".";
    yield cells;
  }
}
