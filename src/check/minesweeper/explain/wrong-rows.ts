// How a run ended, and how its rows differ from the right ones. These facts name no cause, so they fit any fault.
import { MINE, widthOf } from "../../../minesweeper/rule.js";
import { describeText, plural, quote, withCommas } from "../../../text/wording.js";
import { describeEnding } from "../../report.js";
import { isCleanExit } from "../../verdict.js";
import type { Trial } from "../judge/trial.js";
import { firstNonCell } from "../read/cells.js";
import { isHeading, piecesOf } from "../read/pieces.js";
import { allRowsIn, hasShape } from "../read/rows.js";
import { countMines } from "../run/fields.js";
import { DIRECTIONS } from "./findings/models.js";
import { type Note, seen } from "./findings/notes.js";

/** From the gravest to the least. */
const CELL_FAULTS = ["mine lost", "mine added", "no count", "too low", "too high"] as const;
type CellFault = (typeof CELL_FAULTS)[number];

/** A row or a cell as it should be, and as it was printed. `field`, `y` and `x` count from 0. */
type PairedRow = { field: number; y: number; right: string; printed: string };
type WrongCell = PairedRow & { x: number; fault: CellFault };

export function seenOfEnding({ ending }: Trial): Note[] {
  if (isCleanExit(ending)) return [];
  const isHeldOpen = ending.by === "time-limit" && ending.hasExited;
  const reason = isHeldOpen ? " The command itself had exited, but its stdout was still open." : "";
  return [seen(describeEnding(ending) + reason)];
}

/** The gravest thing that is wrong with rows that are not right. */
export function faultOfRows(trial: Trial): string {
  const due = trial.solved.flat().length;
  if (trial.rows.length === 0) return "no rows";
  if (trial.rows.length !== due) return trial.rows.length < due ? "too few rows" : "too many rows";
  const row = pairedRows(trial).find(hasWrongLength);
  if (row) return row.printed.length < row.right.length ? "too few cells" : "too many cells";
  const faults = tallyWrongCells(trial).map(({ first }) => first.fault);
  return faults.includes("mine lost") && faults.includes("mine added") ? "mine moved" : `${faults[0]}`;
}

export function describeRows(trial: Trial): Note[] {
  if (trial.hasRightRows) {
    return trial.ending.by === "exit" ? [] : [seen("By then, it had printed all the right rows.")];
  }
  if (hasShape(trial.rows, trial.fields)) return describeCells(trial).map(seen);
  // A program that crashed or was stopped has printed too few rows as a matter of course, so that is not said.
  const shape = isCleanExit(trial.ending) ? describeShape(trial).map(seen) : [];
  if (!isRightSoFar(trial)) return shape;
  return [...shape, seen("The rows are right as far as they go.")];
}

/** In a field that is shrunk to 1×2, a mine has only one neighbour. The run that failed first may show all eight. */
export function describeLoneMine(first: Trial): Note[] {
  const counts = hasShape(first.rows, first.fields) && aroundLoneMine(first);
  return counts ? [seen(`On the larger input that failed first, the count is ${counts}.`)] : [];
}

function pairedRows({ solved, rows }: Trial): PairedRow[] {
  const rightRows = solved.flatMap((rowsOfField, field) =>
    rowsOfField.map((right, y) => ({ field, y, right })),
  );
  return rightRows.slice(0, rows.length).map((row, index) => ({ ...row, printed: rows[index]?.cells ?? "" }));
}

function hasWrongLength({ right, printed }: PairedRow): boolean {
  return right.length !== printed.length;
}

/** True if the rows that were printed are the start of the right ones. The last of them may be cut off. */
export function isRightSoFar({ solved, rows }: Trial): boolean {
  const printed = rows.map(({ cells }) => cells).join("\n");
  return printed !== "" && solved.flat().join("\n").startsWith(printed);
}

function* wrongCells(trial: Trial): Generator<WrongCell> {
  for (const { field, y, ...row } of pairedRows(trial)) {
    if (row.right === row.printed) continue;
    for (let x = 0; x < row.right.length; x++) {
      const right = row.right.charAt(x);
      const printed = row.printed.charAt(x);
      if (printed !== right) yield { field, y, x, right, printed, fault: faultOfCell(right, printed) };
    }
  }
}

/** For each fault that occurs, the gravest first: its first cell, and how many more have it. */
function tallyWrongCells(trial: Trial): { first: WrongCell; more: number }[] {
  const tallies = new Map<CellFault, { first: WrongCell; more: number }>();
  for (const cell of wrongCells(trial)) {
    const tally = tallies.get(cell.fault);
    if (tally) tally.more++;
    else tallies.set(cell.fault, { first: cell, more: 0 });
  }
  return CELL_FAULTS.flatMap((fault) => tallies.get(fault) ?? []);
}

