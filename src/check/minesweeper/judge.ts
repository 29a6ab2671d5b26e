import { annotate } from "../../minesweeper/rule.js";
import { isCleanExit, type Verdict, verdictOn } from "../verdict.js";
import { expectedOutput, type Fields, inputText } from "./inputs.js";
import { fieldsIn, findRows, HEADING, type Piece, piecesOf, plainCells, type Row } from "./rows.js";
import type { Run, Task } from "./solution.js";

/** One run of a solution, judged. */
export interface Trial extends Run {
  input: Fields;
  expected: string;
  /** The output, with LF line ends. */
  actual: string;
  pieces: Piece[];
  rows: Row[];
  hasRightRows: boolean;
  verdict: Verdict;
  /** Whether `--loose-output` would accept it. */
  isLooselyRight: boolean;
}

/** Room for prompts and stray prints, on top of ten times the right output. */
const SPARE_OUTPUT_BYTES = 2 ** 20;

export type Judge = (input: Fields, pause?: Task["pause"]) => Promise<Trial>;

export function judgeOf(run: (task: Task) => Promise<Run>, isLoose: boolean): Judge {
  return async (input, pause) => {
    const expected = expectedOutput(input);
    const result = await run({
      input: inputText(input),
      mostBytes: 10 * expected.length + SPARE_OUTPUT_BYTES,
      pause,
    });
    const actual = result.output.replaceAll("\r\n", "\n");
    const pieces = piecesOf(actual);
    // Endless output has no rows worth the search.
    const rows = result.ending.by === "output-limit" ? [] : findRows(pieces, input);
    const loosely = headingsAndRows(pieces, input);
    const verdict = decide(result, expected, isLoose ? loosely : actual);
    const hasRightRows = verdict === "accepted" || printed({ rows }, input.flatMap(annotate));
    const isLooselyRight = decide(result, expected, loosely) === "accepted";
    return { ...result, input, expected, actual, pieces, rows, hasRightRows, verdict, isLooselyRight };
  };
}

export function printed({ rows }: Pick<Trial, "rows">, wanted: readonly string[]): boolean {
  return rows.length === wanted.length && rows.every(({ cells }, index) => cells === wanted[index]);
}

/** Wrong rows, or past a limit: worse than any fault of the layout or the exit status. */
export function isSevere({ hasRightRows, ending }: Trial): boolean {
  return !hasRightRows || ending.by !== "exit";
}

function decide({ ending }: Run, expected: string, compared: string): Verdict {
  if (!isCleanExit(ending)) return verdictOn(ending);
  if (compared === expected) return "accepted";
  return withoutBlanks(compared) === withoutBlanks(expected) ? "presentation-error" : "wrong-answer";
}

function withoutBlanks(text: string): string {
  return text
    .split("\n")
    .map((line) => line.trimEnd())
    .filter((line) => line !== "")
    .join("\n");
}

/** What `--loose-output` looks at, laid out as it should be. */
function headingsAndRows(pieces: Piece[], input: Fields): string {
  return fieldsIn(pieces, input, HEADING, plainCells)
    .map(({ heading, rows }) => `${[heading, ...rows.map(({ cells }) => cells)].join("\n")}\n`)
    .join("\n");
}
