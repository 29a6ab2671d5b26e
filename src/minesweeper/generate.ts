import type { Random } from "../random/seeded.js";
import { DEFAULT_MAX_SIZE as MOST, type Rows } from "./rule.js";

export type Range = { least: number; most: number };

interface Shape {
  rows: Range;
  columns: Range;
  /** The chance that a square is a mine. */
  density: number;
}

export const TERMINATOR = "0 0";

export function linesOfField(rows: Rows): string[] {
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

function draw(height: number, width: number, isMine: (row: number, column: number) => boolean): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => (isMine(row, column) ? "*" : ".")).join(""),
  );
}

function withCornerMines(height: number, width: number): string[] {
  return draw(height, width, (row, column) => row % (height - 1) === 0 && column % (width - 1) === 0);
}

/** A 3×3 field whose middle square counts `count` mines. */
function withMinesAround(count: number): string[] {
  const around = "*".repeat(count).padEnd(8, ".");
  return [around.slice(0, 3), `${around[3]}.${around[4]}`, around.slice(5)];
}

/** Fields that break solutions. Their order is part of the test: what one leaves behind shows in the next. */
export function edgeCases(): string[][] {
  const scattered = (row: number, column: number) => (row * 7 + column * column) % 11 < 3;
  return [
    draw(MOST, MOST, scattered),
    withCornerMines(MOST, MOST),
    draw(12, 12, () => true),
    draw(5, 5, () => false),
    draw(1, MOST, scattered),
    draw(MOST, 1, scattered),
    ["*"],
    ["."],
    withCornerMines(3, 10),
    withCornerMines(10, 3),
    ...Array.from({ length: 9 }, (_, count) => withMinesAround(8 - count)),
  ];
}
