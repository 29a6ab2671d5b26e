// The three columns of a report: the input, the right output, and the solution's.

import { widthOf } from "../../../minesweeper/rule.js";
import type { Paint } from "../../../text/page.js";
import { plural } from "../../../text/wording.js";
import type { Trial } from "../judge/trial.js";
import type { Fields } from "../run/fields.js";
import { type Excerpt, excerpt, type Pane, signForSpace, WIDTH } from "./excerpt.js";
import { type Difference, firstDifference } from "./first-difference.js";

const GAP = 4;
const LINES_SIDE_BY_SIDE = 14;
const LINES_STACKED = 5;

/** Shows all three around the first difference, side by side if they fit. The legend helps to read them. */
export function columnsOf(
  trial: Trial,
  isLoose: boolean,
  paint: Paint,
): { columns: string[]; legend: string[] } {
  const difference = firstDifference(trial, isLoose);
  const panes = panesOf(trial, difference);
  const tall = panes.map((pane) => excerpt(pane, LINES_SIDE_BY_SIDE));
  const fits = tall.map(widestLine).reduce((sum, width) => sum + GAP + width) <= WIDTH;
  const excerpts = fits ? tall : panes.map((pane) => excerpt(pane, LINES_STACKED));
  const lines = fits ? sideBySide(excerpts, paint) : stacked(excerpts, paint);

  const [input, expected] = excerpts;
  const space = signForSpace(trial.actual);
  const legend = lines.some((line) => line.includes(space)) ? [`A "${space}" stands for a space.`] : [];
  if (difference && expected?.isCut) {
    legend.push(
      `The mark is at line ${difference.inExpected.line + 1}, column ${difference.inExpected.column + 1} of the expected output.`,
    );
  }
  if (input?.isCut) legend.push(`The input has ${describeSize(trial.fields)}; --save FILE writes all of it.`);
  return { columns: lines.map((line) => `  ${line}`.trimEnd()), legend };
}

function panesOf(
  { input, expected, actual, ending, rows, solved }: Trial,
  difference: Difference | undefined,
): Pane[] {
  const start = { line: 0, column: 0 };
  const { inExpected, inActual } = difference ?? { inExpected: start, inActual: start };
  const isMarked = difference !== undefined;
  // The input has the same lines as the output, less the empty ones.
  const inputLine = expected.split("\n", inExpected.line).filter((line) => line !== "").length;
  // With no wrong row to mark, how the output ends may tell the most.
  const keepsEnd = !difference || ending.by !== "exit" || rows.length < solved.flat().length;
  // Endless output was cut off somewhere in a line.
  const printed =
    ending.by === "output-limit" ? actual.slice(0, actual.lastIndexOf("\n") + 1) || actual : actual;
  return [
    { title: "input", text: input, focus: { ...inExpected, line: inputLine }, keepsMines: true },
    { title: "expected", text: expected, focus: inExpected, isMarked },
    { title: "your output", text: printed, focus: inActual, isMarked, keepsEnd },
  ];
}

function widestLine({ lines }: Excerpt): number {
  return Math.max(...lines.map((line) => line.length));
}

function paintLine(line: string, row: number, paint: Paint): string {
  if (row === 0) return paint("bold", line);
  return line.replace(/(?<=^ *)\^$|(?<= )<$/, (mark) => paint("red", mark));
}

function sideBySide(excerpts: Excerpt[], paint: Paint): string[] {
  const cell = (column: Excerpt, row: number) => {
    const line = column.lines[row] ?? "";
    return paintLine(line, row, paint) + " ".repeat(widestLine(column) - line.length + GAP);
  };
  const height = Math.max(...excerpts.map(({ lines }) => lines.length));
  return Array.from({ length: height }, (_, row) => excerpts.map((column) => cell(column, row)).join(""));
}

function stacked(excerpts: Excerpt[], paint: Paint): string[] {
  return excerpts
    .flatMap(({ lines }) => ["", ...lines.map((line, row) => paintLine(line, row, paint))])
    .slice(1);
}

function describeSize(fields: Fields): string {
  const sizes = fields.slice(0, 3).map((rows) => `${rows.length}×${widthOf(rows)}`);
  return `${plural(fields.length, "field")} (${sizes.join(", ")}${fields.length > 3 ? ", …" : ""})`;
}
