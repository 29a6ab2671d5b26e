// Judges one run. Nothing here starts a process or remembers anything.
import { isCleanExit, SANITIZER_REPORT, type Verdict, verdictOn, wasKilled } from "../../verdict.js";
import { HEADING, type Piece, piecesOf, withoutStrayCharacters } from "../read/pieces.js";
import { areRows, findRows, plainCells, type Row, sectionsIn } from "../read/rows.js";
import { type Fields, outputText } from "../run/fields.js";
import type { Run } from "../run/solution.js";

/** What a solution is asked, and what it should answer. */
export interface Exercise {
  fields: Fields;
  /** The fields with their counts. */
  solved: Fields;
  /** The text that the solution reads. */
  input: string;
}

/** One run of a solution, judged. */
export interface Trial extends Exercise, Run {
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

/** `decorations` are the lines of cells that the solution is known to draw after its fields. */
export function judge(
  exercise: Exercise,
  run: Run,
  isLoose: boolean,
  decorations: ReadonlySet<string>,
): Trial {
  const { fields, solved } = exercise;
  const expected = outputText(solved);
  const actual = run.output.replaceAll("\r\n", "\n");
  // Endless output has no rows worth the search.
  const readable = run.ending.by === "output-limit" ? "" : actual;
  const pieces = piecesOf(withoutStrayCharacters(readable));
  const rows = findRows(pieces, fields, solved);

  // `--loose-output` looks only at the headings and their rows, laid out as they should be.
  const sections = isLoose ? sectionsIn(piecesOf(readable), fields, HEADING, plainCells, decorations) : [];
  const bare = sections.map((section) => `${[section.heading, ...cellsOf(section)].join("\n")}\n`).join("\n");
  const textVerdict = compareText(isLoose ? bare : readable, expected);
  return {
    ...exercise,
    ...run,
    expected,
    actual,
    pieces,
    rows,
    decorations: sections.flatMap(({ decoration }) => decoration ?? []),
    hasRightRows: textVerdict === "accepted" || areRows(rows, solved.flat()),
    textVerdict,
    verdict: isCleanExit(run.ending) ? textVerdict : verdictOn(run.ending),
  };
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

export function hasCrashed(trial: Trial): boolean {
  return trial.ending.by === "exit" && !endedNormally(trial);
}

export function isFromSanitizer(stderr: string): boolean {
  return SANITIZER_REPORT.test(stderr);
}

export function cellsOf({ rows }: { rows: Row[] }): string[] {
  return rows.map(({ cells }) => cells);
}

function compareText(text: string, expected: string): Verdict {
  if (text === expected) return "accepted";
  return withoutBlanks(text) === withoutBlanks(expected) ? "presentation-error" : "wrong-answer";
}

function withoutBlanks(text: string): string {
  return text
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) => line.trimEnd())
    .join("\n");
}
