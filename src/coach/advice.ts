import { CHANCES, type Turn } from "../guess/rule.js";
import { BOOK } from "./book.js";
import { digitsOf, possibleAnswers } from "./codes.js";
import { normalise } from "./normalise.js";
import { bestGuess } from "./search.js";

/** What the coach would play. Later releases may add keys, and may advise another guess. */
export interface Suggestion {
  /** Four different digits. It may be one that cannot be the answer, but that tells more. */
  guess: string;
  /** How many answers fit the feedback so far. */
  possible: number;
}

/** Some answer must fit `history`. */
export function advise(history: readonly Turn[]): Suggestion {
  // Searching the normalised history too makes the advice as good after one first guess as after any other.
  const { turns, key, restore } = normalise(history);
  const answers = possibleAnswers(turns);
  const guess = BOOK[key] ?? digitsOf(bestGuess(answers, CHANCES - turns.length));
  return { guess: restore(guess), possible: answers.length };
}
