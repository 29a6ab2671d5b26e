// The part of a text that a report shows.
import { MINE } from "../../../minesweeper/rule.js";
import { escapeInvisible, plural } from "../../../text/wording.js";

/** What is left of 80 columns beside an indent and a mark. */
export const WIDTH = 76;

/** A single space between words is plain to see; any other gets a sign. */
const HIDDEN_SPACE = /(?<!\S) | (?!\S)/g;

/** This many columns after the focus are always in view. */
const MARGIN = 8;
const LAST_LINES = 4;

/** Counts from 0. */
export type Place = { line: number; column: number };

export interface Pane {
  title: string;
  text: string;
  /** What must be in view. */
  focus: Place;
  /** Puts a "<" after the line of the focus, and a "^" for its column under all the lines. */
  isMarked?: boolean;
  /** Where the text must be cut, its first line and the parts with mines stay. */
  keepsMines?: boolean;
  /** Where the text must be cut, its last lines stay too. */
  keepsEnd?: boolean;
}

export interface Excerpt {
  lines: string[];
  /** Whether the text was too long or too wide to show whole. */
  isCut: boolean;
}

/** A sign that shows a space, and that the text does not have itself. */
export function signForSpace(text: string): string {
  return text.includes("·") ? "␣" : "·";
}

/** The title and about `height` lines of a text, safe to print, with its white space made visible. */
export function excerpt(pane: Pane, height: number): Excerpt {
  const { title, text, focus, isMarked } = pane;
  if (text === "") return { lines: [title, "(nothing)"], isCut: false };
  const all = text.replace(/\n$/, "").split("\n");
  // The first column that is shown. A focus near the right edge, or past it, is moved to the middle.
  const left = focus.column < WIDTH - MARGIN ? 0 : focus.column - WIDTH / 2;
  const caret = `${" ".repeat(focus.column - left)}^`;

  const lines = [title];
  const addSkipped = (count: number) => {
    if (count > 0) lines.push(`(${plural(count, "more line")})`);
  };
  let next = 0;
  const space = signForSpace(text);
  const shown = withoutShortGaps(chooseLines(all, pane, height), all.length);
  for (const index of shown) {
    const line = all[index] ?? "";
    const ending = index === all.length - 1 && !text.endsWith("\n") ? "(no newline)" : "";
    const mark = isMarked && index === focus.line ? " <" : "";
    addSkipped(index - next);
    lines.push((pane.keepsMines ? showInput(line, left) : showLine(line, { left, ending, space })) + mark);
    next = index + 1;
  }
  const isFocusPastEnd = focus.line >= all.length;
  addSkipped(all.length - next);
  if (isMarked) lines.push(isFocusPastEnd ? "(nothing more) <" : caret);
  return { lines, isCut: all.length > shown.length || all.some((line) => line.length > WIDTH) };
}

/** The numbers of the lines that matter most. */
function chooseLines(all: string[], { focus, keepsMines, keepsEnd }: Pane, height: number): number[] {
  const range = (from: number, count: number) => Array.from({ length: count }, (_, offset) => from + offset);
  if (all.length <= height) return range(0, all.length);
  if (!keepsMines) {
    const from = focus.line < height ? 0 : Math.min(focus.line - Math.floor(height / 2), all.length - height);
    return [...range(from, height), ...(keepsEnd ? range(all.length - LAST_LINES, LAST_LINES) : [])];
  }
  // The first line and the focus, then the lines with mines, then the others; nearer to the focus is better.
  const rank = (index: number) => {
    const distance = Math.abs(index - focus.line);
    if (index === 0 || distance === 0) return 0;
    return all[index]?.includes(MINE) ? distance : distance + all.length;
  };
  return range(0, all.length)
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, height);
}

/** Sorts the chosen lines, and fills each gap of one line: to say that it is left out would take as much room. */
function withoutShortGaps(chosen: number[], length: number): number[] {
  // With -1 and `length`, a single line that is left out at the start or the end is a gap too.
  const ends = new Set([-1, ...chosen, length]);
  const between = [...ends].filter((index) => ends.has(index + 2)).map((index) => index + 1);
  return [...new Set([...chosen, ...between])].sort((one, other) => one - other);
}

/** A wide row of the input is shortened so that its mines stay in view, as in "*..(90 dots)..*". */
function showInput(row: string, left: number): string {
  if (row.length <= WIDTH) return row;
  const folded = row.replace(/\.{16,}/g, (dots) => `..(${dots.length - 4} dots)..`);
  if (folded.length <= WIDTH) return folded;
  const nearFirstMine = Math.max(0, row.indexOf(MINE) - 2);
  const hasMineInView = row.slice(left + 1, left + WIDTH - 1).includes(MINE);
  return showLine(row, { left: hasMineInView ? left : nearFirstMine, ending: "", space: " " });
}

/** The line from column `left` on, with `space` for each hidden space, and `ending` after it. */
function showLine(
  line: string,
  { left, ending, space }: { left: number; ending: string; space: string },
): string {
  if (line === "") return "(empty line)";
  // A short line among long ones, such as a heading, stays where it is.
  const from = line.length > left ? left : 0;
  const visible = escapeInvisible(startOf(line.slice(from), WIDTH + 1)).replace(HIDDEN_SPACE, space);
  const shown = (from > 0 ? `…${visible.slice(1)}` : visible) + ending;
  return shown.length > WIDTH ? `${startOf(shown, WIDTH - 1)}…` : shown;
}

/** `slice` may cut an emoji in two, and that half is dropped. */
function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Cs}$/u, "");
}
