// The outcome of a game, where one reply could mean several things.
import { describe, expect, test } from "vitest";
import { questionsIn } from "../../../src/check/guess/read/played-game.js";
import { CLUES, gameOf, misses, TRACE } from "../../support/script.js";

const [FOUR, FIVE, SIX] = [misses(4), misses(5), misses(6)];
/** The sixth guess cannot be the answer. */
const LAST = `${FIVE} | 2378`;
const ASKS_AFTER_FIVE = { earlier: [gameOf(`${FIVE} | 2378 Sure. | 2378 0A0B`)] };
const HISTORY = "2346 0A0B | 1234 0A0B 0A1B | 5678 0A0B 0A1B 1A0B";
const lost = (chances, more = {}) => ({ kind: "lost", chances, ...more });
const failed = (mayHaveWon = false) => ({ kind: "failed", mayHaveWon });
const unknown = (reason) => ({ kind: "unknown", reason });
const OPEN = { kind: "open" };
const CRASH = { crash: { by: "exit" } };

function itIs(cases) {
  test.each(cases)("%s", (_, script, outcome, plan = {}) => {
    expect(gameOf(script, plan).outcome).toMatchObject(outcome);
  });
}

describe("a win", () => {
  itIs([
    ["may be no feedback on the only answer left", `${CLUES} | 5091 Yes`, { kind: "won", chance: 4 }],
    ["is not other feedback on it", `${CLUES} | 5091 0A0B`, OPEN],
    [
      "ends the game if the banner comes back",
      `5091 4A0B | 5019 Welcome\n2A2B`,
      { afterwards: "ends" },
      { earlier: [gameOf(FOUR)] },
    ],
    ["ends the game if it exits at the next line", "5091 4A0B | 5019 <exit 0>", { afterwards: "ends" }],
    ["may be followed by a summary", "2346 0A0B | 5091 4A0B So far: 0A0B 4A0B <exit 0>", { kind: "won" }],
    ["may repeat the feedback before it", "2346 0A0B | 5091 0A0B 4A0B", { kind: "won" }],
  ]);
});

describe("a game that stops", () => {
  itIs([
    ["at a possible answer may have been won", `${FOUR} | 5091 Bye <exit 0>`, unknown("may-have-won")],
    ["at a possible answer past its last chance is lost", `${SIX} | 5091 Bye <exit 0>`, lost(6)],
    [
      "after one of two chances has not asked a question",
      "2346 0A0B | 2347 Bye <exit 0>",
      lost(2),
      { chances: 2 },
    ],
    ["long before its last chance has used only those with feedback", `${FOUR} | 2368 Bye <exit 0>`, lost(4)],
    ["at its first guess has no known end", "2346 Bye <exit 0>", unknown("no-feedback")],
    [
      "at a first guess with a leading 0 has refused it",
      "0234 Bye <exit 0>",
      { kind: "refused" },
      { startsWithZero: true },
    ],
    [
      "after it has taken a leading 0 has not",
      "0234 0A1B | 2346 <signal>",
      failed(),
      { startsWithZero: true },
    ],
  ]);
});

describe("a crash", () => {
  itIs([
    ["after the last feedback is part of the loss", `${FIVE} | 5019 2A2B <signal>`, lost(6, CRASH)],
    ["on a last guess that may be the answer may be part of a win", `${FIVE} | 5091 <signal>`, failed(true)],
    ["on a guess that cannot be the answer is no win", `${FOUR} | 2368 <signal>`, failed()],
    ["on the first guess is not taken for a win", "2346 <signal>", failed()],
    ["on a line past the last chance is no fault", `${SIX} | 3478 <signal>`, lost(6)],
    [
      "on a line after a possible win is no fault",
      `${FOUR} | 5091 Yes | 5091 <signal>`,
      unknown("may-have-won"),
    ],
    [
      "on a line that a question before the last guess takes is no fault",
      `${LAST} <signal>`,
      { kind: "lost", chances: 5 },
      ASKS_AFTER_FIVE,
    ],
    [
      "on a line that an earlier question takes is a fault",
      `${FOUR} | 2368 <signal>`,
      failed(),
      { earlier: [gameOf(`${FOUR} | 2368 Sure. | 2368 0A0B`)] },
    ],
    ["with feedback is a fault, even after a question", `${FOUR} Go on? | 2368 0A0B <signal>`, failed()],
  ]);
});

describe("a limit, or a status alone,", () => {
  itIs([
    ["is no fault after the last feedback", `${LAST} 0A0B <flood>`, lost(6)],
    ["is no fault after a win", "5091 4A0B <flood>", { kind: "won" }],
    ["cuts a game short after other feedback", "2346 0A0B <flood>", failed()],
    ["on a possible answer is no win", `${FOUR} | 5091 <hang>`, failed()],
    ["with no word on a possible answer is a failure", `${FOUR} | 5091 <exit 3>`, failed()],
    ["with words on the first guess is a failure", "2346 Oops <exit 3>", failed()],
    ["with endless words on the first guess is a failure", "2346 Oops <hang>", failed()],
  ]);
});