function faultOfCell(right: string, printed: string): CellFault {
  if (right === MINE) return "mine lost";
  if (printed === MINE) return "mine added";
  if (!/\d/.test(printed)) return "no count";
  return printed < right ? "too low" : "too high";
}

function describeShape(trial: Trial): string[] {
  const compare = (things: string, printed: number, due: number) =>
    `too ${printed < due ? "few" : "many"} ${things}: ${withCommas(printed)} in place of ${withCommas(due)}.`;
  const printed = trial.rows.length;
  const due = trial.solved.flat().length;
  const row = printed === due && pairedRows(trial).find(hasWrongLength);
  if (row) {
    const cells = compare("cells", row.printed.length, row.right.length);
    return [`Row ${row.y + 1}${ofField(row, trial)} has ${cells}`];
  }
  const nearRow = printed < due ? describeNearRow(trial) : [];
  return [`It prints ${compare("rows of cells", printed, due)}`, ...describeUncounted(trial), ...nearRow];
}

/** Only the rows right under a heading are counted, so the output may have more lines of cells than that. */
function describeUncounted({ pieces, rows }: Trial): string[] {
  const counted = new Set(rows.map(({ piece }) => piece));
  const other = allRowsIn(pieces).find(({ piece }) => !counted.has(piece))?.piece;
  if (!other) return [];
  return [
    `Other lines of cells are not counted as rows of a field, such as ${quote(other.text)} in line ${other.line + 1}.`,
  ];
}

/**
 * Names a line that was probably meant as a row, such as "*-1-1". It has a cell and no word, or the length of a
 * row.
 */
function describeNearRow({ actual, rows, fields }: Trial): string[] {
  const linesOfRows = new Set(rows.map(({ piece }) => piece.line));
  const widths = new Set(fields.map(widthOf));
  const isNearRow = (text: string) =>
    (/[\d*.]/.test(text) && !/\p{L}{2}/u.test(text)) || widths.has([...text].length);
  const others = piecesOf(actual).filter((piece) => !linesOfRows.has(piece.line) && !isHeading(piece));
  const text = others.find((piece) => isNearRow(piece.text) && firstNonCell(piece.text))?.text ?? "";
  const character = firstNonCell(text);
  if (!character) return [];
  return [`The line ${quote(text)} is not taken for a row, since ${describeText(character)} is no cell.`];
}

/** One sentence for each kind of fault, about its first cell. */
function describeCells(trial: Trial): string[] {
  const lone = aroundLoneMine(trial);
  if (lone) return [`The count is ${lone}.`];
  return tallyWrongCells(trial).map(({ first, more }) => {
    const place = `row ${first.y + 1}, column ${first.x + 1}${ofField(first, trial)}`;
    const likewise =
      more > 0 ? ` There ${more === 1 ? "is" : "are"} ${plural(more, "more cell")} of this kind.` : "";
    return describeCell(first, place) + likewise;
  });
}

function describeCell({ fault, right, printed }: WrongCell, place: string): string {
  if (fault === "mine lost") return `The mine in ${place} is lost: it is printed as ${quote(printed)}.`;
  if (fault === "mine added") return `A mine is printed in ${place}, where the input has none.`;
  if (fault === "no count")
    return `In ${place}, ${quote(printed)} is printed in place of the count ${right}.`;
  return `The count in ${place} is ${fault}: ${printed} in place of ${right}.`;
}

/**
 * For a field with one mine, whose only wrong cells are counts beside that mine. Gives words such as "too low in these
 * directions from the mine: above, below".
 */
function aroundLoneMine(trial: Trial): string | undefined {
  const [rows, otherField] = trial.fields;
  if (!rows || otherField || countMines(rows) !== 1) return undefined;
  const y = rows.findIndex((row) => row.includes(MINE));
  const x = rows.join("").indexOf(MINE) % widthOf(rows);
  const cells: WrongCell[] = [];
  for (const cell of wrongCells(trial)) {
    if (cell.right !== "1" || (cell.fault !== "too low" && cell.fault !== "too high")) return undefined;
    cells.push(cell);
  }
  const parts = CELL_FAULTS.flatMap((fault) => {
    const names = DIRECTIONS.filter(({ down, right }) =>
      cells.some((cell) => cell.fault === fault && cell.y === y + down && cell.x === x + right),
    ).map(({ name }) => name);
    return names.length > 0 ? `${fault} in these directions from the mine: ${names.join(", ")}` : [];
  });
  return parts.join("; and ");
}

function ofField({ field }: { field: number }, { fields }: Trial): string {
  return fields.length > 1 ? ` of field #${field + 1}` : "";
}
