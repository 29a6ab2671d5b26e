import fc from "fast-check";
import { anyAnswer, plainScore } from "./oracles.js";

export const historyOf = (answer, guesses) =>
  guesses.map((guess) => ({ guess, ...plainScore(answer, guess) }));
export const anyHistory = (minLength, maxLength) =>
  fc
    .tuple(anyAnswer, fc.array(anyAnswer, { minLength, maxLength }))
    .map(([answer, guesses]) => historyOf(answer, guesses));

/** The answers by their feedback to a guess, as "a,b". */
export function groupsOf(answers, guess) {
  const groups = new Map();
  for (const answer of answers) {
    const key = Object.values(plainScore(answer, guess)).join();
    groups.set(key, [...(groups.get(key) ?? []), answer]);
  }
  return groups;
}
