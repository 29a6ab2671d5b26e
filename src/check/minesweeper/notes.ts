// What the check has to say of a failure. It is data until it is printed, so that facts and guesses stay apart.
import type { Verdict } from "../verdict.js";
import type { Trial } from "./read/trial.js";
import type { Rule } from "./rules.js";

export interface Note {
  /**
   * `finding`: the name of a kind of failure, for scripts.
   * `seen`: a fact about runs that were made. It is true of the input shown, or says that it is about another.
   * `advice`: a possible cause, worded as one.
   */
  kind: "finding" | "seen" | "advice";
  text: string;
}

export interface Failure {
  rule: Rule;
  verdict: Verdict;
  /** The run that the report shows. */
  trial: Trial;
  /** `cut-short`: the effort was spent first. */
  shrinking: "none" | "complete" | "cut-short";
  /** In the order of the report: the likeliest advice comes first. */
  notes: Note[];
}

export const finding = (text: string): Note => ({ kind: "finding", text });
export const seen = (text: string): Note => ({ kind: "seen", text });
export const advice = (text: string): Note => ({ kind: "advice", text });

/** Each text once. */
export function textsOf(notes: readonly Note[], kind: Note["kind"]): string[] {
  return [...new Set(notes.filter((note) => note.kind === kind).map(({ text }) => text))];
}
