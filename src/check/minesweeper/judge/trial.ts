// Judges one run. Nothing here starts a process or remembers anything.
import { isCleanExit, type Verdict, verdictOn, wasKilled } from "../../verdict.js";
import { HEADING, type Piece, piecesOf, withoutStrayCharacters } from "../read/pieces.js";
import { areRows, findRows, plainCells, type Row, sectionsIn } from "../read/rows.js";
import { type Fields, outputText, solve } from "../run/fields.js";
import type { Run } from "../run/solution.js";

/** One run of a solution, judged. */
export interface Trial extends Run {
  fields: Fields;
  /** The fields with their counts. */
  solved: Fields;
  /** The text that the solution read, and the text that it should have printed. */
  input: string;
  expected: string;
  /** The output, with LF line ends. */
  actual: string;
  /** The output without its stray characters. */
  pieces: Piece[];
  rows: Row[];
  /** The lines of cells that `--loose-output` has overlooked, such as "********" after a field. */
  decorations: string[];
  hasRightRows: boolean;
  /** The verdict on the output alone, however the run ended. */
  textVerdict: Verdict;
  verdict: Verdict;
}

/** `known` are the decorations that the solution has drawn in earlier runs. */
export function judge(fields: Fields, input: string, run: Run, isLoose: boolean, known: Set<string>): Trial {
  const solved = solve(fields);
  const expected = outputText(solved);
  const actual = run.output.replaceAll("\r\n", "\n");
  // Endless output has no rows worth the search.
  const readable = run.ending.by === "output-limit" ? "" : actual;
  const pieces = piecesOf(withoutStrayCharacters(readable));
  const rows = findRows(pieces, fields, solved);

  // `--loose-output` looks only at the headings and their rows, laid out as they should be.
  const sections = isLoose ? sectionsIn(piecesOf(readable), fields, HEADING, plainCells, known) : [];
  const bare = sections.map((section) => `${[section.heading, ...cellsOf(section)].join("\n")}\n`).join("\n");
  const textVerdict = compareText(isLoose ? bare : readable, expected);
  const decorations = sections.flatMap(({ decoration }) => decoration ?? []);
  const hasRightRows = textVerdict === "accepted" || areRows(rows, solved.flat());
  const verdict = isCleanExit(run.ending) ? textVerdict : verdictOn(run.ending);
  const reading = { actual, pieces, rows, decorations };
  return { ...run, ...reading, fields, solved, input, expected, hasRightRows, textVerdict, verdict };
}

/** The rows are right, and came within the limits. The layout and the exit status may still be wrong. */
export function solves({ hasRightRows, ending }: Trial): boolean {
  return hasRightRows && ending.by === "exit";
}

/** True if it exited with status 0, or with another status but right rows and no sign of a crash. */
export function endedNormally({ ending, hasRightRows, stderr }: Trial): boolean {
  return isCleanExit(ending) || (ending.by === "exit" && !wasKilled(ending) && hasRightRows && stderr === "");
}

/** Two runs that differ in this have not failed alike. Which limit an endless loop meets first is a matter of speed. */
export function kindOfResult({ ending, verdict, hasRightRows }: Trial): string {
  return ending.by === "exit" ? `${verdict}, right rows ${hasRightRows}` : "a limit";
}

export function cellsOf({ rows }: { rows: Row[] }): string[] {
  return rows.map(({ cells }) => cells);
}

function compareText(text: string, expected: string): Verdict {
  if (text === expected) return "accepted";
  return withoutBlanks(text) === withoutBlanks(expected) ? "presentation-error" : "wrong-answer";
}

function withoutBlanks(text: string): string {
  const lines = text.split("\n").map((line) => line.trimEnd());
  return lines.filter((line) => line !== "").join("\n");
}
