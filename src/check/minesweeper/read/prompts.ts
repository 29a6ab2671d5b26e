// Finds a row that shares its line with a prompt. A prompt such as input("Size: ") prints no line end, and the input
// comes from a file, so nothing ends that line. The output then starts with "Size: 000".
import { widthOf } from "../../../minesweeper/rule.js";
import type { Fields } from "../run/fields.js";
import { spacedCells } from "./cells.js";
import { isHeading, type Piece } from "./pieces.js";

/** All up to the last colon or the like, or up to the last word that a space follows. */
const PROMPT = /^.*([:：?>]|[\p{L})] )\s*/u;

/** Cuts each such line into two pieces: the prompt, and the row. */
export function cutAfterPrompts(pieces: Piece[], fields: Fields): Piece[] {
  const widths = new Set(fields.map(widthOf));
  return pieces.flatMap((piece, index) => {
    const [prompt = ""] = PROMPT.exec(piece.text) ?? [];
    const rest = piece.text.slice(prompt.length);
    const width = prompt !== "" && !isHeading(piece) && spacedCells(rest)?.length;
    // "Mines: 12" ends in cells too. But a row is as wide as a field or, if its length is wrong, as the next row.
    const isRow =
      width && (widths.has(width) || width === spacedCells(pieces[index + 1]?.text ?? "")?.length);
    if (!isRow) return piece;
    return [
      { line: piece.line, text: prompt },
      { line: piece.line, text: rest, column: prompt.length },
    ];
  });
}
