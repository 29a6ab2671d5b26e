import fc from "fast-check";
import { expect, test } from "vitest";
import { normalise } from "../../src/coach/advice.js";
import { BOOK } from "../../src/coach/book.js";
import { codeOf, digitsOf, possibleAnswers } from "../../src/coach/codes.js";
import { rankGuesses } from "../../src/coach/ranking.js";
import { playAgainst, printChart } from "../../src/coach/self-play.js";
import { suggest } from "../../src/index.js";
import { Page } from "../../src/text/page.js";
import { textOf } from "../support/drive.js";
import { anyHistory, groupsOf, historyOf } from "../support/histories.js";
import { ALL_ANSWERS, anyAnswer, plainPossible } from "../support/oracles.js";

test("the book holds a legal guess for just the histories that its own first two guesses can lead to", () => {
  const reached = [];
  function follow(history) {
    const { key, turns } = normalise(history);
    reached.push(key);
    expect(ALL_ANSWERS).toContain(BOOK[key]);
    if (turns.length === 2) return;
    for (const [feedback, [answer]] of groupsOf(plainPossible(turns), BOOK[key])) {
      if (feedback !== "4,0") follow([...turns, ...historyOf(answer, [BOOK[key]])]);
    }
  }
  follow([]);
  expect(reached.sort()).toEqual(Object.keys(BOOK).sort());
});

test("the book serves any first guess as well as its own", () => {
  const sizesAfter = (history) =>
    [...groupsOf(plainPossible(history), suggest(history).guess)]
      .map(([key, group]) => `${key}:${group.length}`)
      .sort();
  fc.assert(
    fc.property(anyHistory(1, 1), ([turn]) => {
      expect(sizesAfter([turn])).toEqual(sizesAfter([{ ...turn, guess: "0123" }]));
    }),
    { numRuns: 20 },
  );
});

test("with two chances left, no guess wins more than the coach's", () => {
  const history = historyOf("9876", ["0123", "0123", "4567", "4578"]);
  const answers = plainPossible(history);
  const winsOf = (guess) => groupsOf(answers, guess).size;
  expect(winsOf(suggest(history).guess)).toBe(Math.max(...ALL_ANSWERS.map(winsOf)));
});

test.each([5, 6, 9])("after %i guesses the coach plays a possible answer", (count) => {
  const history = historyOf("9871", Array(count).fill("0123"));
  expect(plainPossible(history)).toContain(suggest(history).guess);
});

test("the possible answers are those of a plain filter, whatever the feedback", () => {
  fc.assert(
    fc.property(anyAnswer, fc.nat(6), fc.nat(6), (guess, a, b) => {
      expect(possibleAnswers([{ guess, a, b }]).map(digitsOf)).toEqual(plainPossible([{ guess, a, b }]));
    }),
    { numRuns: 60 },
  );
});

test("a code that does not exist is a fault, and never a guess", () => {
  expect(digitsOf(codeOf("9876"))).toBe("9876");
  expect(() => digitsOf(5040)).toThrow(RangeError);
  expect(() => codeOf("1123")).toThrow(RangeError);
});

test("ranking keeps one guess of each kind", () => {
  const answers = possibleAnswers([{ guess: "0123", a: 3, b: 0 }]);
  expect(rankGuesses(answers, (guess) => digitsOf(guess)[0])).toHaveLength(10);
});

test("a game against an answer is scored truly, and ends with it", () => {
  const history = playAgainst("0917");
  expect(history).toEqual(
    historyOf(
      "0917",
      history.map(({ guess }) => guess),
    ),
  );
  expect(history.at(-1).guess).toBe("0917");
});

test("the chart draws each count to scale, with the wins and the mean", () => {
  const page = new Page();
  printChart({ games: 101, wins: 100, gamesByTurns: { 5: 100, 7: 1 } }, page);
  expect(textOf(page)).toMatch(/5 +100 +#{50}\n +7 +1 +#\nWon 100 of 101 .* 5\.02 /);
});
