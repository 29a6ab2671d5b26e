// The player and the rules, against a simulated game.
import { describe, expect, test } from "vitest";
import { habitsOf } from "../../../src/check/guess/read/habits.js";
import { check } from "../../support/world.js";

describe("a right game holds every rule", () => {
  test.each([
    "joined",
    "commas labels silent",
    "full-width newest-first",
    "prompt quiet-win",
    "result-first summary",
    "redraws",
    "table",
    "asks-again",
    "asks-again quiet-win",
    "restarts",
    "restarts quiet-win prompt",
    "restarts silent",
    "waits",
    "exits-1 quiet-win",
    "regrets",
    "regrets asks-again",
    "two-lines",
    "worded thanks quiet-win",
    "header",
    "header bare",
    "regrets bare asks-again",
    "unclear",
    "titled restarts quiet-win",
    "enter-restarts quiet-win",
    "asks-midway",
    "clock-seed",
    "pauses",
    "starts-late",
    "late-history",
    "late-farewell",
  ])("with the habits `%s`", async (habits) => {
    const { verdict, broken, untested, passed, total } = await check(habits);
    expect([verdict, broken, untested, passed, total]).toEqual(["accepted", {}, [], 7, 7]);
  });

  test.each(["menu", "asks-name silent"])("behind the `%s` that --opening answers", async (habits) => {
    expect(await check(habits, { opening: ["1"] })).toMatchObject({ verdict: "accepted", untested: [] });
  });

  test("with the chances that --chances names", async () => {
    expect(await check("eight", { chances: 8 })).toMatchObject({ verdict: "accepted", untested: [] });
  });
});

describe("one fault breaks one rule", () => {
  test.each([
    ["swapped", "feedback", ["a-b-swapped"]],
    ["b-includes-a", "feedback", ["b-includes-a"]],
    ["repeats", "feedback", ["repeated-digits"]],
    ["no-b", "feedback", []],
    ["reads-a-number", "feedback", ["refused"]],
    ["reads-a-number zero-crashes", "feedback", ["refused"]],
    ["swapped reads-a-number", "feedback", ["refused", "a-b-swapped"]],
    ["plays-on", "win", []],
    ["five", "chances", ["too-few"]],
    ["five exits-1", "chances", ["too-few"]],
    ["five asks-again", "chances", ["too-few"]],
    ["five waits", "chances", ["too-few"]],
    ["five restarts", "chances", ["too-few"]],
    ["five restarts silent", "chances", ["too-few"]],
    ["unlimited asks-midway", "chances", ["too-many"]],
    ["eight", "chances", ["too-many"]],
    ["unlimited", "chances", ["too-many"]],
    ["last-unanswered", "chances", ["last-unanswered"]],
    ["last-unanswered exits-1", "chances", ["last-unanswered"]],
    ["late-win-loses", "last-chance", []],
    ["late-win-loses quiet-win asks-again", "last-chance", []],
    ["scores-repeats", "wrong-input", ["scored"]],
    ["counts-distinct", "wrong-input", ["scored"]],
    ["trusting", "wrong-input", ["scored"]],
    ["columns", "wrong-input", ["scored"]],
    ["confused", "wrong-input", ["crash"]],
    ["wrong-costs", "wrong-input", ["costs-a-chance"]],
    ["wrong-costs asks-midway", "wrong-input", ["costs-a-chance"]],
    ["letters-crash", "wrong-input", ["crash"]],
    ["joined says-goodbye", "wrong-input", ["crash"]],
    ["letters-flood", "wrong-input", ["crash"]],
    ["waits-for-more", "wrong-input", ["no-reply"]],
    ["no-history", "history", []],
    ["no-history restarts silent", "history", []],
    ["no-history enter-restarts", "history", []],
    ["last-three", "history", []],
    ["constant", "random-answer", ["constant"]],
    ["ascending", "random-answer", ["ascending"]],
    ["no-nine", "random-answer", ["missing-digit"]],
  ])("the habit `%s` breaks %s, with the findings %j", async (habits, rule, findings) => {
    const { verdict, broken } = await check(habits);
    expect({ verdict, broken }).toEqual({ verdict: "wrong-answer", broken: { [rule]: findings } });
  });

  test("and every broken rule is reported at once", async () => {
    const { broken, summary } = await check("eight no-history scores-repeats letters-crash");
    expect(broken).toEqual({ chances: ["too-many"], history: [], "wrong-input": ["scored", "crash"] });
    expect(summary).toBe("4 of 7 rules hold.");
  });
});

