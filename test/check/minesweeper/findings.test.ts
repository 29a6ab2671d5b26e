// Each finding has a solution that earns it, and one that looks alike and must not.
import { describe, expect, test } from "vitest";
import { verdictOf, withHabits } from "../../support/check.js";
import { plainInput } from "../../support/oracles.js";

const TIME_LIMIT = { by: "time-limit", ms: 5000 };

describe("the cause", () => {
  test.each([
    ["void-main", "exit-status", /return 0/],
    ["reads-ahead", "reads-ahead", /Scanner/],
    ["wants-crlf", "input-form", /CRLF/],
    ["reads-characters", "input-form", /no line end comes before a cell/],
    ["reads-cells", "input-form", /no line end comes between the rows/],
    ["keeps-line-end", "input-form", /no line end comes after the dimensions/],
    ["count-first", "input-form", /number of fields comes first/],
    ["wants-path", "input-form", /last argument/],
    ["first-only", "stops-early", /solves 1 field of 2/],
    ["no-diagonals", "no-diagonals", /diagonal neighbours are not counted/],
    ["no-up", "neighbours", /never counts a mine in these directions: above\./],
    ["right-for-left", "neighbours", /never counts .*: below left; and counts twice .*: below right\./],
    ["blind", "neighbours", /no neighbour is ever counted/],
    ["wraps", "edges-wrap", /any edge/],
    ["negative-index", "edges-wrap", /past the top and the left/],
    ["adds-at-negative-index", "edges-wrap", /adds to squares/],
    ["flat", "edges-wrap", /flat array/],
    ["flat-negative-index", "edges-wrap", /flat array/],
    ["dots", "zeros-as-dots", /0 is printed as a dot/],
    ["spaces", "zeros-as-dots", /0 is printed as a space/],
    ["keeps-old-rows", "carried-over", /Field #2 is wrong here, but right as/],
    ["swapped-bounds", "not-square", /sides differ/],
    ["twenty-fields", "size-limit", /passes with 20 fields, and fails with 21 fields/],
    ["few-mines", "size-limit", /passes with 20 mines, and fails with 21 mines/],
  ])("of the habit %s is %s", async (habit, finding, sentence) => {
    const event = await verdictOf(habit);
    expect(event).toMatchObject({ findings: [finding], message: expect.stringMatching(sentence) });
    expect(event.seen.join()).not.toMatch(/index|array|buffer|variable|\bmay\b/i);
    expect(event.advice[0]).toMatch(/\bmay\b/);
  });

  test.each([
    ["exit-status", "void-main logs"],
    ["reads-ahead", "crashes-at-3"],
    ["input-form", "count-first no-up"],
    ["no-output", "percent"],
    ["stops-early", "skips-second"],
    ["no-diagonals", "no-diagonals dots"],
    ["neighbours", "blind-to-first-row"],
    ["edges-wrap", "wraps-sideways"],
    ["zeros-as-dots", "no-zeros"],
    ["carried-over", "extra-row"],
    ["not-square", "blind-in-one-row"],
    ["size-limit", "eight-is-seven"],
    ["size-limit", "crashes-at-top"],
  ])("is not %s, or any other, for the look-alike %s", async (_finding, habits) => {
    const { verdict, findings } = await verdictOf(habits);
    expect(verdict).not.toBe("accepted");
    expect(findings).toEqual([]);
  });

  test.each([
    ["right-for-left", ["neighbours"]],
    ["swapped-bounds", ["not-square"]],
    ["reads-characters", ["input-form"]],
    ["blind-in-one-row", []],
  ])("of %s is %j where --max-size leaves out the rule that would show it", async (habit, findings) => {
    const ownInputs = [[["..*", "*.."]]];
    const event = await verdictOf(habit, { ownInputs, maxSize: 4 });
    expect([event.broken[0], event.findings]).toEqual(["any-field", findings]);
  });

  test("is not the reading, if the program was only building itself", async () => {
    let runs = 0;
    const builds = (task) => (runs++ < 2 ? { ending: TIME_LIMIT } : withHabits("")(task));
    expect(await verdictOf(builds)).toMatchObject({
      findings: [],
      message: expect.stringContaining("--timeout"),
    });
  });
});

describe("no-output", () => {
  const SOLVED_SAMPLE = "Field #1:\n*100\n2210\n1*10\n1110\n\nField #2:\n**100\n33200\n1*100\n";
  const missing = (name) => () => ({ status: 1, stderr: `cannot open '${name}': No such file` });

  test.each([
    ["prints nothing", () => ({}), /prints no rows[\s\S]*--reads and --writes/],
    ["solves a file of its own", () => ({ stdout: "Field #1:\n*1\n" }), /prints the same rows/],
    [
      "prints the kata's sample",
      () => ({ stdout: SOLVED_SAMPLE }),
      /prints the same rows[\s\S]*in its code.*--reads/,
    ],
    ["prints only prompts", () => ({ stdout: "Size?\nRows?\n" }), /prints no rows[\s\S]*never print them/],
    ["dies of a missing file", missing("in.txt"), /missing file[\s\S]*--reads/],
  ])("is found if it %s", async (_, solution, sentence) => {
    expect(await verdictOf(solution)).toMatchObject({
      findings: ["no-output"],
      message: expect.stringMatching(sentence),
    });
  });

  test("is found if it prints the sample after a prompt for each line", async () => {
    const solution = ({ input }) => ({ stdout: input.replace(/.+/g, "Next line?") + SOLVED_SAMPLE });
    expect((await verdictOf(solution)).findings).toEqual(["no-output", "extra-text"]);
  });

  test.each(["", "Field #1:\n"])(
    "a solution that prints just %j may have forgotten its rows",
    async (stdout) => {
      const { advice } = await verdictOf(() => ({ stdout }));
      expect(advice).toEqual([/never read/, /never print/].map((words) => expect.stringMatching(words)));
    },
  );

  test("is not found if it prints a space for each square, since its rows then follow the sizes", async () => {
    const solution = (task) => ({
      stdout: withHabits("")(task).stdout.replace(/^[\d*]+$/gm, (row) => " ".repeat(row.length)),
    });
    expect((await verdictOf(solution)).findings).not.toContain("no-output");
  });

  test.each([
    ["the command names the missing file", missing("no-such-file"), ["cat", "no-such-file"]],
    ["a script names it", missing("no-such.txt"), ["sh", "-c", "cat ./no-such.txt"]],
    ["a library is missing", missing("shared libraries"), ["mine"]],
    ["it only crashes", () => ({ signal: "SIGSEGV" }), ["mine"]],
  ])("is not found if %s", async (_, solution, command) => {
    expect(await verdictOf(solution, { command })).toMatchObject({ verdict: "runtime-error", findings: [] });
  });
});

describe("large inputs", () => {
  const wide = (width) => ({ ownInputs: [[[".".repeat(width)]]], maxSize: width });

  test("that fail from a side of 10 on point to dimensions that are read as one digit", async () => {
    const { message } = await verdictOf("one-digit", { maxSize: 12 });
    expect(message).toMatch(
      /fails with a side of 10\.\nWhere to look:\nThe dimensions may be read as one digit/,
    );
  });

  test("that crash only after the right rows have a limit too", async () => {
    expect(await verdictOf("smashes-stack", wide(14))).toMatchObject({
      broken: ["clean-exit"],
      message: expect.stringContaining("passes with a side of 12, and fails with a side of 13"),
    });
  });

  test("that are too slow from some size on are told so", async () => {
    const slow = (task) => (/\.{10}/.test(task.input) ? { ending: TIME_LIMIT } : withHabits("")(task));
    const { message } = await verdictOf(slow, wide(11));
    expect(message).toMatch(/side of 9, and fails with a side of 10\.[\s\S]*work may grow too fast/);
  });

  test("that fail at some sizes, but not from them on, have no limit", async () => {
    const event = await verdictOf("crashes-at-tens", { ...wide(10), maxSize: 11 });
    expect(event).toMatchObject({ input: plainInput([[".".repeat(10)]]), findings: [] });
  });

  test("that fail from some length on, but only when thin, have no limit", async () => {
    const thin = (task) => (/^1 \d\d/m.test(task.input) ? { signal: "SIGSEGV" } : withHabits("")(task));
    expect(await verdictOf(thin, wide(14))).toMatchObject({
      input: plainInput([[".".repeat(10)]]),
      findings: [],
    });
  });

  test("whose output is cut off have no limit, and an early exit is a possibility", async () => {
    const cutOff = (task) => ({ stdout: withHabits("")(task).stdout.slice(0, 393) });
    const { findings, advice } = await verdictOf(cutOff, { ownInputs: [Array(40).fill(["..."])] });
    expect(findings).not.toContain("size-limit");
    expect(advice.join()).toContain("exit before all of its output");
  });

  test("that shrinking left large have no limit, if small ones fail in another way", async () => {
    const picky = (task) => (/^1 /.test(task.input) ? { status: task.input.length } : withHabits("")(task));
    expect((await verdictOf(picky, wide(20))).findings).toEqual([]);
  });

  test("get a limit as far as it is known, once the time for shrinking and experiments is spent", async () => {
    const slow = (task) => ({
      ...(task.input.split("*").length > 301 ? { status: 1 } : withHabits("")(task)),
      ms: 1000,
    });
    const { message, input } = await verdictOf(slow, {
      ownInputs: [[Array(20).fill("*".repeat(20))]],
      maxSize: 20,
    });
    const [passing, failing] = /passes with (\d+) mines, and fails with (\d+)/
      .exec(message)
      .slice(1)
      .map(Number);
    expect(input.split("*").length - 1).toBeGreaterThan(301);
    expect(passing).toBeLessThanOrEqual(300);
    expect(failing).toBeGreaterThan(300);
    expect(failing - passing).toBeGreaterThan(1);
  });
});
