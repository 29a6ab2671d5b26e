import type { Run, Solution } from "../program.js";
import { expectedOutput, type Input, inputText } from "./inputs.js";

export type Verdict =
  "accepted" | "presentation-error" | "wrong-answer" | "runtime-error" | "time-limit" | "output-limit";

/** One run of a solution, judged. */
export interface Trial extends Run {
  input: Input;
  verdict: Verdict;
  expected: string;
  /** What was compared with `expected`: stdout with LF line ends, less what `--loose-output` overlooks. */
  compared: string;
}

export type Judge = (input: Input) => Promise<Trial>;

/** Dots are cells here, so that a row with dots for zeros is a wrong row and not a prompt. */
const ROW = /^[\d*.]+$/;
const HEADING = /(Field #\d+:)/;
/** Room for prompts and stray prints, on top of ten times the right output. */
const SPARE_OUTPUT_BYTES = 2 ** 20;

export function judgeOf(solution: Pick<Solution, "run">, looseOutput: boolean): Judge {
  return async (input) => {
    const expected = expectedOutput(input);
    const run = await solution.run(inputText(input), 10 * expected.length + SPARE_OUTPUT_BYTES);
    const text = run.stdout.replaceAll("\r\n", "\n");
    const compared = looseOutput ? headingsAndRows(text, input) : text;
    return { ...run, input, expected, compared, verdict: decide(run, expected, compared) };
  };
}

function decide({ ending }: Run, expected: string, compared: string): Verdict {
  if (ending.by !== "exit") return ending.by;
  if (ending.status !== 0) return "runtime-error";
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

/** The lines that are made of cells alone, whatever stands around them. */
export function rowsOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => ROW.test(line));
}

export function hasRightRows({ compared, expected }: Trial): boolean {
  return rowsOf(compared).join() === rowsOf(expected).join();
}

/** Each heading and its rows, laid out as they should be. Once a field is whole, any other line ends it. */
function headingsAndRows(text: string, input: Input): string {
  const [, ...parts] = text.split(HEADING);
  const fields: string[] = [];
  for (let part = 0; part < parts.length; part += 2) {
    const [heading, body = ""] = parts.slice(part, part + 2);
    const height = input[fields.length]?.length ?? 0;
    const rows: string[] = [];
    for (const line of body.split("\n")) {
      if (ROW.test(line.trim())) rows.push(line.trim());
      else if (rows.length >= height) break;
    }
    fields.push(`${[heading, ...rows].join("\n")}\n`);
  }
  return fields.join("\n");
}
