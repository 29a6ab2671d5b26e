// Games that ask something after every turn, taunt, or play on by themselves. None may hear a false word.
import { describe, expect, test } from "vitest";
import { check, EXITS } from "../../support/world.js";

const checkEach = (habits) =>
  Promise.all(EXITS.map((exit, seed) => check(habits, { ...exit, seed, skip: ["random-answer"] })));

describe.each(["", "history-after-enter", "enter-at-end"])("a game that waits for Enter (%s)", (more) => {
  const waiting = (habits) => `enter-each-turn same-prompt ${more} ${habits}`;

  test.each(["", "joined", "silent", "quiet-win", "restarts", "asks-again"])(
    "is accepted, with the habit `%s`",
    async (habit) => {
      for (const { verdict, text } of await checkEach(waiting(habit))) expect(verdict, text).toBe("accepted");
    },
  );

  test.each([
    ["five", { chances: ["too-few"] }],
    ["eight", { chances: ["too-many"] }],
    ["last-unanswered", { chances: ["last-unanswered"] }],
    ["plays-on", { win: [] }],
    ["swapped", { feedback: ["a-b-swapped"] }],
    ["wrong-costs", { "wrong-input": ["costs-a-chance"] }],
  ])("breaks just one rule with the fault `%s`", async (habit, rules) => {
    for (const { broken, text } of await checkEach(waiting(habit))) expect(broken, text).toEqual(rules);
  });
});

test("wrong scoring is not told from a new answer after each question, so neither breaks or holds feedback", async () => {
  const skip = ["random-answer", "history"];
  const report = await check("enter-each-turn same-prompt no-history enter-draws-anew", { skip });
  expect([report.verdict, report.broken]).toEqual(["inconclusive", {}]);
  expect(report.message).toMatch(/Where to look: Its scoring may be wrong/);
});

test("one game that may have drawn a new answer at a question keeps feedback from holding", async () => {
  const usual = "enter-each-turn same-prompt no-history joined";
  const habitsOf = (process) => (process === 1 ? `${usual} enter-draws-anew` : usual);
  const { ruleOf } = await check(habitsOf, { skip: ["random-answer", "history"] });
  expect(ruleOf("feedback")).toMatchObject({
    result: "untested",
    message: expect.stringContaining("a new game"),
  });
});

test.each(["", "bare newest-first", "asks-again", "restarts", "one-own-guess", "one-own-guess asks-again"])(
  "a win is a win, though the game then scores guesses of its own (%s)",
  async (habits) => {
    for (const { ruleOf } of await checkEach(`plays-itself ${habits}`)) {
      expect(["feedback", "win"].map((name) => ruleOf(name).result)).toEqual(["holds", "holds"]);
    }
  },
);

test.each([
  ["", "holds"],
  ["late-win-loses", "broken"],
  ["late-win-both", "broken"],
])("further losses see through a random taunt, so with `%s` last-chance is %s", async (habit, result) => {
  for (const { ruleOf } of await checkEach(`taunts ${habit}`))
    expect(ruleOf("last-chance").result).toBe(result);
});

test.each([
  ["asks-each-time", /stopped after the first turn[\s\S]*Carry on\?[\s\S]*take four digits for a no/],
  ["five no-history enter-restarts", /a new game may have begun[\s\S]*Press Enter/],
  ["unclear bare", /more than one feedback[\s\S]*Or was it/],
])("`%s` is inconclusive, and the report shows where the check lost its way", async (habits, words) => {
  const { verdict, text, transcript } = await check(habits, { skip: ["history"] });
  expect([verdict, transcript.length > 1]).toEqual(["inconclusive", true]);
  expect(text).toMatch(words);
  expect(text).toMatch(/Where to look:[\s\S]*--skip RULE/);
});

test("a later process that exits before any guess breaks no rule, so it is no wrong answer", async () => {
  const { verdict, text } = await check((process) => (process < 3 ? "joined" : "joined stops"));
  expect([verdict, text]).toEqual(["inconclusive", expect.stringContaining("left behind")]);
});

describe.each(["hint-after-2", "hint-after-3", "hint-after-5"])("a right game with a %s", (hint) => {
  test.each(["", "asks-again", "leaves-at-hint", "insists-silently", "short-prompt asks-again"])(
    "breaks no rule, and the report shows the question (%s)",
    async (habits) => {
      for (const { verdict, broken, text } of await checkEach(`${hint} same-prompt ${habits}`)) {
        expect([verdict, broken], text).toEqual(["inconclusive", {}]);
        expect(text).toMatch(/Want a hint\?[\s\S]*wait for a y or an n/);
      }
    },
  );
});

test.each(["", "asks-again", "asks-once", "enter-restarts", "restarts", "crashes-after-end"])(
  "five chances are too few, if the game then ends as it does after a win (%s)",
  async (habit) => {
    for (const skip of [[], ["win", "feedback", "last-chance", "random-answer"]])
      expect((await check(`five ${habit}`, { skip })).broken).toEqual({ chances: ["too-few"] });
  },
);

test("a game that asks whether to try again after wrong input is not said to fail on it", async () => {
  for (const habits of ["asks-to-retry", "asks-to-retry unlimited"])
    expect((await check(`joined ${habits}`)).ruleOf("wrong-input").result).toBe("untested");
});

test("a game with no limit, which leaves at its question on some guesses, is not said to have one", async () => {
  for (let seed = 0; seed < 30; seed++) {
    const { verdict, ruleOf, text } = await check("unlimited leaves-on-4 same-prompt", {
      seed,
      skip: ["random-answer"],
    });
    expect([verdict, ruleOf("chances").result, ruleOf("last-chance").result], text).not.toContain("holds");
    expect(ruleOf("chances").findings, text).not.toContain("too-few");
    expect(ruleOf("wrong-input").result, text).not.toBe("broken");
  }
});

test.each([102, 338])(
  "a guess that a question takes is no win, though the first game left at once (seed %i)",
  async (seed) => {
    const { games, broken } = await check("unlimited leaves-on-4 same-prompt joined", {
      seed,
      skip: ["random-answer"],
    });
    expect([games[0].turnCount, broken]).toEqual([1, { chances: ["too-many"] }]);
  },
);

test("wrong input is not said to cost a chance, where games with it end at a question after different turns", async () => {
  const usual = "enter-each-turn same-prompt joined";
  const skip = ["random-answer"];
  const { games } = await check(usual, { skip });
  // From the first game with wrong input on, the program has three chances and five in turn.
  const first = games.findIndex(({ plan }) => plan.wrongInput);
  const habitsOf = (process) => `${usual} ${process < first ? "" : ["three", "five"][process % 2]}`;
  const { ruleOf, runs } = await check(habitsOf, { skip });
  expect(runs).toBeGreaterThan(games.length);
  expect(ruleOf("wrong-input").result).toBe("untested");
});

test("right scoring is not called wrong in a form that the game misreads", async () => {
  for (const { verdict, broken, text, transcript } of await checkEach(
    "first-four trusting bare wants-two-numbers",
  )) {
    expect([verdict, broken], text).toEqual(["time-limit", {}]);
    expect(transcript.at(-1)).toEqual({ typed: expect.stringMatching(/^\d{4}$/), reply: "" });
    expect(text).toContain("waiting for more input");
  }
});
