import type { Random } from "../random/seeded.js";
import { MINE, DEFAULT_MAX_SIZE as MOST, type Rows, SAFE, widthOf } from "./rule.js";

export type Range = { least: number; most: number };

interface Shape {
  rows: Range;
  columns: Range;
  /** The chance that a square is a mine. */
  density: number;
}

export const TERMINATOR = "0 0";

export function linesOfField(rows: Rows): string[] {
  return [`${rows.length} ${widthOf(rows)}`, ...rows];
}

/** The dimensions of a random field and then its rows, each made when it is asked for. */
export function* linesOfRandomField({ rows, columns, density }: Shape, random: Random): Generator<string> {
  const height = random.integer(rows.least, rows.most);
  const width = random.integer(columns.least, columns.most);
  yield `${height} ${width}`;
  for (let row = 0; row < height; row++) {
    let cells = "";
    while (cells.length < width) cells += random.fraction() < density ? MINE : SAFE;
    yield cells;
  }
}

export function drawField(
  height: number,
  width: number,
  isMine: (row: number, column: number) => boolean,
): string[] {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => (isMine(row, column) ? MINE : SAFE)).join(""),
  );
}

/** About a quarter of the squares, in no symmetry. */
export function isScattered(row: number, column: number): boolean {
  return (row * 7 + column * column) % 11 < 3;
}

function withCornerMines(height: number, width: number): string[] {
  return drawField(height, width, (row, column) => row % (height - 1) === 0 && column % (width - 1) === 0);
}

/** A 3×3 field whose middle square counts `count` mines. */
function withMinesAround(count: number): string[] {
  const around = MINE.repeat(count).padEnd(8, SAFE);
  return [around.slice(0, 3), `${around[3]}.${around[4]}`, around.slice(5)];
}

/** Fields that break solutions. What one leaves behind shows in the next. Users count on the order: add at the end. */
export function edgeCases(): string[][] {
  const fromEdge = (index: number) => Math.min(index, MOST - 1 - index);
  return [
    drawField(MOST, MOST, isScattered),
    withCornerMines(MOST, MOST),
    drawField(12, 12, () => true),
    drawField(5, 5, () => false),
    drawField(1, MOST, isScattered),
    drawField(MOST, 1, isScattered),
    ["*"],
    ["."],
    withCornerMines(3, 10),
    withCornerMines(10, 3),
    ...Array.from({ length: 9 }, (_, count) => withMinesAround(8 - count)),
    drawField(MOST, MOST, () => true),
    drawField(MOST, MOST, () => false),
    // Each corner is safe, with mines on its three neighbours.
    drawField(MOST, MOST, (row, column) => Math.max(fromEdge(row), fromEdge(column)) === 1),
  ];
}
