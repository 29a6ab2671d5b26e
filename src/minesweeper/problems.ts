import { explainTextProblem, type InputProblem, type Problem } from "../stream/problem.js";
import { describeText, plural, quote, withCommas } from "../text/wording.js";
import { LARGEST_MAX_SIZE } from "./rule.js";

interface DueRow {
  number: number;
  row: number;
  height: number;
}

interface SizeRange {
  code: "size-range";
  text: string;
  height: number;
  width: number;
  maxSize: number;
}

interface IncompleteField {
  code: "incomplete-field";
  number: number;
  firstLine: number;
  height: number;
  filled: number;
  skipped: number;
  cutBy: "size" | "end";
}

export type Fault =
  | SizeRange
  | IncompleteField
  | { code: "size-expected"; text: string; isRow: boolean }
  | { code: "row-length"; due: DueRow; width: number; found: number }
  | { code: "row-character"; due: DueRow; text: string; column?: number; character?: string }
  | { code: "title"; text: string }
  | { code: "no-field" }
  | { code: "no-terminator" }
  | { code: "too-much-to-hold"; fields: number; cells: number; most: { fields: number; cells: number } };

export type MinesweeperProblem = (Problem & Fault) | InputProblem;

const DIMENSIONS = 'dimensions such as "4 4"';

export function explain(problem: MinesweeperProblem): string {
  switch (problem.code) {
    case "size-range":
      return explainSizeRange(problem);
    case "size-expected": {
      const stray = problem.isRow && problem.text !== "" ? "rows outside any field, from " : "";
      return `expected ${DIMENSIONS}, found ${stray}${describeText(problem.text)}`;
    }
    case "row-length":
      return `expected ${plural(problem.width, "cell")} in ${nameRow(problem.due)}, found ${problem.found}`;
    case "row-character": {
      const { due, text, character = text } = problem;
      const within = character === text ? "" : ` in ${quote(text)}`;
      return `expected "*" or "." in ${nameRow(due)}, found ${describeText(character)}${within}`;
    }
    case "incomplete-field":
      return explainIncompleteField(problem);
    case "title":
      return `expected ${DIMENSIONS}, found ${describeText(problem.text)}; skipped as a title`;
    case "no-field":
      return `expected a field, starting with ${DIMENSIONS}, found the end of the input`;
    case "no-terminator":
      return 'expected "0 0" after the last field, found the end of the input';
    case "after-end":
      return 'expected nothing after "0 0", found more input; it is not read';
    case "too-much-to-hold":
      return (
        `expected at most ${withCommas(problem.most.fields)} fields and ${withCommas(problem.most.cells)} cells ` +
        `to hold in memory, found ${plural(problem.fields, "field")} and ${withCommas(problem.cells)} cells`
      );
    default:
      return explainTextProblem(problem);
  }
}

function nameRow({ number, row, height }: DueRow): string {
  return `row ${row} of ${height} of field #${number}`;
}

function explainSizeRange({ text, height, width, maxSize }: SizeRange): string {
  const needed = Math.max(height, width);
  const wayOut = Math.min(height, width) >= 1 && needed <= LARGEST_MAX_SIZE;
  const advice = wayOut ? `; --max-size ${needed} would allow it` : "";
  return `expected dimensions from 1 to ${maxSize}, found ${quote(text)}${advice}`;
}

function explainIncompleteField({
  number,
  firstLine,
  height,
  filled,
  skipped,
  cutBy,
}: IncompleteField): string {
  const skips = skipped > 0 ? ` (${plural(skipped, "bad row")} skipped)` : "";
  const cut = cutBy === "size" ? "the next dimensions" : "the end of the input";
  return (
    `field #${number} from line ${firstLine} is incomplete and left out: ` +
    `expected ${plural(height, "row")}, found ${filled}${skips} before ${cut}`
  );
}
