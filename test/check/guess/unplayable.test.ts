import { describe, expect, test } from "vitest";
import { check } from "../../support/world.js";

describe("a program that cannot be played at all breaks no rule, and lists none", () => {
  test.each([
    ["stops", "inconclusive", /stopped before any guess/, /no such file\n.*status 0/, false],
    ["stops exits-1", "runtime-error", /stopped before any guess/, /no such file\n.*status 1/, false],
    ["asks-name", "inconclusive", /Only later guesses/, /Your name\?[\s\S]*\dA\dB\nWhere to look/, true],
    ["asks-name silent", "inconclusive", /Only later guesses/, /\(no reply\)/, true],
    ["asks-name greets", "inconclusive", /Only later guesses/, /Your name\?/, true],
    ["asks-name greets joined", "inconclusive", /Only later guesses/, /Your name\?/, true],
    ["asks-name explains", "inconclusive", /Only later guesses/, /Your name\?/, true],
    [
      "starts-slowly",
      "time-limit",
      /printed nothing in time/,
      /Where to look:\n.*--timeout[\s\S]*--opening/,
      true,
    ],
    ["starts-slowly joined", "time-limit", /printed nothing in time/, /Where to look:\n.*--timeout/, true],
    [
      "menu",
      "inconclusive",
      /No feedback could be read/,
      /1 to play[\s\S]*> \d{4}\n[\s\S]*> \d \d \d \d[\s\S]*> \d,\d/,
      true,
    ],
    [
      "scoring-crashes",
      "runtime-error",
      /No feedback could be read/,
      /> \d \d \d \d\n[\s\S]*IndexError[\s\S]*> \d{4}\n/,
      true,
    ],
    ["slow", "time-limit", /No feedback could be read/, /--timeout/, true],
  ])("`%s` gets %s", async (habits, verdict, summary, shown, namesOpening) => {
    const report = await check(habits);
    expect(report).toMatchObject({ verdict, passed: 0, summary: expect.stringMatching(summary) });
    expect(report.untested).toHaveLength(7);
    expect(report.text).toMatch(shown);
    expect(report.text).not.toContain("random-answer");
    expect(report.text.includes("--opening")).toBe(namesOpening);
  });
});

test.each([
  ["asks-name explains", 3],
  ["asks-name asks-age silent", 4],
  ["asks-name silent trusting", 3],
])("`%s` is shown in a form that it reads, up to its first real feedback", async (habits, length) => {
  const { summary, transcript } = await check(habits);
  expect([summary, transcript.length]).toEqual(["Only later guesses got feedback.", length]);
  expect(transcript.at(-1).reply).toMatch(/^\d \d \d \d {2}\dA\dB$/);
});

test.each([
  ["counts-every-pair", [/otherwise/, /--opening/]],
  ["in-words", [/otherwise/, /--opening/]],
  ["b-first", [/otherwise/, /--opening/]],
  ["menu", [/otherwise/, /--opening/]],
  ["scoring-crashes", [/crash/, /--opening/, /otherwise/]],
])("where no feedback of `%s` can be read, a menu is only the second cause", async (habits, causes) => {
  const [facts, advice] = (await check(habits)).message.split("Where to look:");
  expect(facts).toMatch(/^[\w ]+\. No feedback could be read\./);
  expect(advice.split("It may").slice(1)).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});

test("each form's attempt is shown once", async () => {
  expect((await check("scoring-crashes")).text.match(/^ {2}> /gm)).toHaveLength(3);
});

test("a game that asks first and hangs later is not said to give no feedback", async () => {
  expect((await check("joined asks-name hangs-later")).summary).toMatch(/^Only later guesses/);
});

test("an --opening line is not typed to a program that has stopped", async () => {
  expect((await check("stops", { opening: ["1"], isBlind: true })).transcript).toHaveLength(1);
});

test("a process that does not even print its usual banner is past the time limit, before any guess", async () => {
  const { verdict, transcript } = await check((process) => (process < 3 ? "joined" : "joined starts-slowly"));
  expect([verdict, transcript.length]).toEqual(["time-limit", 1]);
});

test("a question that only the first process asks is none", async () => {
  expect((await check((process) => (process < 1 ? "joined waits-for-enter" : "joined"))).verdict).toBe(
    "accepted",
  );
});

test.each([
  ["crashes", "runtime-error"],
  ["dies", "runtime-error"],
  ["segfaults", "runtime-error"],
  ["hangs", "time-limit"],
  ["floods", "output-limit"],
])("a game that %s on its third guess is a %s, and no rule holds", async (habit, verdict) => {
  const report = await check(habit, { seed: 2 });
  expect(report.verdict).toBe(verdict);
  expect(report.untested).toHaveLength(7);
  expect(report.transcript).toHaveLength(4);
});

test("a crash after a word of cheer is a crash, and not the end of the game", async () => {
  expect(await check("cheers crashes-later")).toMatchObject({ verdict: "runtime-error", broken: {} });
});
