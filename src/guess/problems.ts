import { explainTextProblem, type InputProblem, type Problem } from "../stream/problem.js";
import { withoutSeparators } from "../text/separators.js";
import { describeText, plural, quote } from "../text/wording.js";
import { type Flaw, readGuess } from "./parse.js";

export type GuessProblem = (Problem & { code: "wrong-input"; text: string } & Flaw) | InputProblem;

export function explain(problem: GuessProblem): string {
  switch (problem.code) {
    case "wrong-input":
      return explainFlaw(problem, problem.text);
    case "after-end":
      return "expected nothing after the game's end, found more input; --score-only scores every line";
    default:
      return explainTextProblem(problem);
  }
}

export function explainFlaw(flaw: Flaw, text: string): string {
  // A spreadsheet drops the 0 in front of a number.
  const withZero = readGuess(`0${withoutSeparators(text)}`);
  const question = typeof withZero === "string" ? `; did you mean "${withZero}"?` : "";
  const within = "character" in flaw && flaw.character === text ? "" : ` in ${quote(text)}`;
  return `expected four different digits, found ${describeFlaw(flaw)}${within}${question}`;
}

function describeFlaw(flaw: Flaw): string {
  switch (flaw.flaw) {
    case "not-a-digit":
      return describeText(flaw.character);
    case "repeated":
      return `the digit ${flaw.character} more than once`;
    case "count":
      return plural(flaw.count, "digit");
    case "half-separated":
      return "separators between only some of them";
  }
}
