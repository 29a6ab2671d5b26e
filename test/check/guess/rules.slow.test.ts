// The player and the rules against a simulated terminal: no process, and no waiting.
import { describe, expect, test, vi } from "vitest";
import { checkGuess } from "../../../src/check/guess/check.js";
import { reportOn } from "../../../src/check/guess/report.js";
import { seeded } from "../../../src/random/seeded.js";
import { unpainted } from "../../../src/text/page.js";

vi.mock("../../../src/check/guess/terminal.js", async (importOriginal) => {
  const { replyIn } = await importOriginal();
  const { game } = await import("../../support/game.mjs");
  function atTerminal({ command, answers }, talk) {
    const steps = game(command, answers.fraction);
    let end: object | undefined;
    function exchange(typed, { quietMs }) {
      let raw = "";
      for (let step = {}; !step.read && !end; ) {
        step = steps.next(typed).value;
        raw += step.print ?? "";
        if (step.exit !== undefined) end = { by: "exit", status: step.exit, signal: null };
        else if (step.flood) end = { by: "output-limit" };
        else if (step.pause > 5000) end = { by: "time-limit", ms: 5000 };
      }
      const reply = replyIn(raw, typed);
      if (reply) quietMs(reply);
      const isSilent = typed !== null && reply === "" && !end;
      const ending =
        end?.by === "time-limit" && reply ? undefined : isSilent ? { by: "time-limit", ms: 5000 } : end;
      return { typed, reply, ending, pausesMs: [] };
    }
    return talk({ exchange });
  }
  return { atTerminal };
});

// The wait for a new second on the clock only moves the clock.
vi.mock("node:timers/promises", () => {
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  return {
    setTimeout: async (ms) => {
      skipped += ms;
    },
  };
});

async function check(habits, options = {}) {
  const settings = {
    seed: 1,
    chances: 6,
    opening: [],
    skip: [],
    timeoutMs: 5000,
    onProgress() {},
    ...options,
  };
  const outcome = await checkGuess({
    ...settings,
    command: habits.split(" "),
    answers: seeded(settings.seed + 100),
  });
  const report = reportOn(outcome, settings, unpainted);
  const rules = report.events.slice(0, -1);
  const those = (result) => rules.filter((rule) => rule.result === result);
  return {
    ...report,
    text: report.blocks.flat().join("\n"),
    broken: Object.fromEntries(those("broken").map(({ rule, findings }) => [rule, findings])),
    untested: those("untested").map(({ rule }) => rule),
    transcriptOf: (name) => rules.find(({ rule }) => rule === name).transcript,
  };
}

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
  ])("with the habits `%s`", async (habits) => {
    for (const seed of [1, 2]) {
      expect(await check(habits, { seed })).toMatchObject({ verdict: "accepted", broken: {}, untested: [] });
    }
  });

  test("behind a menu that --opening answers", async () => {
    expect(await check("menu", { opening: ["1"] })).toMatchObject({ verdict: "accepted", untested: [] });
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
    ["plays-on", "win", []],
    ["five", "chances", ["too-few"]],
    ["five exits-1", "chances", ["too-few"]],
    ["five asks-again", "chances", ["too-few"]],
    ["five waits", "chances", ["too-few"]],
    ["five restarts", "chances", ["too-few"]],
    ["eight", "chances", ["too-many"]],
    ["unlimited", "chances", ["too-many"]],
    ["last-unanswered", "chances", ["last-unanswered"]],
    ["last-unanswered exits-1", "chances", ["last-unanswered"]],
    ["late-win-loses", "last-chance", []],
    ["late-win-loses quiet-win asks-again", "last-chance", []],
    ["scores-repeats", "wrong-input", ["scored"]],
    ["wrong-costs", "wrong-input", ["costs-a-chance"]],
    ["letters-crash", "wrong-input", ["crash"]],
    ["joined says-goodbye", "wrong-input", ["crash"]],
    ["letters-flood", "wrong-input", ["crash"]],
    ["waits-for-more", "wrong-input", ["no-reply"]],
    ["no-history", "history", []],
    ["no-history restarts silent", "history", []],
    ["last-three", "history", []],
    ["constant", "random-answer", ["constant"]],
    ["ascending", "random-answer", ["ascending"]],
    ["no-nine", "random-answer", ["missing-digit"]],
    ["refuses-zero", "random-answer", ["missing-digit"]],
  ])("the habit `%s` breaks %s, with the findings %j", async (habits, rule, findings) => {
    const { verdict, broken } = await check(habits);
    expect({ verdict, broken }).toEqual({ verdict: "wrong-answer", broken: { [rule]: findings } });
  });

  test("and every broken rule is reported at once", async () => {
    const { broken, summary } = await check("eight no-history scores-repeats letters-crash");
    expect(broken).toEqual({ chances: ["too-many"], history: [], "wrong-input": ["scored", "crash"] });
    expect(summary).toBe("3 of 7 rules are broken.");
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

  test("and not broken, if valid guesses that start with 0 are refused", async () => {
    expect((await check("reads-a-number")).broken).toEqual({});
  });
});

describe("the transcript of a broken rule", () => {
  test("ends at the line that breaks it", async () => {
    expect((await check("scores-repeats")).transcriptOf("wrong-input")).toEqual([
      { typed: null, reply: "Guess my number. 1 5 6 7 may get 1A2B." },
      { typed: "1 1 2 3", reply: expect.stringMatching(/^1 1 2 3 {2}\dA\dB$/) },
    ]);
    expect((await check("no-history")).transcriptOf("history")).toHaveLength(3);
    expect((await check("unlimited")).transcriptOf("chances")).toHaveLength(8);
  });

  test("shows where no reply came", async () => {
    expect((await check("waits-for-more")).text).toContain("> 1 2\n  (no reply)");
  });
});

describe("a game that cannot be played through", () => {
  test.each([
    ["crashes", "runtime-error"],
    ["dies", "runtime-error"],
    ["hangs", "time-limit"],
    ["floods", "output-limit"],
  ])("because it %s is a %s, and no rule holds", async (habit, verdict) => {
    const report = await check(habit);
    expect(report.verdict).toBe(verdict);
    expect(report.untested).toHaveLength(7);
    expect(report.events.at(-1).transcript).toHaveLength(4);
  });

  test("because of a menu is shown, and pointed to --opening", async () => {
    const { verdict, text } = await check("menu");
    expect(verdict).toBe("wrong-answer");
    expect(text).toMatch(/--opening[\s\S]*1 to play/);
  });
});
