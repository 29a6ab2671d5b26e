/*
 * Cuts output into sections: each is a heading, and the rows of one field after it. For a field of 2×3:
 *
 *     Enter the rows of Field #1:    a prompt, since no row follows it
 *     Field #1:                      the heading
 *     *10                            a row
 *     row done                       other text, which is overlooked
 *     110                            a row, and now the field has all its rows
 *     **********                     a decoration, which ends the section
 */
import { type Rows, widthOf } from "../../../minesweeper/rule.js";
import type { Fields } from "../run/fields.js";
import type { ReadCells, Row } from "./cells.js";
import type { Piece } from "./pieces.js";

export interface Section {
  heading: string;
  rows: Row[];
  /** A line of cells that stands after the rows, and is not one of them. */
  decoration?: string | undefined;
}

/** How headings and rows are told from other text. */
export interface Signs {
  heading: RegExp;
  readCells: ReadCells;
  /** The decorations of earlier runs. Such a line is no row too many, even if it is just as wide as this field. */
  knownDecorations?: ReadonlySet<string>;
}

/** A heading, and all pieces up to the next one. */
interface Block {
  heading: string;
  pieces: Piece[];
}

export function sectionsIn(pieces: Piece[], fields: Fields, signs: Signs): Section[] {
  const sections: Section[] = [];
  for (const block of cutAtHeadings(pieces, signs.heading)) {
    const field = fields[sections.length] ?? [];
    const section = readSection(block, field, signs);
    if (section.rows.length > 0) sections.push(section);
  }
  return sections;
}

function cutAtHeadings(pieces: Piece[], heading: RegExp): Block[] {
  const blocks: Block[] = [];
  for (const piece of pieces) {
    if (heading.test(piece.text)) blocks.push({ heading: piece.text, pieces: [] });
    else blocks.at(-1)?.pieces.push(piece);
  }
  return blocks;
}

function readSection(
  { heading, pieces }: Block,
  field: Rows,
  { readCells, knownDecorations }: Signs,
): Section {
  const rows: Row[] = [];
  for (const piece of pieces) {
    const cells = readCells(piece.text);
    const hasAllRows = rows.length > 0 && rows.length >= field.length;
    // A row too many is a fault, so it must not be overlooked. Any other line ends the section.
    const looksLikeRowOfField = cells?.length === widthOf(field) && !knownDecorations?.has(cells);
    if (hasAllRows && !looksLikeRowOfField) return { heading, rows, decoration: cells };
    if (cells !== undefined) rows.push({ piece, cells });
  }
  return { heading, rows };
}
