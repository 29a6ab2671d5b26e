import type { Paint } from "../text/page.js";
import { plural } from "../text/wording.js";
import { CHANCES, type Feedback, type Turn } from "./rule.js";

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
