// What goes into the explanation of a broken rule, and what comes out of it.
import type { Build, Program } from "../../program.js";
import type { Verdict } from "../../verdict.js";
import type { Climb } from "../judge/climb.js";
import type { Examiner } from "../judge/examiner.js";
import type { Rule } from "../judge/rules.js";
import type { Trial } from "../judge/trial.js";
import type { Note } from "./findings/notes.js";

export interface CheckSoFar extends Program {
  examiner: Examiner;
  climbed: Climb;
  build: Build;
}

/** Shrinking is `cut-short` if its time was spent while there was still something to try. */
export type Shrinking = "none" | "complete" | "cut-short";

export interface Failure {
  rule: Rule;
  verdict: Verdict;
  /** The run that the report shows. */
  trial: Trial;
  shrinking: Shrinking;
  /** In the order of the report: the likeliest advice comes first. */
  notes: Note[];
}
