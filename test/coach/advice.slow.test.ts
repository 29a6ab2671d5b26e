// The tests that make the coach search.
import fc from "fast-check";
import { expect, test } from "vitest";
import { advise } from "../../src/coach/advice.js";
import { BOOK } from "../../src/coach/book.js";
import { digitsOf, possibleAnswers } from "../../src/coach/codes.js";
import { bestGuess } from "../../src/coach/search.js";
import { playAgainst, playAll, printGame } from "../../src/coach/self-play.js";
import { suggest } from "../../src/index.js";
import { converse } from "../support/drive.js";
import { anyHistory, groupsOf, historyOf } from "../support/histories.js";
import { ALL_ANSWERS, plainPossible } from "../support/oracles.js";
import { jsonLines, ROOT, sh } from "../support/shell.js";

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

test.each([
  ["0123 3A0B", [{ guess: "0123", a: 3, b: 0 }]],
  ["0123 0A0B 4567 0A2B", historyOf("5489", ["0123", "4567"])],
])("the book's guess after %s is the one that the search finds", (key, history) => {
  expect(digitsOf(bestGuess(possibleAnswers(history), 6 - history.length, { budget: Infinity }))).toBe(
    BOOK[key],
  );
});

test("a history that ignored the coach gets a true count, and the same advice every time", () => {
  fc.assert(
    fc.property(anyHistory(2, 4), (history) => {
      const advice = suggest(history);
      expect(advice.possible).toBe(plainPossible(history).length);
      expect(ALL_ANSWERS).toContain(advice.guess);
      // Another process remembers nothing, and so must search for itself.
      const script = `import { suggest } from "${ROOT}/dist/lib/index.js";
        console.log(JSON.stringify(suggest(${JSON.stringify(history)})))`;
      expect(JSON.parse(sh("node --input-type=module", { input: script }).stdout)).toEqual(advice);
    }),
    { numRuns: 12 },
  );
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
