// The check plays and waits as much as a rule needs, and no more. All times are on the simulated clock.
import { describe, expect, test } from "vitest";
import { plainScore } from "../../support/oracles.js";
import { check } from "../../support/world.js";

const RULES = "feedback win chances last-chance wrong-input history random-answer".split(" ");
const only = (...rules) => ({ skip: RULES.filter((rule) => !rules.includes(rule)) });
const aimsOf = ({ games }) => games.map(({ plan }) => plan.aim);
const count = (result, aim) => aimsOf(result).filter((other) => other === aim).length;

describe("the games", () => {
  test("are two, if the rules need no more than the form of a guess does", async () => {
    expect((await check("joined", only("chances"))).runs).toBe(2);
  });

  test("are one in each form that gets no feedback", async () => {
    expect((await check("commas", only("chances"))).runs).toBe(4);
  });

  test("try no other form once a question is known, or a leading 0 is refused", async () => {
    expect((await check("joined asks-name silent")).runs).toBe(3);
    expect((await check("joined reads-a-number", only("chances"))).runs).toBe(2);
  });

  test("repeat no short first game whose feedback varied", async () => {
    const { runs, games } = await check("joined three", { ...only("chances"), chances: 3, seed: 2 });
    expect([new Set(games[0].clues.map(({ a, b }) => `${a}${b}`)).size > 1, runs]).toEqual([true, 2]);
  });

  test("try a leading 0 even if counting the chances has used up the time", async () => {
    const slowLater = (process) => (process < 1 ? "joined five" : "joined five ponders");
    const { ruleOf } = await check(slowLater, only("feedback"));
    expect(ruleOf("feedback").result).toBe("holds");
  });

  test("stop at the first that fails", async () => {
    expect((await check("joined crashes")).games).toHaveLength(1);
  });

  test("have each wrong input once, and twice only where a chance seems lost", async () => {
    const countOf = async (habits) =>
      count(await check(`joined ${habits}`, only("wrong-input")), "wrong-input");
    expect([await countOf(""), await countOf("letters-crash"), await countOf("wrong-costs")]).toEqual([
      5, 5, 10,
    ]);
  });

  test.each([
    ["", 11, 11],
    ["long-pauses same-prompt", 2, 10],
    ["long-pauses same-prompt swapped", 11, 11],
  ])(
    "for the feedback of `%s` are from %i to %i: fewer only if it is slow and right",
    async (habits, least, most) => {
      const { length } = (await check(`joined ${habits}`, only("feedback"))).games;
      expect([length >= least, length <= most]).toEqual([true, true]);
    },
  );

  test.each(["win", "last-chance"])("go on until %s is decided, and then stop", async (rule) => {
    for (const seed of [1, 2, 3, 4, 5]) {
      const { ruleOf, games } = await check("joined quiet-win", { ...only(rule), seed });
      expect([ruleOf(rule).result, games.at(-1).outcome.kind]).toEqual(["holds", "won"]);
      expect(games.length).toBeLessThan(15);
    }
  });

  test.each(["unlimited", "swapped"])(
    "do not look for a last chance that `%s` cannot show",
    async (habit) => {
      const result = await check(`joined ${habit}`, only("last-chance"));
      expect([count(result, "win"), count(result, "win-last")]).toEqual([1, 0]);
    },
  );

  test("stop once a win on the last chance is seen, though it tells nothing", async () => {
    expect(count(await check("joined mute", only("last-chance")), "win-last")).toBeLessThan(4);
  });
});

describe("the guesses", () => {
  test("after a win are the answer with two digits swapped, and only until a win is seen to end the game", async () => {
    const probed = (await check("joined plays-on")).games.filter(
      ({ outcome }) => outcome.afterwards === "plays-on",
    );
    const early = probed.filter(({ outcome }) => outcome.isEarly);
    expect(early.map(({ outcome, entries }) => plainScore(outcome.move.guess, entries.at(-1).guess))).toEqual(
      [{ a: 2, b: 2 }],
    );
  });

  test("after a refusal are of the digits that every program takes", async () => {
    const results = await Promise.all([1, 2, 3].map((seed) => check("joined words-for-nothing", { seed })));
    const games = results.flatMap((result) => result.games);
    const next = games.flatMap(({ interruptions }) => interruptions.map(({ next }) => next.guess));
    expect(next.join("")).toMatch(/^[1-6]{12,}$/);
  });

  test("of a game to lose all differ, and none is the answer", async () => {
    const { games } = await check("joined unlimited", { ...only("chances"), chances: 100 });
    expect(new Set(games[0].moves.map(({ guess }) => guess)).size).toBe(107);
  });

  test("stop at the second reply that cannot be read, unless the chances are counted", async () => {
    const { games } = await check("joined unclear bare", only("chances"));
    expect(games.map(({ plan, turnCount }) => `${plan.aim} ${turnCount}`)).toEqual(["lose 6", "win 4"]);
  });
});

describe("the waiting", () => {
  const FULL_WAIT_MS = 1250;

  test.each([
    ["a game without a prompt", "joined", {}, 12],
    ["a game without a prompt or a history", "joined no-history", {}, 13],
    ["a game that is silent once it is over", "joined same-prompt waits", only("chances", "win"), 15],
    ["a menu whose answer gets no reply", "joined menu silent", { ...only("chances"), opening: ["1"] }, 9],
  ])("for %s is shorter than a few full waits", async (_, habits, options, waits) => {
    expect((await check(habits, options)).waitedMs).toBeLessThan(waits * FULL_WAIT_MS);
  });

  test("has no second for a new answer, if random-answer is skipped", async () => {
    const waitedOn = async (habits) => (await check(habits, only("feedback"))).waitedMs;
    expect(await waitedOn("joined same-prompt constant")).toBeLessThan(
      (await waitedOn("joined same-prompt")) + 2000,
    );
  });

  test("outlasts a late farewell after every win, and not only the first", async () => {
    const wins = (await check("joined late-farewell")).games.filter(({ outcome }) => outcome.kind === "won");
    expect(new Set(wins.map(({ outcome }) => outcome.move.reply.split("\n").at(-1)))).toEqual(
      new Set(["You win!"]),
    );
  });

  test("is not doubled for a question, nor twice for a program that pauses", async () => {
    expect((await check("joined asks-midway same-prompt", only("chances"))).runs).toBe(2);
    expect((await check("joined asks-midway same-prompt pauses", only("chances"))).runs).toBe(3);
    expect((await check("joined reads-a-number pauses", only("chances"))).runs).toBe(2);
  });
});
