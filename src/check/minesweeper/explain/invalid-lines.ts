// The notes on the rule `invalid-input`.
import type { MishandledLine } from "../judge/invalid-input.js";
import { INVALID_INPUT } from "../judge/rules.js";
import { adviceOnCrash, adviceOnLimit } from "./advice.js";
import type { Failure } from "./failure.js";
import { advice, finding, seen } from "./findings/notes.js";
import { seenOfEnding } from "./wrong-rows.js";

/** The report shows the first of these lines, and names the others. */
export function explainInvalidLines([shown, ...others]: MishandledLine[]): Failure | undefined {
  if (!shown) return undefined;
  const { trial } = shown;
  const notes = [
    finding(shown.code),
    seen(`The line ${shown.fact}`),
    ...adviceOnCrash(trial),
    advice("It may lack a test for such a line. The kata asks for a reply, and then for that line again."),
    ...seenOfEnding(trial),
    ...adviceOnLimit(trial),
    ...others.flatMap(({ code, fact }) => [finding(code), seen(`In another input, the line ${fact}`)]),
  ];
  // A solution that only fails to reply has the right results, so the run itself was accepted.
  const verdict = trial.verdict === "accepted" ? "wrong-answer" : trial.verdict;
  return { rule: INVALID_INPUT, verdict, trial, shrinking: "none", notes };
}
