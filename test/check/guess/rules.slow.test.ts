// The player and the rules, against a simulated game.
import { describe, expect, test } from "vitest";
import { explainScoring } from "../../../src/check/guess/rules/scoring.js";
import { plainPossible } from "../../support/oracles.js";
import { check, EXITS } from "../../support/world.js";

describe.each(EXITS)("a right game holds every rule (%j)", (exit) => {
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
    "two-lists",
    "one-line",
    "feedback-first",
    "joined drops-zero",
    "silent-loss",
    "cheers",
    "crashes-after-end",
    "long-pauses same-prompt",
    "unclear",
    "titled restarts quiet-win",
    "enter-restarts quiet-win",
    "asks-midway",
    "clock-seed",
    "pauses",
    "starts-late",
    "late-history",
    "late-farewell",
    "names-the-goal",
    "names-the-goal quiet-win",
    "warns-of-last",
    "spins-after-loss",
    "asks-once",
    "framed",
    "same-prompt reprompts",
    "shows-answer",
    "shows-answer joined same-prompt",
    "shows-answer restarts quiet-win",
    "shows-answer clock-seed",
    "reminds-of-answer joined",
    "nickname",
  ])("with the habits `%s`", async (habits) => {
    const { verdict, broken, untested, passed, total } = await check(habits, exit);
    expect([verdict, broken, untested, passed, total]).toEqual(["accepted", {}, [], 7, 7]);
  });

  test.each(["menu", "asks-name silent"])("behind the `%s` that --opening answers", async (habits) => {
    expect(await check(habits, { ...exit, opening: ["1"] })).toMatchObject({
      verdict: "accepted",
      untested: [],
    });
  });

  test("with the chances that --chances names", async () => {
    expect(await check("eight", { ...exit, chances: 8 })).toMatchObject({
      verdict: "accepted",
      untested: [],
    });
  });
});

describe.each(EXITS)("one fault breaks one rule (%j)", (exit) => {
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
    ["five final-score asks-again", "chances", ["too-few"]],
    ["five asks-once", "chances", ["too-few"]],
    ["five late-farewell", "chances", ["too-few"]],
    ["five late-farewell asks-once", "chances", ["too-few"]],
    ["five silent-loss", "chances", ["too-few"]],
    ["five waits", "chances", ["too-few"]],
    ["five restarts", "chances", ["too-few"]],
    ["five restarts silent", "chances", ["too-few"]],
    ["unlimited asks-midway", "chances", ["too-many"]],
    ["eight", "chances", ["too-many"]],
    ["eight shows-answer", "chances", ["too-many"]],
    ["five shows-answer restarts", "chances", ["too-few"]],
    ["wrong-costs shows-answer", "wrong-input", ["costs-a-chance"]],
    ["no-history shows-answer", "history", []],
    ["constant shows-answer", "random-answer", ["constant"]],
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
    ["wrong-costs same-prompt", "wrong-input", ["costs-a-chance"]],
    ["wrong-costs silent-loss", "wrong-input", ["costs-a-chance"]],
    ["wrong-costs late-farewell", "wrong-input", ["costs-a-chance"]],
    ["wrong-costs joined asks-once", "wrong-input", ["costs-a-chance"]],
    ["wrong-costs restarts", "wrong-input", ["costs-a-chance"]],
    ["letters-crash", "wrong-input", ["crash"]],
    ["joined says-goodbye", "wrong-input", ["crash"]],
    ["letters-flood", "wrong-input", ["crash"]],
    ["waits-for-more", "wrong-input", ["no-reply"]],
    ["no-history", "history", []],
    ["bare", "history", []],
    ["no-history wordy", "history", []],
    ["no-history chatty", "history", []],
    ["no-history greets-first-guess", "history", []],
    ["names-the-goal bare no-history", "history", []],
    ["header bare", "history", []],
    ["regrets bare asks-again", "history", []],
    ["latest-guess", "history", []],
    ["shifted", "history", []],
    ["any-number", "wrong-input", ["scored"]],
    ["silent-loss late-win-loses", "last-chance", []],
    ["five crashes-after-end", "chances", ["too-few"]],
    ["no-history restarts silent", "history", []],
    ["no-history enter-restarts", "history", []],
    ["last-three", "history", []],
    ["constant", "random-answer", ["constant"]],
    ["ascending", "random-answer", ["ascending"]],
    ["no-nine", "random-answer", ["missing-digit"]],
  ])("the habit `%s` breaks %s, with the findings %j", async (habits, rule, findings) => {
    const { verdict, broken } = await check(habits, exit);
    expect({ verdict, broken }).toEqual({ verdict: "wrong-answer", broken: { [rule]: findings } });
  });

  test.each([
    ["win-crashes", "win"],
    ["win-crashes quiet-win", "win"],
    ["crashes-before-win", "win"],
    ["loss-crashes", "chances"],
    ["loss-crashes last-unanswered", "chances"],
  ])("the habit `%s` is a runtime error, under %s", async (habits, rule) => {
    const { verdict, broken } = await check(habits, exit);
    expect({ verdict, broken }).toEqual({ verdict: "runtime-error", broken: { [rule]: ["crash"] } });
  });

  test("and every broken rule is reported at once", async () => {
    const { broken, summary } = await check("eight no-history scores-repeats letters-crash", exit);
    expect(broken).toEqual({ chances: ["too-many"], history: [], "wrong-input": ["scored", "crash"] });
    expect(summary).toBe("4 of 7 rules hold.");
  });
});

