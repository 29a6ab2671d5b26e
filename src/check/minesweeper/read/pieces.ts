// Cuts what a solution printed into the pieces that rows and headings are looked for in.

/** A line of output, or a part of one if a heading or a prompt shares it with other text. */
export interface Piece {
  /** Counts from 0. */
  line: number;
  text: string;
  /** For a row that follows a prompt: how many characters stand before it on its line. */
  column?: number;
}

export const HEADING = /(Field #-?\d+:)/;
/** A heading that is spelt rightly or nearly so, such as "field 1". */
export const ANY_HEADING = /^\W*field\W*?(-?\d+)\W*$/i;

/** A line that cannot be a row. */
const EMPTY_OR_WORDS = /^$|\p{L}/u;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with ESC.
export const COLOUR_CODE = /\x1b\[[\d;]*m/g;

/** What a terminal would hide. Bytes that are no UTF-8 have become U+FFFD by now. */
export const STRAY_CHARACTERS = [
  { pattern: /\0/g, name: "a NUL character" },
  { pattern: /\ufeff/g, name: "a byte-order mark" },
  { pattern: COLOUR_CODE, name: "a colour code" },
  { pattern: /\ufffd/g, name: "a byte that is not UTF-8" },
];

export function withoutStrayCharacters(output: string): string {
  return STRAY_CHARACTERS.reduce((text, { pattern }) => text.replace(pattern, ""), output);
}

export function piecesOf(output: string): Piece[] {
  const lines = output === "" ? [] : output.replace(/\n$/, "").split("\n");
  const pieces: Piece[] = [];
  let timesInARow = 0;
  for (const [line, whole] of lines.entries()) {
    timesInARow = whole === lines[line - 1] ? timesInARow + 1 : 1;
    // An endless loop may print the same prompt or empty line a million times, and two of them say as much.
    if (timesInARow > 2 && EMPTY_OR_WORDS.test(whole)) continue;
    for (const text of cutAroundHeadings(whole)) pieces.push({ line, text });
  }
  return pieces;
}

function cutAroundHeadings(line: string): string[] {
  return HEADING.test(line) ? line.split(HEADING).filter((part) => part.trim() !== "") : [line];
}

export function isBlank({ text }: Piece): boolean {
  return text.trim() === "";
}

export function isHeading({ text }: Piece): boolean {
  return ANY_HEADING.test(text);
}
