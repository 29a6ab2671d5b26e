// The lines and the words of a reply.
import { SANITIZER_REPORT } from "../../verdict.js";

export function linesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** A line's wording: the same for "Guess 1:" and "Guess 2:". */
export function withoutNumbers(line: string): string {
  return line.replace(/\d+/g, "0");
}

export function lastLineOf(text: string): string {
  return linesOf(text).at(-1) ?? "";
}

/** A line of a stack trace or of a sanitizer's report. Some of them follow a prompt on its line. */
export const STACK_TRACE = new RegExp(
  [
    /Traceback \(most/,
    /Exception in thread|Unhandled [eE]xception/,
    /^[ \t]+at \S.*(\)|:\d+)$/,
    /thread '.{0,80}panicked|^panic:/,
    /Assertion .{0,200} failed/,
    /:\d+:in [`']/,
    SANITIZER_REPORT,
    /Segmentation fault|core dumped/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "m",
);
