import { ALL_DIGITS, CHANCES, type Turn } from "../guess/rule.js";
import { BOOK } from "./book.js";
import { digitsOf, possibleAnswers } from "./codes.js";
import { bestGuess } from "./search.js";

/** What the coach would play. Later releases may add keys, and may advise another guess. */
export interface Suggestion {
  /** Four different digits. It may be one that cannot be the answer, but that tells more. */
  guess: string;
  /** How many answers fit the feedback so far. */
  possible: number;
}

/** Room for every position of the coach's own 5,040 games. */
const MOST_REMEMBERED = 10_000;
const remembered = new Map<string, Suggestion>();

/** Some answer must fit `history`. A history that comes again, as after `undo`, costs no second search. */
export function advise(history: readonly Turn[]): Readonly<Suggestion> {
  const key = history.map(({ guess, a, b }) => `${guess}${a}${b}`).join();
  const suggestion = remembered.get(key) ?? search(history);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(key, suggestion);
  return suggestion;
}

function search(history: readonly Turn[]): Suggestion {
  // Searching the normalised history too makes the advice as good after one first guess as after any other.
  const { turns, key, restore } = normalise(history);
  const answers = possibleAnswers(turns);
  const guess = BOOK[key] ?? digitsOf(bestGuess(answers, CHANCES - turns.length));
  return { guess: restore(guess), possible: answers.length };
}

export function describePossible(count: number): string {
  return count === 1 ? "1 answer is still possible" : `${count} answers are still possible`;
}

interface Normalised {
  /** The same for all histories that differ only in the order of places and the names of digits. */
  turns: Turn[];
  key: string;
  /** Turns a guess for the normalised history into one for the real history. */
  restore(guess: string): string;
}

function ordersOf(places: number[]): number[][] {
  if (places.length === 0) return [[]];
  return places.flatMap((first) =>
    ordersOf(places.filter((place) => place !== first)).map((rest) => [first, ...rest]),
  );
}

const ORDERS = ordersOf([0, 1, 2, 3]);

/** Of the 24 orders of places, with digits renamed by first appearance, takes the one that sorts first. */
export function normalise(history: readonly Turn[]): Normalised {
  return ORDERS.map((order) => inOrder(history, order)).reduce((least, other) =>
    other.key < least.key ? other : least,
  );
}

function inOrder(history: readonly Turn[], order: number[]): Normalised {
  const reorder = (guess: string) => order.map((place) => guess.charAt(place)).join("");
  const reorderBack = (guess: string) => order.map((_, place) => guess.charAt(order.indexOf(place))).join("");
  // The digit that appears first is renamed to 0, the next to 1, and so on.
  const appearing = [...new Set(history.map(({ guess }) => reorder(guess)).join("") + ALL_DIGITS)].join("");
  const turns = history.map(({ guess, a, b }) => ({
    guess: rename(reorder(guess), appearing, ALL_DIGITS),
    a,
    b,
  }));
  return {
    turns,
    key: turns.map(({ guess, a, b }) => `${guess} ${a}A${b}B`).join(" "),
    restore: (guess) => reorderBack(rename(guess, ALL_DIGITS, appearing)),
  };
}

/** Replaces each digit of `from` with the one that has its place in `to`. */
function rename(guess: string, from: string, to: string): string {
  return [...guess].map((digit) => to.charAt(from.indexOf(digit))).join("");
}
