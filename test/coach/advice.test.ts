import fc from "fast-check";
import { expect, test } from "vitest";
import { advise, normalise } from "../../src/coach/advice.js";
import { BOOK } from "../../src/coach/book.js";
import { digitsOf, possibleAnswers } from "../../src/coach/codes.js";
import { rankGuesses } from "../../src/coach/ranking.js";
import { bestGuess } from "../../src/coach/search.js";
import { playAgainst, playAll, printChart, printGame } from "../../src/coach/self-play.js";
import { suggest } from "../../src/index.js";
import { Page } from "../../src/text/page.js";
import { converse, textOf } from "../support/drive.js";
import { ALL_ANSWERS, anyAnswer, plainPossible, plainScore } from "../support/oracles.js";
import { jsonLines, sh } from "../support/shell.js";

const historyOf = (answer, guesses) => guesses.map((guess) => ({ guess, ...plainScore(answer, guess) }));
const anyHistory = (minLength, maxLength) =>
  fc
    .tuple(anyAnswer, fc.array(anyAnswer, { minLength, maxLength }))
    .map(([answer, guesses]) => historyOf(answer, guesses));

/** The answers by their feedback to a guess, as "a,b". */
function groupsOf(answers, guess) {
  const groups = new Map();
  for (const answer of answers) {
    const key = Object.values(plainScore(answer, guess)).join();
    groups.set(key, [...(groups.get(key) ?? []), answer]);
  }
  return groups;
}

test("the coach wins at least 4,990 of the 5,040 games, and reports them truly", () => {
  const gamesByTurns = {};
  let lostAnswer = "";
  function play(history, answers) {
    const { guess, possible } = suggest(history);
    expect(possible).toBe(answers.length);
    for (const [feedback, group] of groupsOf(answers, guess)) {
      const turns = history.length + 1;
      if (feedback !== "4,0") play([...history, ...historyOf(group[0], [guess])], group);
      else gamesByTurns[turns] = (gamesByTurns[turns] ?? 0) + 1;
      if (feedback === "4,0" && turns === 7) lostAnswer = guess;
    }
  }
  play([], ALL_ANSWERS);
  const wins = [1, 2, 3, 4, 5, 6].reduce((sum, turns) => sum + gamesByTurns[turns], 0);

  expect(wins).toBeGreaterThanOrEqual(4990);
  expect(playAll(() => {})).toEqual({ type: "summary", games: 5040, wins, gamesByTurns });
  const { status, stdout } = sh(`kata guess solve --json --answer ${lostAnswer}`);
  expect([status, jsonLines(stdout).at(-1)]).toMatchObject([
    1,
    { outcome: "lost", answer: lostAnswer, turns: 7 },
  ]);
});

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

test.each([
  ["0123 3A0B", [{ guess: "0123", a: 3, b: 0 }]],
  ["0123 0A0B 4567 0A2B", historyOf("5489", ["0123", "4567"])],
])("the book's guess after %s is the one that the search finds", (key, history) => {
  expect(digitsOf(bestGuess(possibleAnswers(history), 6 - history.length, { budget: Infinity }))).toBe(
    BOOK[key],
  );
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

test("a history that ignored the coach gets a true count, and the same advice every time", () => {
  fc.assert(
    fc.property(anyHistory(2, 4), (history) => {
      const advice = suggest(history);
      expect(advice.possible).toBe(plainPossible(history).length);
      expect(ALL_ANSWERS).toContain(advice.guess);
      expect(suggest(history)).toEqual(advice);
    }),
    { numRuns: 12 },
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

test("a game is printed as its history, and one that takes too long is a failure", () => {
  const show = (answer, asJson) => converse((screen) => printGame(answer, asJson, screen) ?? (() => {}), []);
  const late = ALL_ANSWERS.find((answer) => playAgainst(answer).length === 7);
  expect(show("0123", false)).toEqual({ stdout: "0 1 2 3  4A0B\n", told: [], raised: [] });
  expect(show(late, false)).toMatchObject({
    told: [expect.stringContaining("7 guesses")],
    raised: ["error"],
  });
  expect(jsonLines(show(late, true).stdout).slice(-2)).toEqual([
    { type: "guess", source: null, line: null, turn: 7, guess: late, a: 4, b: 0 },
    { type: "end", source: null, outcome: "lost", answer: late, turns: 7 },
  ]);
});

test("advice is remembered, but not without end, and a caller cannot spoil it", () => {
  const history = historyOf("9876", ["0123", "4567"]);
  const first = advise(history);
  expect(advise([...history])).toBe(first);
  suggest(history).guess = "mine";
  for (const guess of ALL_ANSWERS) for (const b of [0, 4]) advise([{ guess, a: 0, b }]);
  expect(advise(history)).not.toBe(first);
  expect(advise(history)).toEqual(first);
  expect(ALL_ANSWERS).toContain(first.guess);
});

test("the chart draws each count to scale, with the wins and the mean", () => {
  const page = new Page();
  printChart({ games: 101, wins: 100, gamesByTurns: { 5: 100, 7: 1 } }, page);
  expect(textOf(page)).toMatch(/5 +100 +#{50}\n +7 +1 +#\nWon 100 of 101 .* 5\.02 /);
});