describe("a rule is untested", () => {
  test.each([
    ["if the feedback is wrong", "swapped", {}, ["win", "last-chance", "random-answer"]],
    ["if no game was lost", "unlimited", { skip: ["chances"] }, ["chances", "last-chance"]],
    ["if no end has words of its own", "mute", {}, ["last-chance"]],
    ["if a win has the words of a loss too", "all-lose", {}, ["last-chance"]],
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
    ["if the program draws on the whole screen", "full-screen no-history", "history"],
    ["if a question may follow each guess", "asks-each-time", "chances"],
    ["if a new game may have begun unseen", "five no-history enter-restarts", "chances"],
    ["if replies without feedback may have cost chances", "five asks-midway", "chances"],
    ["if its replies cannot be read", "unclear bare", "win"],
    ["if a reply in the middle of a game cannot be read", "unclear bare", "feedback"],
    ["if a reply in the middle of a lost game cannot be read", "unclear bare", "chances"],
    ["if no reply to a leading 0 can be read", "misleads-on-zero bare", "feedback"],
    [
      "if a game stops at a guess without feedback",
      (process) => (process >= 3 && process < 9 ? "asks-each-time" : ""),
      "feedback",
    ],
    ["if lost games differ in length", (process) => (process % 2 ? "five" : "three"), "chances"],
  ])("%s", async (_, habits, rule) => {
    expect((await check(habits)).untested).toContain(rule);
  });

  test("and keeps a game from being accepted, if it is one of the first three", async () => {
    const { verdict, broken, text } = await check("asks-each-time", { skip: ["wrong-input"] });
    expect([verdict, broken]).toEqual(["inconclusive", {}]);
    expect(text).toMatch(/could not be told whether .*chances/);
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

test.each([1, 2, 3, 4, 5])(
  "a right game of three chances is accepted, early win or not (seed %i)",
  async (seed) => {
    expect((await check("three", { chances: 3, seed, skip: ["random-answer"] })).verdict).toBe("accepted");
  },
);

test("a right game of one chance is accepted", async () => {
  expect((await check("one", { chances: 1, skip: ["random-answer"] })).verdict).toBe("accepted");
});

test("a limit that was not reached is not said to be none", async () => {
  expect((await check("unlimited")).ruleOf("last-chance").message).toBe(
    "13 guesses got feedback, and no more were tried",
  );
});

test.each(["twelve", "twelve asks-again"])(
  "the guesses of `%s` are counted, and not said to be one too many",
  async (habits) => {
    const { message } = (await check(habits)).ruleOf("chances");
    expect(message).toContain("Only 6 guesses should get feedback, but 12 guesses do.");
  },
);

test("a game that ends just as the player leaves it is read alike, however it exits", async () => {
  const texts = await Promise.all(
    EXITS.map(async (exit) => (await check("eight", { ...exit, chances: 1 })).ruleOf("chances").message),
  );
  expect(new Set(texts)).toEqual(new Set([expect.stringContaining("at least 8 guesses")]));
});

test("the first line counts the untested rules, but not the skipped ones", async () => {
  expect((await check("swapped", { skip: ["history"] })).summary).toBe(
    "2 of 6 rules hold, and 3 are untested.",
  );
  expect((await check("crashes")).summary).toBe("0 of 7 rules hold, and 7 are untested.");
});

test.each([
  ["spins-after-loss", "lost"],
  ["spins-after-loss late-farewell last-unanswered", "lost"],
  ["waits", "lost or won"],
  ["", undefined],
  ["asks-again", undefined],
])("with the habits `%s`, the program is said to be stuck once a game was %s", async (habits, ends) => {
  const { text } = await check(habits, { exitMs: 2000 });
  expect(/Once a game was (.*), the program neither exited/.exec(text)?.[1]).toBe(ends);
});

test.each([
  ["reads-a-number joined", [/as a number/, /forbid a 0/]],
  ["reads-a-number", [/forbid a 0/]],
  ["swapped", [/changed places/]],
  ["words-for-nothing", []],
])(
  "the causes offered for `%s` fit what was typed, and stand apart from the facts",
  async (habits, causes) => {
    const [facts, advice = ""] = (await check(habits)).ruleOf("feedback").message.split("Where to look:");
    expect(facts).not.toMatch(/\bmay\b/);
    expect(advice.match(/\bmay\b.*?(?=\bmay\b|$)/g) ?? []).toEqual(
      causes.map((cause) => expect.stringMatching(cause)),
    );
  },
);

test("a game that never scores is shown in the kata's form", async () => {
  const { transcript } = (await check("any-form never-hits")).ruleOf("feedback");
  expect(transcript.at(-1).typed).toMatch(/^\d \d \d \d$/);
});

describe("the report quotes", () => {
  test("how a won game ends, and how a lost one does", async () => {
    const { text } = await check("");
    expect(text).toMatch(/reply to a win:\n[\s\S]*You win!\nThe end of a lost game[\s\S]*You lose/);
    expect(text).not.toContain("a win on the last chance:");
  });

  test("a win on the last chance too, if that rule is untested", async () => {
    expect((await check("all-lose")).text).toMatch(/a win on the last chance:[\s\S]*You lose/);
  });

  test("the real end of a lost game, and not a reply that only shows the answer again", async () => {
    expect((await check("joined reminds-of-answer")).text).toMatch(/The end of a lost game[\s\S]*You lose/);
  });

  test("no last guess without feedback as a win, since it may also have lost", async () => {
    // Its scoring is wrong, so the only answer that fits is not its own.
    const reports = await Promise.all(
      [1, 2, 3, 4, 5, 6].map((seed) => check("last-unanswered swapped", { seed })),
    );
    const looksWon = ({ outcome }) => outcome.kind === "won" && outcome.move.reply.includes("You lose");
    expect(reports.some(({ games }) => games.some(looksWon))).toBe(true);
    for (const { text } of reports) expect(text).not.toMatch(/reply to a win.*\n.*\n.*You lose/);
  });

  test("an earlier win that gets no feedback", async () => {
    expect((await check("quiet-win")).text).toMatch(/reply to a win:\n.*\n.*You win/);
  });

  test("no end that a broken rule has shown already", async () => {
    const { text } = await check("five");
    expect([text.includes("reply to a win"), text.includes("end of a lost")]).toEqual([true, false]);
  });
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
  const resultsOf = ({ broken, untested, games }) => ({ broken, untested, titles: games[0].titles });

  test.each([
    ["the very first guess wins", "joined same-prompt", [0], "first-guess-wins"],
    ["the first guess scores 1A2B below a title", "joined header bare", [0], "first-scores-1A2B"],
    ["the first guess of two processes scores 1A2B", "joined bare", [0, 1], "first-scores-1A2B"],
    [
      "the first guess scores 1A2B, and that is all of the opening",
      "joined redraws",
      [0],
      "first-scores-1A2B",
    ],
  ])("where %s", async (_, habits, processes, luck) => {
    const lucky = await check((process) => (processes.includes(process) ? `${habits} ${luck}` : habits));
    expect(resultsOf(lucky)).toEqual(resultsOf(await check(habits)));
  });

  test("where a misread form fits one game", async () => {
    expect((await check((process) => (process === 0 ? "joined" : "columns"))).broken).toEqual({
      "wrong-input": ["scored"],
    });
  });

  /** The check on the first seed in which some game has this luck. */
  async function withLuck(habits, isLucky) {
    for (let seed = 1; seed < 500; seed++) {
      const result = await check(habits, { seed });
      if (result.games.some(isLucky)) return result;
    }
    throw new Error("no seed has this luck");
  }
  const isAfterWrongInput = (game) => game.plan.aim === "wrong-input";

  test.each([
    [
      "a question takes the only answer left",
      "joined unlimited no-history bare asks-midway",
      ({ outcome, moves, clues }) =>
        outcome.kind === "won" && moves.length === 5 && plainPossible(clues.slice(0, 3)).length === 1,
    ],
    [
      "an early guess wins in silence, and a new game begins",
      "enter-restarts quiet-win",
      ({ outcome, turnCount }) => outcome.reason === "may-have-won" && turnCount < 3,
    ],
    [
      "a guess after wrong input wins early",
      "swapped",
      (game) => isAfterWrongInput(game) && game.turnCount < 6,
    ],
  ])("where %s", async (_, habits, isLucky) => {
    expect(resultsOf(await withLuck(habits, isLucky))).toEqual(resultsOf(await check(habits)));
  });

  test("where feedback that never has a B fits A and B swapped", () => {
    // Swapped, the answer 3412 fits. No answer fits as it stands.
    const clues = ["1234", "2143"].map((guess) => ({ guess, a: 4, b: 0 }));
    expect(explainScoring([clues])).toBeUndefined();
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
