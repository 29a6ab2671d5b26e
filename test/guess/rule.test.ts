import fc from "fast-check";
import { expect, test } from "vitest";
import { drawAnswer } from "../../src/guess/answer.js";
import { score } from "../../src/guess/rule.js";
import { ALL_ANSWERS, anyAnswer, plainScore } from "../support/oracles.js";

test.each([
  ["1567", 1, 0],
  ["2478", 0, 2],
  ["0324", 1, 2],
  ["5678", 0, 0],
  ["4321", 0, 4],
  ["1234", 4, 0],
])("against 1234, %s scores %iA%iB", (guess, a, b) => {
  expect(score("1234", guess)).toEqual({ a, b });
});

test("any score matches a plain count", () => {
  fc.assert(
    fc.property(anyAnswer, anyAnswer, (answer, guess) => {
      expect(score(answer, guess)).toEqual(plainScore(answer, guess));
    }),
  );
});

test("a seed repeats its answer, and without one answers vary", () => {
  expect(drawAnswer(2 ** 32 - 1)).toBe(drawAnswer(2 ** 32 - 1));
  expect(new Set(Array.from({ length: 10 }, () => drawAnswer())).size).toBeGreaterThan(1);
});

test("neighbouring seeds draw valid answers, with every digit as likely in every place", () => {
  const answers = Array.from({ length: 5000 }, (_, seed) => drawAnswer(seed));
  const valid = new Set(ALL_ANSWERS);
  expect(answers.filter((answer) => !valid.has(answer))).toEqual([]);
  for (const place of [0, 1, 2, 3]) {
    for (const digit of "0123456789") {
      // 500 are expected, with a standard deviation of 21.
      expect(Math.abs(answers.filter((answer) => answer[place] === digit).length - 500)).toBeLessThan(85);
    }
  }
});
