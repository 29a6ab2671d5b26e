// The fields of one run: their text, their right output, and ways to make them.
import { Field } from "../../../minesweeper/field.js";
import { drawField, linesOfField, linesOfRandomField, TERMINATOR } from "../../../minesweeper/generate.js";
import { DEFAULT_MAX_SIZE, MINE, type Rows, widthOf } from "../../../minesweeper/rule.js";
import type { Random } from "../../../random/seeded.js";

export type Fields = readonly Rows[];

export const SAMPLE: Fields = [
  ["*...", "....", ".*..", "...."],
  ["**...", ".....", ".*..."],
];

/** Mines on the edges and inside, in no symmetry. An experiment that passed by luck does not pass on this. */
export const MIXED: Fields = [["*..*.", "..*..", "*...*", ".**..", "...**"]];

/** This many fields overflow an array of 1,000 or 1,024. */
const TINY_FIELDS = 1100;
const MOST_RANDOM_FIELDS = 8;

export function inputText(fields: Fields): string {
  return `${[...fields.flatMap(linesOfField), TERMINATOR].join("\n")}\n`;
}

/** `solved` holds the rows of each field with their counts. */
export function outputText(solved: Fields): string {
  return solved.map((rows, index) => `Field #${index + 1}:\n${rows.join("\n")}\n`).join("\n");
}

export function solve(fields: Fields): Fields {
  return fields.map((rows) => {
    const field = new Field(rows.length, widthOf(rows));
    for (const row of rows) field.addRow(row);
    return field.counts();
  });
}

/** Adds safe squares below and to the right, until it is a square with at least this side. */
export function padToSquare(rows: Rows, leastSide = 0): Rows {
  const side = Math.max(leastSide, rows.length, widthOf(rows));
  return drawField(side, side, (y, x) => rows[y]?.[x] === MINE);
}

export function crop(fields: Fields, side: number): Fields {
  return fields.map((rows) => rows.slice(0, side).map((row) => row.slice(0, side)));
}

export function longestSide(fields: Fields): number {
  return fields.reduce((longest, rows) => Math.max(longest, rows.length, widthOf(rows)), 0);
}

export function countMines(rows: Rows): number {
  return rows.join("").split(MINE).length - 1;
}

export function tinyFields(random: Random): Fields {
  return Array.from({ length: TINY_FIELDS }, () => randomField(3, random));
}

export function* randomInputs(count: number, random: Random): Generator<Fields> {
  // Half of the fields are kept small. If all sides were drawn from 1 to 100, nearly all fields would be large.
  const field = () => randomField(random.fraction() < 0.5 ? 10 : DEFAULT_MAX_SIZE, random);
  for (let made = 0; made < count; made++) {
    yield Array.from({ length: random.integer(1, MOST_RANDOM_FIELDS) }, field);
  }
}

function randomField(most: number, random: Random): Rows {
  const sides = { least: 1, most };
  const [, ...rows] = linesOfRandomField({ rows: sides, columns: sides, density: random.fraction() }, random);
  return rows;
}
