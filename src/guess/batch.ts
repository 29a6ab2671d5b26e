import type { BatchView } from "../stream/view.js";
import type { Paint } from "../text/page.js";
import { plural } from "../text/wording.js";
import type { EndEvent, GuessResult } from "./machine.js";
import { explain, type GuessProblem } from "./problems.js";
import { CHANCES, type Feedback, type Turn } from "./rule.js";

/** Until the game ends, one line for each line that is not empty. */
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

/** The kata's own words, with its full-width comma. */
export const WRONG_INPUT = "Wrong Input，Input again";

export function formatDigits(digits: string): string {
  return [...digits].join(" ");
}

export function formatFeedback({ a, b }: Feedback, paint: Paint): string {
  return paint(a > 0 ? "green" : "dim", `${a}A`) + paint(b > 0 ? "yellow" : "dim", `${b}B`);
}

/** A line of the history: `1 5 6 7  1A0B`. */
export function formatTurn(turn: Turn, paint: Paint): string {
  return `${formatDigits(turn.guess)}  ${formatFeedback(turn, paint)}`;
}

export function formatGuesses(count: number): string {
  return plural(count, "guess", "guesses");
}

export function formatChancesLeft(turns: number): string {
  return `${plural(CHANCES - turns, "chance")} left`;
}
