import { MINE } from "../../../minesweeper/rule.js";
import { escapeInvisible, plural } from "../../../text/wording.js";
import type { Place } from "./first-difference.js";

/** What is left of 80 columns beside an indent and a mark. */
export const WIDTH = 76;

/** A single space between words is plain to see; any other becomes a "·". */
const HIDDEN_SPACE = /(?<!\S) | (?!\S)/g;

export interface Pane {
  title: string;
  text: string;
  /** What must be in view. */
  focus: Place;
  /** Puts a "<" after the line of the focus, and a "^" for its column under all the lines. */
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
  const addSkipped = (count: number) => count > 0 && lines.push(`(${plural(count, "more line")})`);
  let next = 0;
  for (const { index, line } of chooseLines(all, pane, height)) {
    const ending = index === all.length - 1 && !text.endsWith("\n") ? "(no newline)" : "";
    const mark = isMarked && index === focus.line ? " <" : "";
    addSkipped(index - next);
    lines.push((pane.keepsMines ? showInput(line, left) : showLine(line, left, ending)) + mark);
    next = index + 1;
  }
  const isFocusPastEnd = focus.line >= all.length;
  addSkipped(all.length - next);
  if (isMarked) lines.push(isFocusPastEnd ? "(nothing more) <" : caret);
  return { lines, isCut: all.length > height || all.some((line) => line.length > WIDTH) };
}

/** The lines that matter most, in their order. */
function chooseLines(all: string[], { focus, keepsMines }: Pane, height: number) {
  if (!keepsMines) {
    const from =
      focus.line < height
        ? 0
        : Math.max(0, Math.min(focus.line - Math.floor(height / 2), all.length - height));
    return all.slice(from, from + height).map((line, offset) => ({ index: from + offset, line }));
  }
  // The first line and the focus, then the lines with mines, then the others; nearer to the focus is better.
  const rank = ({ index, line }: { index: number; line: string }) => {
    const distance = Math.abs(index - focus.line);
    if (index === 0 || distance === 0) return 0;
    return line.includes(MINE) ? distance : distance + all.length;
  };
  return all
    .map((line, index) => ({ index, line }))
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, height)
    .sort((one, other) => one.index - other.index);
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
