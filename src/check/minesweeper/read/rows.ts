// Finds the rows in what a solution printed, whatever stands around them.
//
// The same line can be several things: "1 1" may be two spaced cells, a 0 shown as a space, or the dimensions
// printed back. So the output is read in several ways, and the reading that fits the fields best is taken.
import { type Rows, widthOf } from "../../../minesweeper/rule.js";
import { type Fields, inputText } from "../run/fields.js";
import { ANY_HEADING, isHeading, type Piece } from "./pieces.js";

export interface Row {
  /** Where it was printed. Rows that were run together on one line share their piece. */
  piece: Piece;
  cells: string;
}

/** Gives the cells of a line, if it is a row. */
type ReadCells = (text: string) => string | undefined;

const NONE = new Set<string>();
/** Dots are cells here, so that a row with dots for zeros is a wrong row and not a prompt. */
const CELLS = /^[\d*.]+$/;
/** What printing a list, or each cell and a gap, puts between cells. */
const GAPS = /[\s,;|'"[\]]+/;

export const plainCells: ReadCells = (text) => CELLS.exec(text.trim())?.[0];

const spacedCells: ReadCells = (text) => {
  const words = text.split(GAPS).filter((word) => word !== "");
  const isRow = words.length === 1 || words.every((word) => word.length === 1);
  return isRow ? plainCells(words.join("")) : undefined;
};

const cellsOrSpaces: ReadCells = (text) => /^[\d*. ]+$/.exec(text)?.[0];

/** The first character of a line that is no cell. */
export function firstNonCell(text: string): string | undefined {
  return /[^\d*.]/u.exec(text.trim())?.[0];
}

/** `solved` is what the rows should be. */
export function findRows(pieces: Piece[], fields: Fields, solved: Fields): Row[] {
  const rightRows = solved.flat();
  const inputRows = fields.flat();
  let shaped: Row[] | undefined;
  for (const rows of readingsOf(pieces, fields)) {
    if (areRows(rows, rightRows)) return rows;
    // An echo of the input has the right shape too, but any other reading is likelier.
    if (hasShape(rows, fields) && (!shaped || areRows(shaped, inputRows))) shaped = rows;
  }
  return shaped ?? likeliestRows(pieces, fields);
}

export function areRows(rows: readonly Row[], wanted: readonly string[]): boolean {
  return rows.length === wanted.length && rows.every(({ cells }, index) => cells === wanted[index]);
}

/** Whether there are as many rows as the fields have, each of its right length. */
export function hasShape(rows: readonly Row[], fields: Fields): boolean {
  const wanted = fields.flat();
  return (
    rows.length === wanted.length && rows.every(({ cells }, index) => cells.length === wanted[index]?.length)
  );
}

function* readingsOf(pieces: Piece[], fields: Fields): Generator<Row[]> {
  for (const read of [plainCells, spacedCells, cellsOrSpaces]) {
    const all = rowsIn(pieces, read);
    const choices = [all, ...withoutEcho(all, fields), underHeadings(pieces, fields, read)];
    for (const rows of choices) yield* [rows, cutToWidth(rows, fields)];
    if (!pieces.some(isHeading)) yield withoutBareNumbers(all, fields);
  }
}

/** For output in which no reading finds rows of the right number and length. */
function likeliestRows(pieces: Piece[], fields: Fields): Row[] {
  const sections = sectionsIn(pieces, fields, ANY_HEADING, likeliestReader(pieces));
  // With more headings than fields, it cannot be told which field a heading's rows belong to.
  const hasOwnHeadings = sections.length > 0 && sections.length <= fields.length;
  return hasOwnHeadings ? sections.flatMap(({ rows }) => rows) : allRowsIn(pieces);
}

/** Every line of cells, wherever it stands and whatever the input was. */
export function allRowsIn(pieces: Piece[]): Row[] {
  return rowsIn(pieces, likeliestReader(pieces));
}

function likeliestReader(pieces: Piece[]): ReadCells {
  const isSpaced = rowsIn(pieces, plainCells).every(({ cells }) => cells.length === 1);
  return isSpaced ? spacedCells : plainCells;
}

function rowsIn(pieces: Piece[], read: ReadCells): Row[] {
  return pieces.flatMap((piece) => {
    const cells = read(piece.text);
    return cells === undefined ? [] : { piece, cells };
  });
}

/**
 * Each heading with the rows after it. A heading with no rows is a prompt, as in "Enter the rows of Field #1:". Once a
 * field has all its rows, the next line ends it, unless that is a row of its width and no `known` decoration.
 */
export function sectionsIn(pieces: Piece[], fields: Fields, heading: RegExp, read: ReadCells, known = NONE) {
  const sections: { heading: string; rows: Row[]; decoration?: string | undefined }[] = [];
  let open: (typeof sections)[number] | undefined;
  for (const piece of pieces) {
    const cells = read(piece.text);
    const field = fields[sections.length - 1] ?? [];
    const isFull = open !== undefined && open === sections.at(-1) && open.rows.length >= field.length;
    if (heading.test(piece.text)) {
      open = { heading: piece.text, rows: [] };
    } else if (open && isFull && (cells?.length !== widthOf(field) || known.has(cells))) {
      open.decoration = cells;
      open = undefined;
    } else if (open && cells !== undefined) {
      if (open.rows.length === 0) sections.push(open);
      open.rows.push({ piece, cells });
    }
  }
  return sections;
}

function underHeadings(pieces: Piece[], fields: Fields, read: ReadCells): Row[] {
  return sectionsIn(pieces, fields, ANY_HEADING, read).flatMap(({ rows }) => rows);
}

/** What is left if the input is printed back: its dimensions alone, all of it first, or each field before its result. */
function withoutEcho(all: Row[], fields: Fields): Row[][] {
  const dimensions = new Set(inputText(fields).match(/^\d.*/gm));
  const rows = all.filter(({ piece }) => !dimensions.has(piece.text));
  return [rows, afterEchoes(rows, [fields.flat()]), afterEchoes(rows, fields)];
}

/** The rows that follow the echo of each block. None, if the blocks are not echoed. */
function afterEchoes(rows: Row[], blocks: Fields): Row[] {
  const echoAt: LeadAt = (at, block) => areRows(rows.slice(at, at + block.length), block) && block.length;
  return withoutLeads(rows, blocks, echoAt);
}

/** The rows, if a number such as "1" heads each field. Otherwise none. */
function withoutBareNumbers(rows: Row[], fields: Fields): Row[] {
  const numbersOf = (index: number) => [`${index + 1}`, `${index}`, "1"];
  return withoutLeads(rows, fields, (at, _, index) => numbersOf(index).includes(rows[at]?.cells ?? "") && 1);
}

/** How many lines lead the block of rows that starts at `at`, or false if they are not there. */
type LeadAt = (at: number, block: Rows, index: number) => number | false;

function withoutLeads(rows: Row[], blocks: Fields, leadAt: LeadAt): Row[] {
  const results: Row[][] = [];
  let at = 0;
  for (const [index, block] of blocks.entries()) {
    const lead = leadAt(at, block, index);
    if (lead === false) return [];
    results.push(rows.slice(at + lead, at + lead + block.length));
    at += lead + block.length;
  }
  return [...results.flat(), ...rows.slice(at)];
}

/** The rows, if each field is printed on one line. Otherwise none. */
function cutToWidth(lines: Row[], fields: Fields): Row[] {
  if (lines.length !== fields.length) return [];
  const cut = fields.map((field, index) => {
    const line = lines[index];
    const width = widthOf(field);
    if (line?.cells.length !== field.length * width) return [];
    return field.map((_, y) => ({ piece: line.piece, cells: line.cells.slice(y * width, (y + 1) * width) }));
  });
  return cut.some((rows) => rows.length === 0) ? [] : cut.flat();
}
