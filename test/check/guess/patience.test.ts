import { expect, test } from "vitest";
import { Patience } from "../../../src/check/guess/play/patience.js";

const LONGEST_PAUSE_MS = 1000;
const BRIEF_MS = LONGEST_PAUSE_MS / 2;
/** How long a busy machine may keep a program from going on. */
const BUSY_MS = 100;

function patienceAfter(reply, pausesMs = []) {
  const patience = new Patience();
  patience.learn(reply, pausesMs);
  patience.learnTurn(0, 1);
  return patience;
}

test("a reply that ends in a new way is waited for longer than a program may pause", () => {
  expect(patienceAfter("Guess 1:").waitAfter("Checking...")).toBeGreaterThan(LONGEST_PAUSE_MS);
});

test("one that ends in a known way, whatever its numbers, is waited for briefly", () => {
  expect(patienceAfter("Guess 1:").waitAfter("Wrong\nGuess 12:")).toBeLessThan(BRIEF_MS);
});

test("a pause that has been seen is outlasted from then on", () => {
  expect(patienceAfter("Guess 1:", [300]).waitAfter("Guess 2:")).toBeGreaterThan(300);
});

test("a turn's reply is over in a moment only if it has all its feedback and a known end", () => {
  const patience = patienceAfter("Guess 1:");
  patience.learnTurn(2, 3);
  expect(patience.waitAfterTurn(2, 3, "Guess 4:")).toBeLessThan(BUSY_MS);
  expect(patience.waitAfterTurn(2, 2, "Guess 4:")).toBeGreaterThan(BUSY_MS);
  expect(patience.waitAfterTurn(2, 3, "Hmm")).toBeGreaterThan(LONGEST_PAUSE_MS);
});

test("the second reply is waited for in full, unless it has shown a history", () => {
  const patience = patienceAfter("1A0B");
  expect(patience.waitAfterTurn(1, 1, "0A2B")).toBeGreaterThan(LONGEST_PAUSE_MS);
  expect(patience.waitAfterTurn(1, 2, "1A0B\n0A2B")).toBeLessThan(BRIEF_MS);
});

test("a program whose replies all end differently is not waited for in full for ever", () => {
  const patience = new Patience();
  for (const letter of "abcdefghijkl") patience.learn(letter, []);
  expect(patience.waitAfter("z")).toBeLessThan(BRIEF_MS);
});

function patienceAfterOpening(opening) {
  const patience = new Patience();
  patience.learnPrompt(opening);
  return patience;
}

test.each([
  ["Guess 1:", "1A0B\nGuess 2:", true],
  ["1A2B", "1A2B", false],
  ["-----", "1A0B\n-----", false],
])("after the opening %j, does %j end with the prompt? %s", (opening, reply, ends) => {
  expect(patienceAfterOpening(opening).endsWithPrompt(reply)).toBe(ends);
});

test.each([
  ["Guess 1:", "4A0B\nGuess 2:", false],
  ["Your guess:", "4A0B\nYour guess:", true],
])("after the opening %j, does %j end with the very same prompt? %s", (opening, reply, ends) => {
  expect(patienceAfterOpening(opening).endsWithFirstPrompt(reply)).toBe(ends);
});
