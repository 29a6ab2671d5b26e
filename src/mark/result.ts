// What came of one start, or of one student.
import type { RuleAndResult } from "../check/events.js";
import type { Verdict } from "../check/verdict.js";

export interface Result {
  verdict: Verdict | "compile-error" | "rejected" | "not-checked";
  passed?: number;
  total?: number;
  /** Empty unless a program was run. */
  rules: RuleAndResult[];
  program?: string;
  notes: string[];
  report: string;
}

/** The result of one start, or of a command that the teacher has named. */
export interface Tried extends Result {
  program: string;
  /** True if it ended with status 0 and printed nothing, in one of its ways. */
  isHelper: boolean;
  /** The files that it was built without, since another file in their folder holds the same class. */
  leftOut: readonly string[];
}

export function wasRun({ rules }: Result): boolean {
  return rules.length > 0;
}

export function plays({ rules }: Result): boolean {
  return rules.some(({ result }) => result === "holds");
}

/** Such as "wrong-answer, 3 of 9". */
export function summaryOf({ verdict, passed, total }: Result): string {
  return total ? `${verdict}, ${passed} of ${total}` : verdict;
}

/** The summary of a start that plays, and for any other the cause: "runtime-error: No module named 'grid'". */
export function describe(tried: Tried): string {
  return plays(tried) ? summaryOf(tried) : [tried.verdict, ...tried.notes].join(": ");
}

/** The table gets the note. The report gets it too, and then the details. */
export function withNote<R extends Result>(result: R, note: string, details = ""): R {
  return { ...result, notes: [...result.notes, note], report: `${result.report}\n${note}\n${details}` };
}
