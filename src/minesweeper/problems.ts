import { type AfterEnd, explainTextProblem, type InputProblem, type Problem } from "../stream/problem.js";
import { withSingleSpaces } from "../text/separators.js";
import { describeText, plural, quote } from "../text/wording.js";
import { isFieldOnOneLine } from "./parse.js";
import { LARGEST_MAX_SIZE } from "./rule.js";

/** The row that the field with this `number` waits for. */
type DueRow = { number: number; row: number; height: number };
type Amount = { fields: number; cells: number };

export type Fault =
  | { code: "size-range"; text: string; height: number; width: number; maxSize: number }
  | { code: "size-expected"; text: string; isRow: boolean }
  | { code: "row-length"; due: DueRow; width: number; found: number }
  | { code: "row-character"; due: DueRow; text: string; column?: number; character?: string }
  | { code: "incomplete-field"; due: DueRow; firstLine: number; skipped: number; cutBy: "size" | "end" }
  | { code: "title"; text: string; kind: "title" | "comment" }
  | { code: "no-field" | "no-terminator" }
  | { code: "too-much-to-hold"; held: Amount; most: Amount };

export type MinesweeperProblem = (Problem & Fault) | InputProblem;

const DIMENSIONS = 'dimensions such as "4 4"';
const WAYS_OUT = "remove the line, or give several files as FILEs, not joined into one";
const AFTER_END: Record<AfterEnd["found"], string> = {
  text: "more text; it is skipped",
  input: `another field or a part of one, which is not solved; ${WAYS_OUT}`,
  "utf-16": `text outside ASCII, which after UTF-16 may be fields in another encoding; ${WAYS_OUT}`,
  unreadable: `data that cannot be read as text, and may hold fields; ${WAYS_OUT}`,
};

export function explain(problem: MinesweeperProblem): string {
  switch (problem.code) {
    case "size-range": {
      const { text, height, width, maxSize } = problem;
      const needed = Math.max(height, width);
      const hasWayOut = Math.min(height, width) >= 1 && needed <= LARGEST_MAX_SIZE;
      const advice = hasWayOut ? `; --max-size ${needed} would allow it` : "";
      return `expected dimensions from 1 to ${maxSize}, found ${quote(text)}${advice}`;
    }
    case "size-expected": {
      const stray = problem.isRow && problem.text !== "" ? "rows outside any field, from " : "";
      const advice = isFieldOnOneLine(problem.text)
        ? "; each row needs a line of its own"
        : askIfMeant(problem.text);
      return `expected ${DIMENSIONS}, found ${stray}${describeText(problem.text)}${advice}`;
    }
    case "row-length":
      return `expected ${plural(problem.width, "cell")} in ${nameRow(problem.due)}, found ${problem.found}`;
    case "row-character": {
      const { due, text, character = text } = problem;
      const within = character === text ? "" : ` in ${quote(text)}`;
      return `expected "*" or "." in ${nameRow(due)}, found ${describeText(character)}${within}`;
    }
    case "incomplete-field": {
      const { due, firstLine, skipped, cutBy } = problem;
      const skips = skipped > 0 ? ` (${plural(skipped, "bad row")} skipped)` : "";
      const cut = cutBy === "size" ? "the next dimensions" : "the end of the input";
      const rows = `expected ${plural(due.height, "row")}, found ${due.row - 1}${skips} before ${cut}`;
      return `field #${due.number} from line ${firstLine} is incomplete and left out: ${rows}`;
    }
    case "title":
      return `expected ${DIMENSIONS}, found ${describeText(problem.text)}; skipped as a ${problem.kind}${askIfMeant(problem.text)}`;
    case "no-field":
      return `expected a field, starting with ${DIMENSIONS}, found the end of the input`;
    case "no-terminator":
      return 'expected "0 0" after the last field, found the end of the input';
    case "after-end":
      return `expected nothing after "0 0", found ${AFTER_END[problem.found]}`;
    case "too-much-to-hold":
      return `expected at most ${describeAmount(problem.most)} to hold in memory, found ${describeAmount(problem.held)}`;
    default:
      return explainTextProblem(problem);
  }
}

/** For two digits with no space between them. */
function askIfMeant(text: string): string {
  const digits = withSingleSpaces(text);
  return /^\d\d$/.test(digits) ? `; did you mean "${[...digits].join(" ")}"?` : "";
}

function nameRow({ number, row, height }: DueRow): string {
  return `row ${row} of ${height} of field #${number}`;
}

function describeAmount({ fields, cells }: Amount): string {
  return `${plural(fields, "field")} and ${plural(cells, "cell")}`;
}
