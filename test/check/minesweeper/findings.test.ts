// Each finding has a real solution that earns it, and one that looks alike and must not.
import { describe, expect, test } from "vitest";
import { judgeOf } from "../../../src/check/minesweeper/judge.js";
import { sizeLimit } from "../../../src/check/minesweeper/size-limit.js";
import { verdictOf, withHabits } from "../../support/check.js";
import { plainInput } from "../../support/oracles.js";

/** Small fields keep the shrinking short. */
const SMALL = { maxSize: 5 };
const sh = (script) => ["sh", "-c", script];

describe.concurrent("the cause", () => {
  test.each([
    ["void-main", "exit-status", /return 0/],
    ["reads-ahead", "reads-ahead", /Scanner/],
    ["first-only", "stops-early", /solves 1 field of 2/],
    ["no-diagonals", "no-diagonals", /Diagonal/],
    ["no-up", "neighbours", /never counted: above\. Check/],
    ["right-for-left", "neighbours", /never counted: below left\..*twice: below right\./],
    ["wraps", "edges-wrap", /any edge/],
    ["negative-index", "edges-wrap", /past the top and the left/],
    ["adds-at-negative-index", "edges-wrap", /adds to squares/],
    ["flat", "edges-wrap", /flat array/],
    ["flat-negative-index", "edges-wrap", /flat array/],
    ["dots", "zeros-as-dots", /must show 0/],
    ["spaces", "zeros-as-dots", /must show 0/],
    ["keeps-old-rows", "carried-over", /Field #2 is right alone/],
    ["swapped-bounds", "not-square", /sides differ/],
    ["twenty-fields", "size-limit", /right with 20 fields, and fails with 21 fields/],
    ["few-mines", "size-limit", /right with 12 mines, and fails with 13 mines/],
  ])("of the habit %s is %s", async (habit, finding, sentence) => {
    expect(await verdictOf(withHabits(habit), SMALL)).toMatchObject({
      findings: [finding],
      message: expect.stringMatching(sentence),
    });
  });

  test.each([
    ["exit-status", "void-main logs"],
    ["reads-ahead", "crashes-at-3"],
    ["stops-early", "skips-second crashes-at-3"],
    ["no-diagonals", "no-diagonals dots"],
    ["neighbours", "blind-to-first-row"],
    ["edges-wrap", "wraps-sideways"],
    ["zeros-as-dots", "no-zeros"],
    ["carried-over", "extra-row"],
    ["not-square", "blind-in-one-row"],
    ["size-limit", "eight-is-seven"],
  ])("is not %s, or any other, for the look-alike %s", async (_finding, habits) => {
    const { verdict, findings, mistake } = await verdictOf(withHabits(habits), SMALL);
    expect(verdict).not.toBe("accepted");
    expect({ findings, mistake }).toEqual({ findings: [], mistake: null });
  });

  test("of a skipped field is not that it stops early", async () => {
    const ownInputs = [[["*"], ["."], ["*."]]];
    expect((await verdictOf(withHabits("skips-second"), { ownInputs })).findings).not.toContain(
      "stops-early",
    );
  });

  test("is not named after a model that only a tiny input fits", async () => {
    const ownInputs = [[["..", "*."]]];
    expect((await verdictOf(withHabits("right-for-left"), { ownInputs, maxSize: 4 })).findings).toEqual([
      "neighbours",
    ]);
  });
});

describe.concurrent("no-output", () => {
  test.each([
    ["prints nothing", ["true"], /prints no rows.*--reads and --writes/],
    ["solves a file of its own", sh("printf 'Field #1:\\n*1\\n'"), /prints the same rows/],
    ["dies of a missing file", withHabits("files"), /file that is not there.*--reads/],
  ])("is found if it %s", async (_, command, sentence) => {
    const { findings, message } = await verdictOf(command, SMALL);
    expect(findings).toEqual(["no-output"]);
    expect(message).toMatch(sentence);
  });

  test.each([
    ["the command names the missing file", ["cat", "no-such-file"]],
    ["a script names it", sh("cat ./no-such.txt")],
    ["a library is missing", sh("echo 'error while loading shared libraries: No such file' >&2; exit 127")],
    ["it only crashes", sh("kill -SEGV $$")],
  ])("is not found if %s", async (_, command) => {
    expect(await verdictOf(command, SMALL)).toMatchObject({ verdict: "runtime-error", findings: [] });
  });
});

describe.concurrent("large inputs", () => {
  test.each([
    ["crashes-at-100", "a side of 99", "a side of 100"],
    ["far-corner", "a side of 99", "a side of 100"],
    ["thousand-fields", "1,000 fields", "1,001 fields"],
  ])("catch the habit %s, and find its limit", async (habit, passing, failing) => {
    const { findings, message } = await verdictOf(withHabits(habit));
    expect(findings).toEqual(["size-limit"]);
    expect(message).toContain(`right with ${passing}, and fails with ${failing}.`);
    expect(message).not.toContain("one digit");
  });

  test("that fail from a side of 10 on point to dimensions that are read as one digit", async () => {
    const { message } = await verdictOf(withHabits("one-digit"), { maxSize: 12 });
    expect(message).toMatch(/fails with a side of 10\. Look for dimensions that are read as one digit/);
  });

  test("that crash only after the right rows have a limit too", async () => {
    const { message } = await verdictOf(withHabits("smashes-stack"), {
      ownInputs: [[[".".repeat(20)]]],
      maxSize: 20,
    });
    expect(message).toContain("right with a side of 12, and fails with a side of 13");
  });

  test("that shrinking left large have no limit, if small ones fail too", async () => {
    const judge = judgeOf(async () => ({ ending: { by: "output-limit" }, output: "", stderr: "" }), false);
    const shrunk = await judge([["*.".repeat(20)]]);
    expect(await sizeLimit({ shrunk, judge, isSpent: () => false })).toBeUndefined();
  });

  test("that fail at some sizes, but not from them on, have no limit", async () => {
    const ownInputs = [[[".".repeat(10)]]];
    expect(await verdictOf(withHabits("crashes-at-tens"), { ownInputs })).toMatchObject({
      input: plainInput(ownInputs[0]),
      findings: [],
    });
  });
});

describe.concurrent("the layout", () => {
  test.each([
    ["always-1", "wrong-answer", ["field-numbers"], "field-numbers", /1, 2, 3/],
    ["no-hash", "wrong-answer", ["heading"], "layout", /exactly "Field #1:", not "Field 1:"/],
    ["case", "wrong-answer", ["heading"], "layout", /not "Case #1:"/],
    ["no-heading", "wrong-answer", ["heading"], "layout", /is missing/],
    ["terminator", "wrong-answer", ["terminator-as-field"], "layout", /no field/],
    ["first-gap", "presentation-error", ["blank-before-first"], "layout", /before the first/],
    ["last-gap", "presentation-error", ["blank-after-last"], "blank-after-last", /after the last/],
    [
      "no-gap",
      "presentation-error",
      ["no-blank-between"],
      "no-blank-between",
      /between two fields is missing/,
    ],
    ["spaced", "wrong-answer", ["spaced-cells"], "layout", /separated/],
    ["lists", "wrong-answer", ["spaced-cells"], "layout", /separated/],
    ["prompts", "wrong-answer", ["extra-text"], "layout", /"\*\*\*".*\n.*--loose-output accepts/],
    ["debugs", "wrong-answer", ["extra-text"], "layout", /"row done"/],
    ["echoes-all", "wrong-answer", ["extra-text"], "layout", /"4 4"/],
    ["echoes", "wrong-answer", ["extra-text"], "layout", /"4 4"\.$/],
    ["trailing", "presentation-error", ["layout"], "layout", /blanks before or after a row/],
    ["padded-heading", "presentation-error", ["layout"], "layout", /blanks around a heading/],
    ["no-newline", "presentation-error", ["layout"], "layout", /no newline/],
    ["two-gaps", "presentation-error", ["layout"], "layout", /more than one empty line/],
    ["gap-under-heading", "presentation-error", ["layout"], "layout", /under its heading/],
    ["glued", "wrong-answer", ["layout"], "layout", /share a line/],
  ])("of the habit %s is a %s with the findings %j", async (habit, verdict, findings, mistake, sentence) => {
    const event = await verdictOf(withHabits(habit), SMALL);
    expect(event).toMatchObject({ verdict, findings, mistake, runs: 3 });
    expect(event.message).toMatch(sentence);
    expect(event.message).toContain("rows are right on all 3 inputs");
  });

  test.each([
    ["no-gap last-gap", ["blank-after-last", "no-blank-between"]],
    ["airy", ["blank-after-last", "layout"]],
    ["asks no-hash always-1", ["field-numbers", "heading", "extra-text"]],
    ["terminator last-gap", ["terminator-as-field", "blank-after-last"]],
    ["asks no-gap", ["no-blank-between", "extra-text"]],
    ["asks-in-line", ["extra-text"]],
    ["void-main last-gap", ["exit-status", "blank-after-last"]],
    ["spaces first-gap", ["zeros-as-dots", "blank-before-first"]],
    ["no-up spaced echoes", ["neighbours", "spaced-cells", "extra-text"]],
    ["first-only spaced", ["stops-early", "spaced-cells"]],
  ])("of `%s` has all its faults named, and no others", async (habits, findings) => {
    expect((await verdictOf(withHabits(habits), SMALL)).findings).toEqual(findings);
  });

  test("is judged on an input with no field too", async () => {
    const event = await verdictOf(withHabits("terminator"), { ...SMALL, ownInputs: [[]] });
    expect(event).toMatchObject({ input: "0 0\n", findings: ["terminator-as-field"] });
  });

  test("does not hide a worse failure on a later input", async () => {
    const event = await verdictOf(withHabits("last-gap twenty-fields"), SMALL);
    expect(event).toMatchObject({
      verdict: "runtime-error",
      findings: ["size-limit", "blank-after-last"],
      runs: 2,
    });
    expect(event.message).not.toContain("rows are right");
  });

  test("does not hide wrong rows that only the shrinking meets", async () => {
    const { message, actual } = await verdictOf(withHabits("last-gap wrong-on-one-dot"), SMALL);
    expect(actual).toBe("Field #1:\n1\n\n");
    expect(message).not.toContain("rows are right");
  });

  test.each([
    ["prompts trailing last-gap", "accepted", [], null],
    ["prompts spaces", "wrong-answer", ["zeros-as-dots"], "zeros-as-dots"],
    ["prompts always-1", "wrong-answer", ["field-numbers"], "field-numbers"],
    ["asks no-hash", "wrong-answer", ["heading"], "layout"],
    ["echoes", "wrong-answer", ["layout"], "layout"],
    ["extra-row", "wrong-answer", [], null],
  ])("of `%s` is %s under --loose-output", async (habits, verdict, findings, mistake) => {
    expect(await verdictOf(withHabits(habits), { ...SMALL, isLoose: true })).toMatchObject({
      verdict,
      findings,
      mistake,
    });
  });
});
