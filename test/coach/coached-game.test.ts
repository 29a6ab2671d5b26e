import { expect, test } from "vitest";
import { coachedDialogue, reviewedBatch, withHints, withReview } from "../../src/coach/index.js";
import { guessNumber } from "../../src/guess/machine.js";
import { suggest } from "../../src/index.js";
import { Page } from "../../src/text/page.js";
import { converse, feed, textOf } from "../support/drive.js";
import { plainPossible, plainScore } from "../support/oracles.js";

const game = guessNumber({ answer: "1234" });
const historyOf = (guesses) => guesses.map((guess) => ({ guess, ...plainScore("1234", guess) }));
const screenOf = (lines) => converse(coachedDialogue, feed(withHints(withReview(game)), lines)).stdout;

test("a hint costs no chance", () => {
  const lines = ["hint", " ? ", "HINT", "？", ...Array(5).fill("5678"), "1234"];
  expect(feed(withHints(game), lines).at(-1)).toMatchObject({ outcome: "won", turns: 6 });
});

test("a hint counts the answers that fit the guesses so far", () => {
  expect(screenOf(["hint", "1567", "hint"])).toMatch(
    /5040 answers are still possible\.\nTry[\s\S]*480 answers/,
  );
});

test("a hint lists the answers when they are few", () => {
  expect(screenOf(["1243", "?"])).toContain("6 answers are still possible:\n  1 2 3 4,  1 3 4 2,  1 4 2 3,");
});

test("a hint says so when its guess cannot be the answer, and only then", () => {
  const seen = new Set();
  for (const guesses of [["1239"], ["1567", "2478", "0324", "4321", "1243"]]) {
    const history = historyOf(guesses);
    const isPossible = plainPossible(history).includes(suggest(history).guess);
    expect(screenOf([...guesses, "?"]).includes("cannot be the answer")).toBe(!isPossible);
    seen.add(isPossible);
  }
  expect(seen.size).toBe(2);
});

test("a review follows the end, and shows what each guess was worth", () => {
  const guesses = ["1567", "5678", "1234"];
  const [one, two] = [1, 2].map((turns) => plainPossible(historyOf(guesses.slice(0, turns))).length);
  expect(feed(withReview(game), guesses).slice(3).map(reviewedBatch.toJson)).toMatchObject([
    { type: "end" },
    { turn: 1, guess: "1567", possibleBefore: 5040, possibleAfter: one, ruledOut: false },
    {
      turn: 2,
      possibleBefore: one,
      possibleAfter: two,
      ruledOut: true,
      suggested: suggest(historyOf(["1567"])).guess,
    },
    { turn: 3, possibleBefore: two, possibleAfter: 1, ruledOut: false },
  ]);
});

test("a review names the feedback that had ruled a guess out, in batch as in the dialogue", () => {
  const guesses = ["5678", "1290", "0912"];
  const page = new Page();
  for (const event of feed(withReview(game), guesses)) reviewedBatch.print(event, page);
  const lines = textOf(page).trimEnd().split("\n");
  expect(lines).toHaveLength(6);
  expect(lines[5]).toMatch(/^3\. 0 9 1 2 .*\(yours was ruled out by guess 2, 2A0B\)$/);
  expect(screenOf(guesses)).toContain(
    ["your guess  answers left  the coach's guess", ...lines.slice(3)].join("\n"),
  );
});
