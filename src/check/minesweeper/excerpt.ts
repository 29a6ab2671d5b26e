import { MINE } from "../../minesweeper/rule.js";
import { escapeInvisible, plural } from "../../text/wording.js";

/** What is left of 80 columns beside an indent. */
export const WIDTH = 76;

/** A single space between words is plain to see; any other becomes a "·". */
const HIDDEN_SPACE = /(?<!\S) | (?!\S)/g;

/** Counts from 0. */
export interface Place {
  line: number;
  column: number;
}

export interface Pane {
  title: string;
  text: string;
  /** What must be in view. */
  focus: Place;
  /** Puts a "^" under the focus. */
  isMarked?: boolean;
  /** Where the text must be cut, its first line and the parts with mines stay. */
  keepsMines?: boolean;
}

export interface Excerpt {
  lines: string[];
  /** Whether the text was too long or too wide to show whole. */
  isCut: boolean;
}

/** The title and at most `height` lines of a text, safe to print, with its white space made visible. */
export function excerpt(pane: Pane, height: number): Excerpt {
  const { title, text, focus, isMarked } = pane;
  if (text === "") return { lines: [title, "(nothing)"], isCut: false };
  const all = text.replace(/\n$/, "").split("\n");
  const left = focus.column < WIDTH - 8 ? 0 : focus.column - WIDTH / 2;
  const caret = `${" ".repeat(focus.column - left)}^`;

  const lines = [title];
  let next = 0;
  const skipTo = (index: number) => index > next && lines.push(`(${plural(index - next, "more line")})`);
  for (const index of chooseLines(all, pane, height)) {
    const line = String(all[index]);
    const ending = index === all.length - 1 && !text.endsWith("\n") ? "(no newline)" : "";
    skipTo(index);
    lines.push(pane.keepsMines ? showInput(line, left) : showLine(line, left, ending));
    if (isMarked && index === focus.line) lines.push(caret);
    next = index + 1;
  }
  skipTo(all.length);
  if (isMarked && focus.line >= all.length) lines.push("(nothing more)", caret);
  return { lines, isCut: all.length > height || all.some((line) => line.length > WIDTH) };
}

/** The lines nearest to the focus, in their order. */
function chooseLines(all: string[], { focus, keepsMines }: Pane, height: number): number[] {
  const from = keepsMines ? 0 : Math.max(0, focus.line - height);
  const indexes = all
    .slice(from, keepsMines ? undefined : focus.line + height)
    .map((_, offset) => from + offset);
  const rank = (index: number) => {
    const distance = Math.abs(index - focus.line);
    if (!keepsMines) return focus.line < height ? index : distance;
    return index === 0 || distance === 0 ? 0 : distance + (all[index]?.includes(MINE) ? 0 : all.length);
  };
  return indexes
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, height)
    .sort((one, other) => one - other);
}

function showInput(row: string, left: number): string {
  if (row.length <= WIDTH) return row;
  const folded = row.replace(/\.{16,}/g, (dots) => `..(${dots.length - 4} dots)..`);
  if (folded.length <= WIDTH) return folded;
  const hasMineInView = row.slice(left + 1, left + WIDTH - 1).includes(MINE);
  return showLine(row, hasMineInView ? left : Math.max(0, row.indexOf(MINE) - 2), "");
}

function showLine(line: string, left: number, ending: string): string {
  if (line === "") return "(empty line)";
  // A short line among long ones, such as a heading, stays where it is.
  const from = line.length > left ? left : 0;
  const visible = escapeInvisible(line.slice(from, from + WIDTH + 1)).replace(HIDDEN_SPACE, "·");
  const shown = (from > 0 ? `…${visible.slice(1)}` : visible) + ending;
  return shown.length > WIDTH ? `${shown.slice(0, WIDTH - 1)}…` : shown;
}
