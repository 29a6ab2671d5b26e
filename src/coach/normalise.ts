import { ALL_DIGITS, type Turn } from "../guess/rule.js";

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
  const guesses = history.map(({ guess }) => order.map((place) => guess.charAt(place)).join(""));
  const digits = [...new Set(guesses.join("") + ALL_DIGITS)];
  const rename = (guess = "") => [...guess].map((digit) => digits.indexOf(digit)).join("");
  const turns = history.map(({ a, b }, turn) => ({ guess: rename(guesses[turn]), a, b }));
  return {
    turns,
    key: turns.map(({ guess, a, b }) => `${guess} ${a}A${b}B`).join(" "),
    restore: (guess) => order.map((_, place) => digits[Number(guess[order.indexOf(place)])]).join(""),
  };
}
