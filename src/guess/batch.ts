import type { BatchView } from "../stream/view.js";
import { formatChancesLeft, formatDigits, formatFeedback, formatGuesses, WRONG_INPUT } from "./format.js";
import type { EndEvent, GuessResult } from "./machine.js";
import { explain, type GuessProblem } from "./problems.js";

/** One line for each line that is not empty. */
export const guessBatch: BatchView<GuessResult, GuessProblem, GuessResult> = {
  print(event, page) {
    if (event.type === "guess") page.writeLine(formatFeedback(event, page.paint));
    else if (event.type === "problem" && event.code === "wrong-input") page.writeLine(WRONG_INPUT);
  },
  toJson: (result) => result,
  explain,
};

export function describeOutcome({ outcome, answer, turns }: EndEvent, isRandom: boolean): string {
  const reveal = `the ${isRandom ? "random " : ""}answer was ${formatDigits(answer)}`;
  switch (outcome) {
    case "won":
      return `won in ${formatGuesses(turns)}${isRandom ? "; the answer was random" : ""}`;
    case "lost":
      return `lost after ${formatGuesses(turns)}; ${reveal}`;
    case "unfinished":
      return `unfinished, with ${formatChancesLeft(turns)}; ${reveal}`;
  }
}
