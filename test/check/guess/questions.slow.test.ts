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
