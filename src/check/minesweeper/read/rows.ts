// Finds the rows in what a solution printed, whatever stands around them.
//
// The same line can be several things: "1 1" may be two spaced cells, a 0 shown as a space, or the dimensions
// printed back. So the output is read in several ways, and the reading that fits the fields best is taken.
import { widthOf } from "../../../minesweeper/rule.js";
import { type Fields, inputText } from "../run/fields.js";
import { cellsOrSpaces, plainCells, type ReadCells, type Row, spacedCells } from "./cells.js";
import { ANY_HEADING, isHeading, type Piece } from "./pieces.js";
import { cutAfterPrompts } from "./prompts.js";
import { sectionsIn } from "./sections.js";

/**
 * Gives the rows, and the pieces that they are among. `solved` are the right ones. A line such as "Size: 000" counts as
 * a row only where rows are missing without it, since it may also be a debugging line.
 */
export function readRows(pieces: Piece[], fields: Fields, solved: Fields): { pieces: Piece[]; rows: Row[] } {
  const due = solved.flat().length;
  const rows = findRows(pieces, fields, solved);
  if (rows.length >= due) return { pieces, rows };
  const cut = cutAfterPrompts(pieces, fields);
  const moreRows = cut.length > pieces.length ? findRows(cut, fields, solved) : rows;
  const fillsGap = moreRows.length > rows.length && moreRows.length <= due;
  return fillsGap ? { pieces: cut, rows: moreRows } : { pieces, rows };
}

/** Gives the right rows if some reading finds them, or else rows of the right number and length. */
function findRows(pieces: Piece[], fields: Fields, solved: Fields): Row[] {
  const rightRows = solved.flat();
  const inputRows = fields.flat();
  let shaped: Row[] | undefined;
  for (const rows of readingsOf(pieces, fields)) {
    if (areRows(rows, rightRows)) return rows;
    // An echo of the input has the right shape too, but any other reading is likelier.
    const needsBetter = !shaped || areRows(shaped, inputRows);
    if (needsBetter && hasShape(rows, fields)) shaped = rows;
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

/** Each way to take rows from the output, the plainest first. */
function* readingsOf(pieces: Piece[], fields: Fields): Generator<Row[]> {
  for (const readCells of [plainCells, spacedCells, cellsOrSpaces]) {
    const all = rowsIn(pieces, readCells);
    const sections = sectionsIn(pieces, fields, { heading: ANY_HEADING, readCells });
    for (const rows of [all, ...withoutEcho(all, fields), sections.flatMap((section) => section.rows)]) {
      yield rows;
      yield cutToWidth(rows, fields);
    }
    if (!pieces.some(isHeading)) yield withoutBareNumbers(all, fields);
  }
}

/** For output in which no reading finds rows of the right number and length. */
function likeliestRows(pieces: Piece[], fields: Fields): Row[] {
  const sections = sectionsIn(pieces, fields, { heading: ANY_HEADING, readCells: likeliestReader(pieces) });
  // With more headings than fields, it cannot be told which field a heading's rows belong to.
  const hasOwnHeadings = sections.length > 0 && sections.length <= fields.length;
  return hasOwnHeadings ? sections.flatMap(({ rows }) => rows) : allRowsIn(pieces);
}

/** Every line of cells, wherever it stands and whatever the input was. */
export function allRowsIn(pieces: Piece[]): Row[] {
  return rowsIn(pieces, likeliestReader(pieces));
}

/** If no line has two cells side by side, the cells may be spaced. */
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
 * What is left if the input is printed back: its dimensions alone, all of it first, or each field before its
 * result.
 */
function withoutEcho(all: Row[], fields: Fields): Row[][] {
  const dimensions = new Set(inputText(fields).match(/^\d.*/gm));
  const rows = all.filter(({ piece }) => !dimensions.has(piece.text));
  const asOneBlock = [fields.flat()];
  return [rows, afterEchoes(rows, asOneBlock), afterEchoes(rows, fields)];
}

/** The rows, if each block of the input is printed back before its result. Otherwise none. */
function afterEchoes(rows: Row[], blocks: Fields): Row[] {
  const results: Row[][] = [];
  let at = 0;
  for (const block of blocks) {
    if (!areRows(rows.slice(at, at + block.length), block)) return [];
    results.push(rows.slice(at + block.length, at + 2 * block.length));
    at += 2 * block.length;
  }
  return [...results.flat(), ...rows.slice(at)];
}

/** The rows, if a bare number such as "1" heads each field. Otherwise none. */
function withoutBareNumbers(rows: Row[], fields: Fields): Row[] {
  const results: Row[][] = [];
  let at = 0;
  for (const [index, field] of fields.entries()) {
    // The number may be right, be counted from 0, or never be raised.
    const numbers = [`${index + 1}`, `${index}`, "1"];
    if (!numbers.includes(rows[at]?.cells ?? "")) return [];
    results.push(rows.slice(at + 1, at + 1 + field.length));
    at += 1 + field.length;
  }
  return [...results.flat(), ...rows.slice(at)];
}

/** The rows, if each field is printed on one line, as "*111" for a field of 2×2. Otherwise none. */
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
