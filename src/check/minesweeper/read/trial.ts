// Judges one run. Nothing here starts a process or remembers anything.
import { isCleanExit, type Verdict, verdictOn } from "../../verdict.js";
import type { Run } from "../run/solution.js";
import { type Fields, outputText } from "./fields.js";
import { HEADING, type Piece, piecesOf, withoutStrayCharacters } from "./pieces.js";
import { areRows, findRows, plainCells, type Row, sectionsIn } from "./rows.js";

/** What a solution is asked, and what it should answer. */
export interface Question {
  fields: Fields;
  /** The fields with their counts. */
  solved: Fields;
  /** The text that the solution reads. */
  input: string;
}

/** One run of a solution, judged. */
export interface Trial extends Question, Run {
  expected: string;
  /** The output, with LF line ends. */
  actual: string;
  /** The output without its stray characters. */
  pieces: Piece[];
  rows: Row[];
  hasRightRows: boolean;
  /** The verdict on the output alone, however the run ended. */
  textVerdict: Verdict;
  verdict: Verdict;
  /** Whether `--loose-output` would accept it. */
  isLooselyRight: boolean;
}

export function judge(question: Question, run: Run, isLoose: boolean): Trial {
  const { fields, solved } = question;
  const expected = outputText(solved);
  const actual = run.output.replaceAll("\r\n", "\n");
  // Endless output has no rows worth the search.
  const readable = run.ending.by === "output-limit" ? "" : actual;
  const pieces = piecesOf(withoutStrayCharacters(readable));
  const rows = findRows(pieces, fields, solved);

  const loosely = readable === expected ? expected : headingsAndRows(readable, fields);
  const textVerdict = compareText(isLoose ? loosely : readable, expected);
  const isClean = isCleanExit(run.ending);
  return {
    ...question,
    ...run,
    expected,
    actual,
    pieces,
    rows,
    hasRightRows: textVerdict === "accepted" || areRows(rows, solved.flat()),
    textVerdict,
    verdict: isClean ? textVerdict : verdictOn(run.ending),
    isLooselyRight: isClean && loosely === expected,
  };
}

/** The rows are right, and came within the limits. The layout and the exit status may still be wrong. */
export function solves({ hasRightRows, ending }: Trial): boolean {
  return hasRightRows && ending.by === "exit";
}

/** Which of the two limits an endless loop meets first is a matter of speed, so they count as one. */
export function haveSameVerdict(one: Trial, other: Trial): boolean {
  return one.verdict === other.verdict || (one.ending.by !== "exit" && other.ending.by !== "exit");
}

export function cellsOf({ rows }: Trial): string[] {
  return rows.map(({ cells }) => cells);
}

function compareText(text: string, expected: string): Verdict {
  if (text === expected) return "accepted";
  return withoutBlanks(text) === withoutBlanks(expected) ? "presentation-error" : "wrong-answer";
}

function withoutBlanks(text: string): string {
  return text
    .split("\n")
    .map((line) => line.trimEnd())
    .filter((line) => line !== "")
    .join("\n");
}

/** What `--loose-output` looks at, laid out as it should be. */
function headingsAndRows(output: string, fields: Fields): string {
  return sectionsIn(piecesOf(output), fields, HEADING, plainCells)
    .map(({ heading, rows }) => `${[heading, ...rows.map(({ cells }) => cells)].join("\n")}\n`)
    .join("\n");
}
