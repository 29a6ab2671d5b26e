// One game for each rule. rules.slow.test.ts has many more.
import { expect, test } from "vitest";
import { check } from "../../support/world.js";

test("a right game holds all seven rules, with little waiting", async () => {
  const { verdict, passed, total, waitedMs } = await check("prompt joined");
  expect([verdict, passed, total]).toEqual(["accepted", 7, 7]);
  // On the simulated clock.
  expect(waitedMs).toBeLessThan(5000);
});

test.each([
  ["reads-a-number", "feedback"],
  ["plays-on", "win"],
  ["eight", "chances"],
  ["late-win-loses", "last-chance"],
  ["scores-repeats", "wrong-input"],
  ["no-history", "history"],
  ["constant", "random-answer"],
])("the habit %s breaks %s alone", async (habit, rule) => {
  expect(Object.keys((await check(habit)).broken)).toEqual([rule]);
});
