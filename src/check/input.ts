import { printField } from "../minesweeper/batch.js";
import { Field } from "../minesweeper/field.js";
import { linesOfField, TERMINATOR } from "../minesweeper/generate.js";
import { Page } from "../text/page.js";

export type Rows = readonly string[];

/** The fields that a solution gets in one run. */
export type Input = readonly Rows[];

export function widthOf(rows: Rows): number {
  return rows[0]?.length ?? 0;
}

export function inputText(input: Input): string {
  return `${[...input.flatMap(linesOfField), TERMINATOR].join("\n")}\n`;
}

function fieldOf(rows: Rows): Field {
  const field = new Field(rows.length, widthOf(rows));
  for (const row of rows) field.addRow(row);
  return field;
}

export function countsOf(rows: Rows): string[] {
  return fieldOf(rows).counts();
}

export function expectedOutput(input: Input): string {
  const page = new Page();
  for (const [index, rows] of input.entries())
    printField({ number: index + 1, field: fieldOf(rows) }, page, index === 0);
  return new TextDecoder().decode(page.take());
}
