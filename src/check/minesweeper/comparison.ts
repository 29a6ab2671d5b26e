import type { Paint } from "../../text/page.js";
import { escapeInvisible, plural } from "../../text/wording.js";
import { type Input, inputText, widthOf } from "./inputs.js";
import type { Trial } from "./verdict.js";

const GAP = 4;
const LINES_SIDE_BY_SIDE = 14;
const LINES_STACKED = 5;

/** The input, the right output and the solution's around the first difference, side by side if they fit. */
export function compare(trial: Trial, paint: Paint): { lines: string[]; notes: string[] } {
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

/** What is left of 80 columns beside an indent. */
const WIDTH = 76;

/** A single space between words is plain to see; any other becomes a "·". */
const HIDDEN_SPACE = /(?<!\S) | (?!\S)/g;

/** Counts from 0. */
interface Place {
  line: number;
  column: number;
}

interface Pane {
  title: string;
  text: string;
  /** What must be in view. */
  focus: Place;
  /** Puts a "^" under the focus. */
  isMarked: boolean;
}

interface Excerpt {
  lines: string[];
  /** Whether the text was too long or too wide to show whole. */
  isCut: boolean;
}

/** The title and at most `height` lines of a text, safe to print, with its white space made visible. */
function excerpt({ title, text, focus, isMarked }: Pane, height: number): Excerpt {
  if (text === "") return { lines: [title, "(nothing)"], isCut: false };
  const all = text.split("\n");
  const count = text.endsWith("\n") ? all.length - 1 : all.length;
  const top = focus.line < height ? 0 : focus.line - Math.floor(height / 2);
  const left = focus.column < WIDTH - 8 ? 0 : focus.column - WIDTH / 2;
  const below = count - top - height;

  const lines = top > 0 ? [title, `(${plural(top, "line")} above)`] : [title];
  for (const [offset, line] of all.slice(top, top + height).entries()) {
    const index = top + offset;
    const hasCaret = isMarked && index === focus.line;
    // A short line among long ones, such as a heading, stays where it is.
    const from = line.length > left ? left : 0;
    if (index < count) lines.push(showLine(line, from, index === all.length - 1));
    else if (hasCaret) lines.push("(nothing more)");
    if (hasCaret) lines.push(`${" ".repeat(focus.column - left)}^`);
  }
  if (below > 0) lines.push(`(${plural(below, "more line")})`);
  return { lines, isCut: top > 0 || below > 0 || lines.some((line) => line.includes("…")) };
}

function showLine(line: string, from: number, lacksNewline: boolean): string {
  if (line === "") return "(empty line)";
  const visible = escapeInvisible(line.slice(from, from + WIDTH + 1)).replace(HIDDEN_SPACE, "·");
  const shown = (from > 0 ? `…${visible.slice(1)}` : visible) + (lacksNewline ? "(no newline)" : "");
  return shown.length > WIDTH ? `${shown.slice(0, WIDTH - 1)}…` : shown;
}
