import type { Paint } from "../text/page.js";
import { plural } from "../text/wording.js";
import { type Excerpt, excerpt, type Pane, type Place, WIDTH } from "./excerpt.js";
import { type Input, inputText, widthOf } from "./input.js";
import type { Trial } from "./verdict.js";

const GAP = 4;
const LINES_SIDE_BY_SIDE = 14;
const LINES_STACKED = 5;

interface Comparison {
  lines: string[];
  /** What a reader needs to make sense of the lines. */
  notes: string[];
}

/** The input, the right output and the solution's around the first difference, side by side if they fit. */
export function compare(trial: Trial, paint: Paint): Comparison {
  const difference = firstDifference(trial);
  const panes = panesOf(trial, difference);
  const tall = panes.map((pane) => excerpt(pane, LINES_SIDE_BY_SIDE));
  const fits = tall.map(widestLine).reduce((sum, width) => sum + GAP + width) <= WIDTH;
  const excerpts = fits ? tall : panes.map((pane) => excerpt(pane, LINES_STACKED));
  const lines = fits ? sideBySide(excerpts, paint) : stacked(excerpts, paint);

  const [input, expected] = excerpts;
  const notes = lines.some((line) => line.includes("·")) ? ['A "·" stands for a space.'] : [];
  if (trial.compared !== trial.stdout.replaceAll("\r\n", "\n")) {
    notes.push("Of your output, only the headings and their rows are shown.");
  }
  if (difference && expected?.isCut) {
    notes.push(`The outputs first differ at line ${difference.line + 1}, column ${difference.column + 1}.`);
  }
  if (input?.isCut) notes.push(`The input has ${describeSize(trial.input)}; --json gives all of it.`);
  return { lines: lines.map((line) => `  ${line}`.trimEnd()), notes };
}

/** None is marked where nothing at all was printed. */
function firstDifference({ expected, compared }: Trial): Place | undefined {
  if (compared === expected || compared === "") return undefined;
  let at = 0;
  while (expected[at] === compared[at]) at++;
  const lines = expected.slice(0, at).split("\n");
  return { line: lines.length - 1, column: Number(lines.at(-1)?.length) };
}

function panesOf({ input, expected, compared }: Trial, difference: Place | undefined): Pane[] {
  const focus = difference ?? { line: 0, column: 0 };
  const isMarked = difference !== undefined;
  // The input has the same lines as the output, less the empty ones.
  const inputLine = expected.split("\n", focus.line).filter((line) => line !== "").length;
  return [
    { title: "input", text: inputText(input), focus: { ...focus, line: inputLine }, isMarked: false },
    { title: "expected", text: expected, focus, isMarked },
    { title: "your output", text: compared, focus, isMarked },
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

function describeSize(input: Input): string {
  const sizes = input.slice(0, 3).map((rows) => `${rows.length}×${widthOf(rows)}`);
  return `${plural(input.length, "field")} (${sizes.join(", ")}${input.length > 3 ? ", …" : ""})`;
}
