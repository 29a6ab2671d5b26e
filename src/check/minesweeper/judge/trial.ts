// Judges one run. Nothing here starts a process or remembers anything.
import { isCleanExit, type Verdict, verdictOn, wasKilled } from "../../verdict.js";
import { plainCells, type Row } from "../read/cells.js";
import { COLOUR_CODE, HEADING, type Piece, piecesOf, withoutStrayCharacters } from "../read/pieces.js";
import { areRows, readRows } from "../read/rows.js";
import { sectionsIn } from "../read/sections.js";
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

/** What a run was given, and how its output is to be read. */
export interface Terms {
  fields: Fields;
  input: string;
  /** True under `--loose-output`. */
  isLoose: boolean;
  /** The decorations that the solution has drawn in earlier runs. */
  knownDecorations: ReadonlySet<string>;
}

export function judge(run: Run, terms: Terms): Trial {
  const { fields, input, isLoose } = terms;
  const solved = solve(fields);
  const expected = outputText(solved);
  const actual = run.output.replaceAll("\r\n", "\n");
  // Endless output has no rows worth the search.
  const readable = run.ending.by === "output-limit" ? "" : actual;
  const { pieces, rows } = readRows(piecesOf(withoutStrayCharacters(readable)), fields, solved);

  const { text, decorations } = isLoose ? readLoosely(readable, terms) : { text: readable, decorations: [] };
  const textVerdict = compareText(text, expected);
  return {
    ...run,
    // With FORCE_COLOR, Python and Node colour the very words that name the place of a crash.
    stderr: run.stderr.replace(COLOUR_CODE, ""),
    fields,
    solved,
    input,
    expected,
    actual,
    pieces,
    rows,
    decorations,
    hasRightRows: textVerdict === "accepted" || areRows(rows, solved.flat()),
    textVerdict,
    verdict: isCleanExit(run.ending) ? textVerdict : verdictOn(run.ending),
  };
}

/**
 * `--loose-output` looks only at the headings and their rows. The `text` has just those, laid out as they should
 * be.
 */
function readLoosely(output: string, { fields, knownDecorations }: Terms) {
  const signs = { heading: HEADING, readCells: plainCells, knownDecorations };
  const sections = sectionsIn(piecesOf(output), fields, signs);
  const blocks = sections.map((section) => `${section.heading}\n${cellsOf(section).join("\n")}\n`);
  return { text: blocks.join("\n"), decorations: sections.flatMap(({ decoration }) => decoration ?? []) };
}

/** The rows are right, and came within the limits. The layout and the exit status may still be wrong. */
export function solves({ hasRightRows, ending }: Trial): boolean {
  return hasRightRows && ending.by === "exit";
}

/** True if it exited with status 0, or with another status but right rows and no sign of a crash. */
export function endedNormally({ ending, hasRightRows, stderr }: Trial): boolean {
  return isCleanExit(ending) || (ending.by === "exit" && !wasKilled(ending) && hasRightRows && stderr === "");
}

/**
 * Two runs that differ in this have not failed alike. The two limits count as one, since an endless loop that prints
 * may meet either of them first.
 */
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
