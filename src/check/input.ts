import { linesOfField, TERMINATOR } from "../minesweeper/generate.js";
import { annotate, type Rows } from "../minesweeper/rule.js";

/** The fields that a solution gets in one run. */
export type Input = readonly Rows[];

export function widthOf(rows: Rows): number {
  return rows[0]?.length ?? 0;
}

export function inputText(input: Input): string {
  return `${[...input.flatMap(linesOfField), TERMINATOR].join("\n")}\n`;
}

export function expectedOutput(input: Input): string {
  return input.map((rows, index) => `Field #${index + 1}:\n${annotate(rows).join("\n")}\n`).join("\n");
}
