// The three columns of a report: the input, the right output and the solution's, with the first difference marked.
import { widthOf } from "../../../minesweeper/rule.js";
import type { Paint } from "../../../text/page.js";
import { plural } from "../../../text/wording.js";
import type { Trial } from "../judge/trial.js";
import { isHeading, type Piece, piecesOf } from "../read/pieces.js";
import type { Fields } from "../run/fields.js";
import { type Excerpt, excerpt, type Pane, type Place, signForSpace, WIDTH } from "./excerpt.js";

const GAP = 4;
const LINES_SIDE_BY_SIDE = 14;
const LINES_STACKED = 5;

/** Shows all three around the first difference, side by side if they fit. The legend helps to read them. */
export function columnsOf(trial: Trial, isLoose: boolean, paint: Paint) {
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

function panesOf(trial: Trial, difference: Difference | undefined): Pane[] {
  const { input, expected, actual, ending, rows, solved } = trial;
  const start = { line: 0, column: 0 };
  const { inExpected, inActual } = difference ?? { inExpected: start, inActual: start };
  const isMarked = difference !== undefined;
  // The input has dimensions where the output has a heading, and a row where that has a row. It has no empty lines.
  const inputLine = expected.split("\n", inExpected.line).filter((line) => line !== "").length;
  // With no wrong row to mark, how the output ends may tell the most.
  const keepsEnd = !difference || ending.by !== "exit" || rows.length < solved.flat().length;
  const printed = ending.by === "output-limit" ? withoutCutLine(actual) : actual;
  return [
    { title: "input", text: input, focus: { ...inExpected, line: inputLine }, keepsMines: true },
    { title: "expected", text: expected, focus: inExpected, isMarked },
    { title: "your output", text: printed, focus: inActual, isMarked, keepsEnd },
  ];
}

/** Endless output was cut off somewhere in a line. That line is left out, unless it is the only one. */
function withoutCutLine(output: string): string {
  return output.includes("\n") ? output.slice(0, output.lastIndexOf("\n") + 1) : output;
}

function widestLine({ lines }: Excerpt): number {
  return Math.max(...lines.map((line) => line.length));
}

/** The title is bold, and the marks "^" and "<" are red. */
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

interface Difference {
  inExpected: Place;
  inActual: Place;
}

/** If a row is wrong, that is marked, even where a wrong heading stands above it. */
function firstDifference(trial: Trial, isLoose: boolean): Difference | undefined {
  if (trial.actual === "" || trial.textVerdict === "accepted") return undefined;
  const wanted = piecesOf(trial.expected).filter(({ text }) => text !== "");
  return inRows(trial, wanted) ?? (isLoose ? inHeadingsAndRows(trial, wanted) : inText(trial));
}

function inRows({ rows }: Trial, wanted: Piece[]): Difference | undefined {
  const wantedRows = wanted.filter((piece) => !isHeading(piece));
  // With a row missing, the others cannot be paired.
  if (rows.length < wantedRows.length) return undefined;
  const wrong = rows.findIndex(({ cells }, index) => cells !== wantedRows[index]?.text);
  return between(wantedRows[wrong], rows[wrong]?.piece);
}

function inHeadingsAndRows({ rows, pieces }: Trial, wanted: Piece[]): Difference | undefined {
  const allRows = new Set(rows.map(({ piece }) => piece));
  const isRow = (piece: Piece | undefined) => piece !== undefined && allRows.has(piece);
  const rowsAndHeadings = pieces.filter((piece) => isRow(piece) || isHeading(piece));
  // A heading that no row follows is a prompt.
  const seen = rowsAndHeadings.filter((piece, index) => isRow(piece) || isRow(rowsAndHeadings[index + 1]));
  const wrong = seen.findIndex(({ text }, index) => text.trim() !== wanted[index]?.text);
  return between(wanted[wrong], seen[wrong]);
}

function inText({ expected, actual }: Trial): Difference {
  const shared = expected.slice(0, sharedLength(expected, actual));
  const place = { line: shared.split("\n").length - 1, column: shared.length - shared.lastIndexOf("\n") - 1 };
  return { inExpected: place, inActual: place };
}

function between(wanted: Piece | undefined, seen: Piece | undefined): Difference | undefined {
  if (!wanted || !seen) return undefined;
  // In " 1*" for "01*", the space stands for a cell. In " 01*", it is only an indent.
  const indent = seen.text.length === wanted.text.length ? 0 : seen.text.search(/\S|$/);
  const column = sharedLength(wanted.text, seen.text.slice(indent));
  return {
    inExpected: { line: wanted.line, column },
    inActual: { line: seen.line, column: (seen.column ?? 0) + indent + column },
  };
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
