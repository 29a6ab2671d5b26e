import {
  findSpot,
  isBlank,
  isEvenlySeparated,
  isSeparator,
  type Spot,
  withoutSeparators,
  withSingleSpaces,
} from "../text/separators.js";

export interface Size {
  kind: "size";
  height: number;
  width: number;
}

export type Line =
  | Size
  | { kind: "row"; cells: string }
  | { kind: "blank" }
  | { kind: "title" | "comment" }
  /** `spot` is what keeps the line from being a row. */
  | { kind: "other"; spot?: Spot | undefined };

/** What the machine waits for. `first` is the dimensions, while a title may still come before them. */
type Due = "first" | "size" | "row";

/** The machine's only difference between batch, `--strict` and the dialogue. */
export type Classify = (text: string, due: Due) => Line;

const ZERO = "0".charCodeAt(0);
const MINUS = "-".charCodeAt(0);
const SPACE = " ".charCodeAt(0);
const TIMES = / ?[xX×] ?/;
const TWO_NUMBERS = /^[+-]?\d+(\.\d+)? [+-]?\d+(\.\d+)?$/;
const FIELD_ON_ONE_LINE = /^\d+ \d+ ?[*.][*. \d]*$/;
const LEADING_ZERO = /\b0\d/;
const COMMENT = /^(#|\/\/|```)/;
const CELLS = /^[*.]*$/;
const ANY_FORM_OF_CELL = /[*.＊．…]/;

export function isTerminator({ height, width }: Size): boolean {
  return height === 0 && width === 0;
}

export function beginsWithDigit(text: string): boolean {
  return /^\d/.test(withoutSeparators(text));
}

/** Dimensions with cells after them: a field that has lost its line ends. */
export function isFieldOnOneLine(text: string): boolean {
  return FIELD_ON_ONE_LINE.test(asDimensions(text));
}

/**
 * For a line after `0 0`. A row with a `.` counts, since the dimensions before it may be damaged. A pasted result has
 * no such row.
 */
export function mayBeOfField(text: string): boolean {
  const read = forgiving(text, "size");
  if (read.kind === "size") return !isTerminator(read);
  return read.kind === "row" ? read.cells.includes(".") : isFieldOnOneLine(text);
}

/** An editor may have made one sign of three dots. */
function withPlainDots(text: string): string {
  return text.replaceAll("…", "...");
}

function asDimensions(text: string): string {
  return withSingleSpaces(withPlainDots(text)).replace(TIMES, " ");
}

/** Every negative number reads as -1, so that "-0 0" ends no input. */
function readInteger(text: string, start: number, end: number): number | undefined {
  const first = text.charCodeAt(start) === MINUS ? start + 1 : start;
  if (first >= end) return undefined;
  let value = 0;
  for (let index = first; index < end; index++) {
    const digit = text.charCodeAt(index) - ZERO;
    if (digit < 0 || digit > 9) return undefined;
    value = value * 10 + digit;
  }
  return first === start ? value : -1;
}

/** Read by hand: with small fields, a regular expression here takes a seventh of the whole run. */
function readSize(text: string): Size | undefined {
  let gap = 0;
  while (gap < text.length && text.charCodeAt(gap) !== SPACE) gap++;
  const height = readInteger(text, 0, gap);
  const width = readInteger(text, gap + 1, text.length);
  return height === undefined || width === undefined ? undefined : { kind: "size", height, width };
}

function readRow(text: string): Line {
  if (CELLS.test(text)) return { kind: "row", cells: text };
  return { kind: "other", spot: findSpot(text, (character) => !CELLS.test(character)) };
}

/** `N M` with one space. Inside a field, `0 0` is only a bad row. */
function readCleanSize(text: string, due: Due): Size | undefined {
  const size = readSize(text);
  return size && due === "row" && isTerminator(size) ? undefined : size;
}

/** Clean lines only. A leading zero is not clean either: some solutions read `010` as 8, and miss `00 00`. */
export const exact: Classify = (text, due) => {
  const size = readCleanSize(text, due);
  return size && !LEADING_ZERO.test(text) ? size : readRow(text);
};

/** The kata's own rules: a player can be asked again, so only what is due will do. */
export const typed: Classify = (text, due) =>
  due === "row" ? readRow(text.trim()) : (readSize(text.trim()) ?? { kind: "other" });

/** Most lines are clean, or have only blanks around them. Any other line must be tidied, which takes far longer. */
export const forgiving: Classify = (text, due) => {
  const trimmed = text.trim();
  if (trimmed === "") return { kind: "blank" };
  const size = readCleanSize(trimmed, due);
  if (size) return size;
  return CELLS.test(trimmed) ? { kind: "row", cells: trimmed } : readUntidy(text, due);
};

function readUntidy(text: string, due: Due): Line {
  if (isBlank(text)) return { kind: "blank" };

  const dotted = withPlainDots(text);
  const cells = withoutSeparators(dotted);
  if (CELLS.test(cells) && isEvenlySeparated(dotted)) return { kind: "row", cells };

  const dimensions = asDimensions(text);
  const size = readCleanSize(dimensions, due);
  if (size) return size;

  if (due !== "row" && COMMENT.test(withSingleSpaces(text))) return { kind: "comment" };
  if (due === "first" && !TWO_NUMBERS.test(dimensions) && !isFieldOnOneLine(text)) return { kind: "title" };
  return { kind: "other", spot: findForeignCharacter(text) ?? findInnerSeparator(text) };
}

function findForeignCharacter(text: string): Spot | undefined {
  return findSpot(text, (character) => !ANY_FORM_OF_CELL.test(character) && !isSeparator(character));
}

function findInnerSeparator(text: string): Spot | undefined {
  let afterCell = false;
  return findSpot(text, (character) => {
    afterCell ||= !isSeparator(character);
    return afterCell && isSeparator(character);
  });
}
