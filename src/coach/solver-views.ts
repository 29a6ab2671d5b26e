import { formatDigits, formatGuesses, formatTurn } from "../guess/batch.js";
import { explainFlaw } from "../guess/problems.js";
import { DIGITS } from "../guess/rule.js";
import type { Emit } from "../stream/machine.js";
import { explainTextProblem } from "../stream/problem.js";
import type { BatchView, Screen } from "../stream/view.js";
import { unpainted } from "../text/page.js";
import { describeText } from "../text/wording.js";
import { describePossible } from "./advice.js";
import type { SolverEvent, SolverProblem, SolverResult } from "./solver.js";

const OPENING = `Think of four different digits, and I will guess them.
Type the feedback on each guess, such as 1A2B: 1 digit in the right place, and
2 more in the wrong place. You can also type another guess with its feedback
(1 5 6 7  1A0B), or undo to take back your last line.`;

function explain(problem: SolverProblem): string {
  switch (problem.code) {
    case "impossible-feedback": {
      const { turn, isFirst } = problem;
      const found = `found "${formatTurn(turn, unpainted)}"`;
      if (turn.a + turn.b > DIGITS) return `expected A and B to add up to at most ${DIGITS}, ${found}`;
      const advice = isFirst ? "" : "; if an earlier line was wrong, type undo";
      return `expected feedback that some answer fits, ${found}${advice}`;
    }
    case "wrong-input":
      if ("flaw" in problem) return explainFlaw(problem, problem.text);
      if (problem.isUndo) return "expected feedback, found undo with nothing to undo";
      return `expected "1A2B", "1 5 6 7  1A0B" or "undo", found ${describeText(problem.text)}`;
    case "after-end":
      return "expected nothing after 4A0B, found more input; it is not read";
    default:
      return explainTextProblem(problem);
  }
}

export const solverBatch: BatchView<SolverResult, SolverProblem, SolverResult> = {
  print(event, page) {
    if (event.type === "suggestion") page.writeLine(formatDigits(event.guess));
  },
  toJson: (result) => (result.type === "suggestion" ? result : undefined),
  explain,
};

export function solverDialogue(screen: Screen): Emit<SolverEvent> {
  const { page } = screen;
  page.writeLine(`${OPENING} ${screen.endKey} ends.`);
  return (event) => {
    switch (event.type) {
      case "suggestion":
        page.writeLine(`\n${describePossible(event.possible)}. My guess:`);
        return page.writeLine(page.paint("bold", formatDigits(event.guess)));
      case "found":
        return page.writeLine(
          `Found in ${formatGuesses(event.turns)}: ${page.paint("green", formatDigits(event.answer))}.`,
        );
      case "problem":
        // A player is asked again, so only what ends the dialogue is a failure.
        if (event.severity === "fatal") screen.raise("fatal");
        return screen.tell(explain(event));
    }
  };
}
