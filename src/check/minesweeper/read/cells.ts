// The ways to read one line of output as the cells of a row.
import type { Piece } from "./pieces.js";

export interface Row {
  /** Where it was printed. Rows that were run together on one line share their piece. */
  piece: Piece;
  cells: string;
}

/** Gives the cells of a line, if it is a row. */
export type ReadCells = (text: string) => string | undefined;

/** Dots are cells here, so that a row with dots for zeros is a wrong row and not a prompt. */
const CELLS = /^[\d*.]+$/;
/** What printing a list, or each cell and a gap, puts between cells. */
const GAPS = /[\s,;|'"[\]]+/;

/** Reads "*10", with any white space around it. */
export const plainCells: ReadCells = (text) => CELLS.exec(text.trim())?.[0];

/** Reads "* 1 0" and "['*', 1, 0]" too. But "10 20" is no row, since a cell is one character. */
export const spacedCells: ReadCells = (text) => {
  const words = text.split(GAPS).filter((word) => word !== "");
  const isRow = words.length === 1 || words.every((word) => word.length === 1);
  return isRow ? plainCells(words.join("")) : undefined;
};

/** Reads "*1 " as three cells, for a solution that prints a space for each 0. */
export const cellsOrSpaces: ReadCells = (text) => /^[\d*. ]+$/.exec(text)?.[0];

/** The first character of a line that is no cell. */
export function firstNonCell(text: string): string | undefined {
  return /[^\d*.]/u.exec(text.trim())?.[0];
}
