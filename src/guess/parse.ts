import {
  findSpot,
  isEvenlySeparated,
  isSeparator,
  toHalfWidth,
  withoutSeparators,
} from "../text/separators.js";
import { DIGITS } from "./rule.js";

/** Why a line is no guess. */
export type Flaw =
  | { flaw: "not-a-digit" | "repeated"; column: number; character: string }
  | { flaw: "count"; count: number }
  | { flaw: "half-separated" };

const FOUR_DIGITS = /^\d{4}$/;
const REPEATED_DIGIT = /(\d).*\1/;
const DIGIT = /\d/;

/** The four digits that `text` spells, or why it spells none. */
export function readGuess(text: string): string | Flaw {
  const digits = withoutSeparators(text);
  if (FOUR_DIGITS.test(digits) && !REPEATED_DIGIT.test(digits) && isEvenlySeparated(text)) return digits;
  return findFlaw(toHalfWidth(text), digits);
}

function findFlaw(text: string, digits: string): Flaw {
  const foreign = findSpot(text, (character) => !DIGIT.test(character) && !isSeparator(character));
  if (foreign) return { flaw: "not-a-digit", ...foreign };
  if (digits.length !== DIGITS) return { flaw: "count", count: digits.length };

  let before = "";
  const repeat = findSpot(text, (character) => {
    const isRepeat = DIGIT.test(character) && before.includes(character);
    before += character;
    return isRepeat;
  });
  return repeat ? { flaw: "repeated", ...repeat } : { flaw: "half-separated" };
}
