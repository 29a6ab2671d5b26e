// The three columns of a report: the input, the right output, and the solution's.
import type { Paint } from "../../text/page.js";
import { plural } from "../../text/wording.js";
import { type Excerpt, excerpt, type Pane, type Place, WIDTH } from "./excerpt.js";
import { type Fields, inputText, widthOf } from "./inputs.js";
import type { Trial } from "./judge.js";
import { ANY_HEADING, type Piece, piecesOf } from "./rows.js";

const GAP = 4;
const LINES_SIDE_BY_SIDE = 14;
const LINES_STACKED = 5;

/** Shows all three around the first difference, side by side if they fit. The notes help to read them. */
export function compare(
  trial: Trial,
  isLoose: boolean,
  paint: Paint,
): { columns: string[]; notes: string[] } {
  const difference = firstDifference(trial, isLoose);
  const panes = panesOf(trial, difference);
  const tall = panes.map((pane) => excerpt(pane, LINES_SIDE_BY_SIDE));
  const fits = tall.map(widestLine).reduce((sum, width) => sum + GAP + width) <= WIDTH;
  const excerpts = fits ? tall : panes.map((pane) => excerpt(pane, LINES_STACKED));
  const lines = fits ? sideBySide(excerpts, paint) : stacked(excerpts, paint);

  const [input, expected] = excerpts;
  const notes = lines.some((line) => line.includes("·")) ? ['A "·" stands for a space.'] : [];
  if (difference && expected?.isCut) {
    notes.push(
      `The mark is at line ${difference[0].line + 1}, column ${difference[0].column + 1} of the expected output.`,
    );
  }
  if (input?.isCut) notes.push(`The input has ${describeSize(trial.input)}; --save FILE writes all of it.`);
  return { columns: lines.map((line) => `  ${line}`.trimEnd()), notes };
}

/** Its place in the expected output and in the actual one. A wrong row comes before any fault of the layout. */
function firstDifference(trial: Trial, isLoose: boolean): [Place, Place] | undefined {
  const { expected, actual, rows } = trial;
  if (actual === "" || actual === expected) return undefined;
  const isHeading = ({ text }: Piece) => ANY_HEADING.test(text);
  const wanted = piecesOf(expected).filter(({ text }) => text !== "");
  const wantedRows = wanted.filter((piece) => !isHeading(piece));

  const wrong = rows.findIndex(({ cells }, index) => cells !== wantedRows[index]?.text);
  const inRows = placesOf(wantedRows[wrong], rows[wrong]?.piece);
  if (inRows && rows.length >= wantedRows.length) return inRows;

  if (isLoose) {
    const isRow = new Set(rows.map(({ piece }) => piece));
    const seen = trial.pieces.filter((piece) => isRow.has(piece) || isHeading(piece));
    const index = seen.findIndex(({ text }, at) => text.trim() !== wanted[at]?.text);
    return placesOf(wanted[index], seen[index]);
  }
  const lines = expected.slice(0, sharedStart(expected, actual)).split("\n");
  const place = { line: lines.length - 1, column: String(lines.at(-1)).length };
  return [place, place];
}

function placesOf(wanted: Piece | undefined, seen: Piece | undefined): [Place, Place] | undefined {
  if (!wanted || !seen) return undefined;
  const indent = seen.text.length === wanted.text.length ? 0 : seen.text.search(/\S|$/);
  const column = sharedStart(wanted.text, seen.text.slice(indent));
  return [
    { line: wanted.line, column },
    { line: seen.line, column: column + indent },
  ];
}

function sharedStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

function panesOf({ input, expected, actual }: Trial, difference: [Place, Place] | undefined): Pane[] {
  const start = { line: 0, column: 0 };
  const [inExpected, inActual] = difference ?? [start, start];
  const isMarked = difference !== undefined;
  // The input has the same lines as the output, less the empty ones.
  const inputLine = expected.split("\n", inExpected.line).filter((line) => line !== "").length;
  return [
    { title: "input", text: inputText(input), focus: { ...inExpected, line: inputLine }, keepsMines: true },
    { title: "expected", text: expected, focus: inExpected, isMarked },
    { title: "your output", text: actual, focus: inActual, isMarked },
  ];
}

function widestLine({ lines }: Excerpt): number {
  return Math.max(...lines.map((line) => line.length));
}

function paintLine(line: string, row: number, paint: Paint): string {
  if (row === 0) return paint("bold", line);
  return line.trim() === "^" ? paint("red", line) : line;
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

function describeSize(input: Fields): string {
  const sizes = input.slice(0, 3).map((rows) => `${rows.length}×${widthOf(rows)}`);
  return `${plural(input.length, "field")} (${sizes.join(", ")}${input.length > 3 ? ", …" : ""})`;
}
