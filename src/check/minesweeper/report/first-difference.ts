// Finds the place that a report marks.

import type { Trial } from "../judge/trial.js";
import { isHeading, type Piece, piecesOf } from "../read/pieces.js";

/** Counts from 0. */
export interface Place {
  line: number;
  column: number;
}

export interface Difference {
  inExpected: Place;
  inActual: Place;
}

/** A wrong row comes before any fault of the layout. */
export function firstDifference(trial: Trial, isLoose: boolean): Difference | undefined {
  if (trial.actual === "" || trial.textVerdict === "accepted") return undefined;
  const wanted = piecesOf(trial.expected).filter(({ text }) => text !== "");
  return inRows(trial, wanted) ?? (isLoose ? inHeadingsAndRows(trial, wanted) : inText(trial));
}

function inRows({ rows }: Trial, wanted: Piece[]): Difference | undefined {
  const wantedRows = wanted.filter((piece) => !isHeading(piece));
  // With a row missing, the others cannot be paired.
  if (rows.length < wantedRows.length) return undefined;
  const wrong = rows.findIndex(({ cells }, index) => cells !== wantedRows[index]?.text);
  return between(wantedRows[wrong], rows[wrong]?.piece);
}

function inHeadingsAndRows({ rows, pieces }: Trial, wanted: Piece[]): Difference | undefined {
  const allRows = new Set(rows.map(({ piece }) => piece));
  // A heading that no row follows is a prompt.
  const seen = pieces
    .filter((piece) => allRows.has(piece) || isHeading(piece))
    .filter((piece, index, all) => allRows.has(piece) || allRows.has(all[index + 1] ?? piece));
  const wrong = seen.findIndex(({ text }, index) => text.trim() !== wanted[index]?.text);
  return between(wanted[wrong], seen[wrong]);
}

function inText({ expected, actual }: Trial): Difference {
  const shared = expected.slice(0, sharedLength(expected, actual));
  const place = { line: shared.split("\n").length - 1, column: shared.length - shared.lastIndexOf("\n") - 1 };
  return { inExpected: place, inActual: place };
}

function between(wanted: Piece | undefined, seen: Piece | undefined): Difference | undefined {
  if (!wanted || !seen) return undefined;
  // In a row of the right length, a space at the start is a cell.
  const indent = seen.text.length === wanted.text.length ? 0 : seen.text.search(/\S|$/);
  const column = sharedLength(wanted.text, seen.text.slice(indent));
  return {
    inExpected: { line: wanted.line, column },
    inActual: { line: seen.line, column: column + indent },
  };
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