describe("a rule is untested", () => {
  test.each([
    ["if the feedback is wrong", "swapped", {}, ["win", "last-chance", "random-answer"]],
    ["if no game can be lost", "unlimited", { skip: ["chances"] }, ["chances", "last-chance"]],
    ["if a loss has no words of its own", "mute", {}, ["last-chance"]],
    [
      "if it is skipped",
      "scores-repeats constant",
      { skip: ["wrong-input", "random-answer"] },
      ["wrong-input", "random-answer"],
    ],
  ])("%s", async (_, habits, options, untested) => {
    expect((await check(habits, options)).untested).toEqual(untested);
  });

  test.each([
    ["if its refusal may hold an example", "example-in-refusal", "wrong-input"],
    ["if a question may follow each guess", "asks-each-time", "chances"],
    ["if a new game may have begun unseen", "five no-history enter-restarts", "chances"],
    ["if replies without feedback may have cost chances", "five asks-midway", "chances"],
    ["if its replies cannot be read", "unclear bare", "win"],
    ["if no reply to a leading 0 can be read", "misleads-on-zero bare", "feedback"],
    [
      "if a game stops at a guess without feedback",
      (process) => (process === 3 ? "asks-each-time" : ""),
      "feedback",
    ],
    [
      "if lost games differ in length",
      (process) => (process % 2 ? "five" : "five asks-each-time"),
      "chances",
    ],
  ])("%s", async (_, habits, rule) => {
    expect((await check(habits)).untested).toContain(rule);
  });

  test("and keeps a game from being accepted, if it is one of the first three", async () => {
    const { verdict, broken, text } = await check("asks-each-time", { skip: ["wrong-input"] });
    expect([verdict, broken]).toEqual(["wrong-answer", {}]);
    expect(text).toContain("chances must be seen to hold");
  });

  test("and is not counted, if it is skipped", async () => {
    expect(await check("no-history", { skip: ["history"] })).toMatchObject({
      verdict: "accepted",
      passed: 6,
      total: 6,
    });
  });
});

test("a win without feedback is no refusal, even if the game goes on", async () => {
  const { broken } = await check("words-for-win plays-on");
  expect(broken).not.toHaveProperty("feedback");
});

test("a title that is all of the opening is no feedback, even if the first guess scores 1A2B", () => {
  const reply = (...lines) => ({ reply: ["1A2B", ...lines].join("\n") });
  const game = { opening: [reply()], guesses: [reply("1234 1A2B"), reply("1234 1A2B", "5678 0A1B")] };
  expect(habitsOf(game, game).feedbackIn(game.guesses[0].reply)).toEqual([{ a: 1, b: 2 }]);
});

test.each([
  ["words-for-nothing no-history", { feedback: ["refused"], history: [] }],
  ["reads-a-number unlimited", { feedback: ["refused"], chances: ["too-many"] }],
  ["refuses-zero", { feedback: ["refused"], "random-answer": ["missing-digit"] }],
  ["reads-a-number wrong-costs", { feedback: ["refused"], "wrong-input": ["costs-a-chance"] }],
  ["reads-a-number refuses-silently", { feedback: ["refused"], "wrong-input": ["no-reply"] }],
])("a refusal neither hides nor invents another fault: `%s`", async (habits, broken) => {
  expect((await check(habits)).broken).toEqual(broken);
});

describe("luck changes no result", () => {
  test.each([
    ["a misread form fits one game", "columns", 2],
    ["wrong scoring fits one game in each form", "any-form b-includes-a", 8],
    ["the very first guess wins", "joined same-prompt", 2588],
    ["a question takes the only answer left", "joined unlimited no-history bare asks-midway", 11],
    ["the first guess scores 1A2B below a title", "header", 10],
    ["the second guess wins in silence, and a new game begins", "enter-restarts quiet-win", 31],
    ["a guess after wrong input wins early", "swapped", 6],
    ["a guess after wrong input is refused", "swapped reads-a-number", 27],
  ])("where %s", async (_, habits, seed) => {
    const [usual, lucky] = [await check(habits), await check(habits, { seed })];
    expect([lucky.broken, lucky.untested]).toEqual([usual.broken, usual.untested]);
  });

  test.each([
    ["the last guess after wrong input", 56, "wrong-input"],
    ["the second guess of all", 13, "history"],
  ])("where %s gets words in place of 0A0B", async (_, seed, rule) => {
    expect((await check("words-for-nothing", { seed })).broken).not.toHaveProperty(rule);
  });
});

describe("the transcript of a broken rule", () => {
  const transcriptOf = async (habits, rule) => (await check(habits)).ruleOf(rule).transcript;

  test("ends at the line that breaks it", async () => {
    expect(await transcriptOf("scores-repeats", "wrong-input")).toEqual([
      { typed: null, reply: "Guess my number. 1 5 6 7 may get 1A2B." },
      { typed: "1 1 2 3", reply: expect.stringMatching(/^1 1 2 3 {2}\dA\dB$/) },
    ]);
    expect(await transcriptOf("no-history", "history")).toHaveLength(3);
    expect(await transcriptOf("unlimited", "chances")).toHaveLength(8);
  });

  test("shows a refused guess twice, and then one that gets feedback", async () => {
    const [, first, again, other, ...more] = await transcriptOf("reads-a-number", "feedback");
    expect([first.typed[0], again.typed, more]).toEqual(["0", first.typed, []]);
    expect(other.reply).toMatch(/\dA\dB/);
  });

  test("shows where no reply came", async () => {
    expect((await check("waits-for-more")).text).toContain("> 1 2\n  (no reply)");
  });
});
