// How the printed rows differ from the right ones. These sentences name no cause, so they fit any fault.
import { MINE } from "../../../minesweeper/rule.js";
import { plural, quote } from "../../../text/wording.js";
import { isCleanExit } from "../../verdict.js";
import { countMines } from "../read/fields.js";
import { isHeading, piecesOf } from "../read/pieces.js";
import { hasShape } from "../read/rows.js";
import type { Trial } from "../read/trial.js";
import { DIRECTIONS } from "./findings/models.js";

/** From the gravest to the least. */
const CELL_FAULTS = ["mine lost", "mine added", "no count", "too low", "too high"] as const;
type CellFault = (typeof CELL_FAULTS)[number];

interface WrongCell {
  fault: CellFault;
  /** All three count from 0. */
  field: number;
  y: number;
  x: number;
  right: string;
  printed: string;
}

/** The gravest thing that is wrong with rows that are not right. */
export function faultOfRows(trial: Trial): string {
  const due = trial.solved.flat().length;
  if (trial.rows.length === 0) return "no rows";
  if (trial.rows.length !== due) return trial.rows.length < due ? "too few rows" : "too many rows";
  const [row] = rowsOfWrongLength(trial);
  if (row) return row.printed.length < row.right.length ? "too few cells" : "too many cells";
  const faults = new Set(wrongCells(trial).map(({ fault }) => fault));
  if (faults.has("mine lost") && faults.has("mine added")) return "mine moved";
  return CELL_FAULTS.filter((fault) => faults.has(fault))
    .slice(0, 1)
    .join();
}

export function describeRows(trial: Trial): string[] {
  if (hasShape(trial.rows, trial.fields)) return describeCells(trial);
  // That a program which was cut off printed too little is no news.
  if (!isCleanExit(trial.ending)) return [];
  return trial.rows.length === trial.solved.flat().length ? describeLengths(trial) : describeRowCount(trial);
}

/** For a run on another input than the one shown, if that has one mine and only counts are wrong. */
export function describeLoneMine(trial: Trial, label: string): string[] {
  const counts = hasShape(trial.rows, trial.fields) ? aroundLoneMine(trial) : undefined;
  return counts ? [`On the input that failed first, ${label}, ${counts}`] : [];
}

function pairedRows({ solved, rows }: Trial) {
  const rightRows = solved.flatMap((rowsOfField, field) =>
    rowsOfField.map((right, y) => ({ field, y, right })),
  );
  return rightRows.flatMap((row, index) =>
    rows.slice(index, index + 1).map(({ cells }) => ({ ...row, printed: cells })),
  );
}

function rowsOfWrongLength(trial: Trial) {
  return pairedRows(trial).filter(({ right, printed }) => right.length !== printed.length);
}

function wrongCells(trial: Trial): WrongCell[] {
  return pairedRows(trial).flatMap((row) =>
    [...row.right].flatMap((right, x) => {
      const printed = row.printed.charAt(x);
      return printed === right ? [] : { ...row, x, right, printed, fault: faultOfCell(right, printed) };
    }),
  );
}

function faultOfCell(right: string, printed: string): CellFault {
  if (right === MINE) return "mine lost";
  if (printed === MINE) return "mine added";
  if (!/\d/.test(printed)) return "no count";
  return printed < right ? "too low" : "too high";
}

function describeRowCount(trial: Trial): string[] {
  const [printed, due] = [trial.rows.length, trial.solved.flat().length];
  const count = `It prints too ${printed < due ? "few" : "many"} rows of cells: ${printed} in place of ${due}.`;
  const line = printed < due ? findNearRow(trial) : undefined;
  if (line === undefined) return [count];
  const foreign = line.trim().replace(/[\d*]/g, "").slice(0, 1);
  return [count, `The line ${quote(line)} is not taken for a row, since ${quote(foreign)} is no cell.`];
}

/** A line that was probably meant as a row: it has more than cells, but no word. */
function findNearRow({ actual, rows }: Trial): string | undefined {
  const linesOfRows = new Set(rows.map(({ piece }) => piece.line));
  const others = piecesOf(actual).filter((piece) => !linesOfRows.has(piece.line) && !isHeading(piece));
  const isNearRow = (text: string) => /[^\d*]/.test(text.trim()) && !/\p{L}{2}/u.test(text);
  return others.find(({ text }) => isNearRow(text))?.text;
}

function describeLengths(trial: Trial): string[] {
  return rowsOfWrongLength(trial)
    .slice(0, 1)
    .map((row) => {
      const [printed, due] = [row.printed.length, row.right.length];
      const howMany = printed < due ? "few" : "many";
      return `Row ${row.y + 1}${ofField(row, trial)} has too ${howMany} cells: ${printed} in place of ${due}.`;
    });
}

/** One sentence for each kind of fault, about its first cell. */
function describeCells(trial: Trial): string[] {
  const lone = aroundLoneMine(trial);
  if (lone) return [lone.replace(/^t/, "T")];
  const all = wrongCells(trial);
  return CELL_FAULTS.flatMap((fault) => {
    const [cell, ...others] = all.filter((wrong) => wrong.fault === fault);
    if (!cell) return [];
    const place = `row ${cell.y + 1}, column ${cell.x + 1}${ofField(cell, trial)}`;
    const likewise = others.length > 0 ? ` The same goes for ${plural(others.length, "more cell")}.` : "";
    return describeCell(cell, place) + likewise;
  });
}

function describeCell({ fault, right, printed }: WrongCell, place: string): string {
  if (fault === "mine lost") return `The mine in ${place} is lost: it is printed as ${quote(printed)}.`;
  if (fault === "mine added") return `A mine is printed in ${place}, where the input has none.`;
  if (fault === "no count")
    return `In ${place}, ${quote(printed)} is printed in place of the count ${right}.`;
  return `The count in ${place} is ${fault}: ${printed} in place of ${right}.`;
}

/** Where the counts are wrong, if there is one mine, and all that is wrong is counts beside it. */
function aroundLoneMine(trial: Trial): string | undefined {
  const [rows, otherField] = trial.fields;
  if (!rows || otherField || countMines(rows) !== 1) return undefined;
  const y = rows.findIndex((row) => row.includes(MINE));
  const x = rows.join("").indexOf(MINE) - rows.slice(0, y).join("").length;
  const cells = wrongCells(trial);
  const isCountBeside = ({ fault, right }: WrongCell) => right === "1" && fault.startsWith("too");
  if (cells.length === 0 || !cells.every(isCountBeside)) return undefined;

  const parts = ["too low", "too high"].flatMap((fault) => {
    const directions = DIRECTIONS.filter(({ down, right }) =>
      cells.some((cell) => cell.fault === fault && cell.y === y + down && cell.x === x + right),
    );
    return directions.length > 0
      ? `${fault} in these directions from the mine: ${directions.map(({ name }) => name).join(", ")}`
      : [];
  });
  return `the count is ${parts.join("; and ")}.`;
}

function ofField({ field }: { field: number }, { fields }: Trial): string {
  return fields.length > 1 ? ` of field #${field + 1}` : "";
}
