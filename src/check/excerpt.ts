import { escapeInvisible, plural } from "../text/wording.js";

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
  isMarked: boolean;
}

export interface Excerpt {
  lines: string[];
  /** Whether the text was too long or too wide to show whole. */
  isCut: boolean;
}

/** The title and at most `height` lines of a text, safe to print, with its white space made visible. */
export function excerpt({ title, text, focus, isMarked }: Pane, height: number): Excerpt {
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
