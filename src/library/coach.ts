import { advise, type Suggestion } from "../coach/advice.js";
import { possibleAnswers } from "../coach/codes.js";
import { DIGITS, type Turn } from "../guess/rule.js";
import { badArgument, requireDigits, requireInteger } from "./validate.js";

/**
 * The guess that the coach would play next, for the most wins within six chances.
 * The same history always gives the same advice.
 *
 * @example suggest([{ guess: "0123", a: 1, b: 0 }]).possible // 480
 * @throws TypeError if a turn is malformed, and RangeError if no answer fits the feedback.
 */
export function suggest(history: readonly Turn[]): Suggestion {
  if (!Array.isArray(history)) throw badArgument("history", "an array of { guess, a, b }", history);
  const turns = Array.from(history, (turn: Turn, index) => {
    const name = `history[${index}]`;
    if (typeof turn !== "object" || turn === null) throw badArgument(name, "{ guess, a, b }", turn);
    return {
      guess: requireDigits(`${name}.guess`, turn.guess),
      a: requireInteger(`${name}.a`, turn.a, 0, DIGITS),
      b: requireInteger(`${name}.b`, turn.b, 0, DIGITS),
    };
  });
  if (possibleAnswers(turns).length === 0) {
    throw new RangeError("history: expected feedback that some answer fits, found impossible feedback");
  }
  return { ...advise(turns) };
}
