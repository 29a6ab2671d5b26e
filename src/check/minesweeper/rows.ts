// Finds the rows in what a solution printed, whatever stands around them.
import { type Fields, inputText, widthOf } from "./inputs.js";

/** A line of output, or a part of one if a heading shares it with other text. */
export interface Piece {
  /** Counts from 0. */
  line: number;
  text: string;
}

export interface Row {
  piece: Piece;
  cells: string;
}

export const HEADING = /(Field #-?\d+:)/;
/** Spelt rightly or nearly so. */
export const ANY_HEADING = /^\W*field\W*?(-?\d+)\W*$/i;

/** Dots are cells here, so that a row with dots for zeros is a wrong row and not a prompt. */
const CELLS = /^[\d*.]+$/;
/** What printing a list, or each cell and a gap, puts between cells. */
const GAPS = /[\s,;|'"[\]]+/;

type ReadCells = (text: string) => string | undefined;

export const plainCells: ReadCells = (text) => CELLS.exec(text.trim())?.[0];

export const spacedCells: ReadCells = (text) => {
  const words = text.split(GAPS).filter((word) => word !== "");
  return words.length === 1 || words.every((word) => word.length === 1)
    ? plainCells(words.join(""))
    : undefined;
};

const cellsOrBlanks: ReadCells = (text) => /^[\d*. ]+$/.exec(text)?.[0];

export function piecesOf(output: string): Piece[] {
  const lines = output === "" ? [] : output.replace(/\n$/, "").split("\n");
  return lines.flatMap((whole, line) => {
    const parts = whole.split(HEADING).filter((part) => part.trim() !== "");
    return (parts.length > 0 ? parts : [whole]).map((text) => ({ line, text }));
  });
}

export function rowsIn(pieces: Piece[], read: ReadCells): Row[] {
  return pieces.flatMap((piece) => {
    const cells = read(piece.text);
    return cells === undefined ? [] : { piece, cells };
  });
}

/** Each heading with its rows. Once a field is whole, any other line ends it. */
export function fieldsIn(pieces: Piece[], input: Fields, heading: RegExp, read: ReadCells) {
  const fields: { heading: string; rows: Row[]; isOver: boolean }[] = [];
  for (const piece of pieces) {
    const field = fields.at(-1);
    if (heading.test(piece.text)) {
      fields.push({ heading: piece.text, rows: [], isOver: false });
    } else if (field && !field.isOver) {
      const rows = rowsIn([piece], read);
      field.rows.push(...rows);
      field.isOver = rows.length === 0 && field.rows.length >= (input[fields.length - 1]?.length ?? 0);
    }
  }
  return fields;
}

/** The first way of reading the output that gives rows of the input's shape, or else the likeliest. */
export function findRows(pieces: Piece[], input: Fields): Row[] {
  const underHeadings = (read: ReadCells) =>
    fieldsIn(pieces, input, ANY_HEADING, read).flatMap(({ rows }) => rows);
  let echo: Row[] | undefined;
  for (const read of [plainCells, spacedCells, cellsOrBlanks]) {
    const all = rowsIn(pieces, read);
    const rows = [all, ...withoutEcho(all, input), underHeadings(read)].find((some) => hasShape(some, input));
    if (rows && !isEcho(rows, input)) return rows;
    echo ??= rows;
  }
  // Mines alone, or zeros as dots, look like an echo too.
  if (echo) return echo;
  const isSpaced = rowsIn(pieces, plainCells).every(({ cells }) => cells.length === 1);
  const read = isSpaced ? spacedCells : plainCells;
  return pieces.some(({ text }) => ANY_HEADING.test(text)) ? underHeadings(read) : rowsIn(pieces, read);
}

export function hasShape(rows: Row[], input: Fields): boolean {
  const widths = input.flatMap((field) => field.map(() => widthOf(field)));
  return rows.length === widths.length && rows.every(({ cells }, index) => cells.length === widths[index]);
}

/** The rest, if the input is printed back: its dimensions, and perhaps its rows, all at once or field by field. */
function withoutEcho(all: Row[], input: Fields): Row[][] {
  const dimensions = new Set(inputText(input).match(/^\d.*/gm));
  const rows = all.filter(({ piece }) => !dimensions.has(piece.text));
  const orders = [[input.flat()], input].map((blocks) =>
    blocks.flatMap((block) => [...block.map(() => true), ...block.map(() => false)]),
  );
  const results = orders
    .filter((isInput) =>
      isEcho(
        rows.filter((_, index) => isInput[index]),
        input,
      ),
    )
    .map((isInput) => rows.filter((_, index) => !isInput[index]));
  return [rows, ...results];
}

function isEcho(rows: Row[], input: Fields): boolean {
  return rows.map(({ cells }) => cells).join() === input.flat().join();
}