describe("a new game", () => {
  const [RESTART, CONTRADICTION] = ["2347 0A0B", "2346 0A4B"];
  itIs([
    ["has not begun if a refusal repeats the banner", "0234 Welcome", { kind: "undecided" }],
    [
      "has not begun if a line without words comes back",
      `${FOUR} | 2368 0A0B\n---`,
      OPEN,
      { opening: "---" },
    ],
    [
      "has not begun if the answer is shown at the start and in a reply",
      "2346 0A0B | 2347 Answer 5091\n0A0B",
      OPEN,
      { opening: "Welcome\nAnswer 5091", earlier: [gameOf(FOUR, { opening: "Welcome\nAnswer 5019" })] },
    ],
    [
      "has not begun if a line comes back that only some openings have",
      "2346 0A0B | 2347 Think hard\n0A0B",
      OPEN,
      {
        opening: "Think hard",
        earlier: [gameOf(FOUR, { opening: "Think hard" }), gameOf(FOUR, { opening: "Be bold" })],
      },
    ],
    [
      "has not begun if a stopwatch has moved on in the first game, and not in this one",
      "2346 0A0B\nTime 0 s | 2347 0A0B\nTime 0 s",
      OPEN,
      { opening: "Time 0 s", earlier: [gameOf(misses(4, "0A0B\nTime 1 s"), { opening: "Time 0 s" })] },
    ],
    [
      "has begun if the banner follows a win on the first guess",
      "5091 4A0B\nWelcome",
      { kind: "won", afterwards: "ends" },
      { earlier: [gameOf(FOUR)] },
    ],
    ["has not begun if feedback reads like the title", `${FOUR} | 5910 1A2B`, OPEN, { opening: "1A2B" }],
    ["begins with a fresh history past the last chance", `${HISTORY} | ${RESTART}`, lost(3), { chances: 3 }],
    ["does not begin with a reply that only lacks the history", `${HISTORY} | ${RESTART}`, OPEN],
    ["does not begin with a farewell", `${HISTORY} Careful | ${RESTART} You lose`, OPEN],
    ["does not begin with the last reply", `${HISTORY} Careful | ${RESTART} <exit 0>`, lost(4)],
    ["does not begin with a part of the history", `${HISTORY} Careful | 2347 1A0B 0A0B`, OPEN],
    [
      "may have begun after a question, if no answer fits",
      `${FOUR} | 2368 Ok | ${CONTRADICTION}`,
      unknown("may-have-restarted"),
    ],
    ["has not begun if the history goes on", `${HISTORY} | 2346 Ok | 2346 0A0B 0A1B 1A0B 0A4B`, OPEN],
    ["has not begun before the first feedback", `2346 Ok | 2346 0A0B | ${CONTRADICTION}`, OPEN],
    ["has not begun after a word of cheer", `${FOUR} Good | ${CONTRADICTION}`, OPEN],
  ]);
});

describe("the habits of a program", () => {
  test("are read from the replies with feedback", () => {
    expect(gameOf("2346 Hello | 2346 0A0B | 2347 0A0B | 1234 0A1B").habits.showsHistory).toBe(false);
  });

  test("have a question only where the same guess then got feedback", () => {
    const asked = "2346 0A0B | 2347 Ok | 2347 0A0B | 2347 0A0B";
    const game = gameOf(`${asked} | 0234 No | 0234 No | 3467 0A0B | 2348 Ok | 2348 0A0B`);
    expect(questionsIn(game).map(({ turnsBefore }) => turnsBefore)).toEqual([1, 4]);
  });

  test("keep the words of a banner's line when it comes back, and drop only a bare title", () => {
    const { read } = gameOf(FOUR, { opening: "1A2B\nWelcome" }).habits;
    expect(read("1A2B\nWelcome")).toEqual({ shown: [], around: ["Welcome"] });
  });
});

test.each([
  ["two feedbacks beside the guess", "2346 2346 0A0B or 0A1B"],
  ["any feedback after an unclear one", "2346 0A0B or 0A1B | 2347 0A0B"],
  ["a 4A0B beside other feedback, where the game ends", "2346 0A0B or 4A0B <exit 0>"],
])("%s is unclear", (_, script) => {
  expect(gameOf(script).moves.at(-1).told).toBe("unclear");
});

test("a stack trace that the program survives is no crash", () => {
  expect(gameOf(`2346 ${TRACE} | 2346 0A0B`).outcome).toEqual(OPEN);
});
