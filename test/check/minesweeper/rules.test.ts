import { describe, expect, test } from "vitest";
import { ROW_RULES } from "../../../src/check/minesweeper/rules.js";
import { verdictOf, withHabits } from "../../support/check.js";
import { plainCounts, plainInput, plainOutput } from "../../support/oracles.js";

const RULES = "no-mines one-mine counts edges shapes several-fields any-field clean-exit layout".split(" ");
const TIME_LIMIT = { by: "time-limit", ms: 5000 };
const fieldsOf = (name) =>
  ROW_RULES.find((rule) => rule.name === name)
    .cases({ maxSize: 100 })
    .flatMap(({ fields }) => fields);

describe("the ladder", () => {
  test.each(["", "crlf", "logs"])("is climbed whole by a right solution (%s)", async (habit) => {
    expect(await verdictOf(habit, { runs: 2 })).toMatchObject({
      verdict: "accepted",
      seed: 1,
      runs: 20,
      input: null,
      expected: null,
      actual: null,
      findings: [],
      rules: RULES.map((rule) => ({ rule, result: "holds" })),
      passed: 9,
      total: 9,
    });
  });

  test.each(
    "extra-row loses-mines eight-is-seven blind-to-first-row swapped-bounds first-only twenty-fields void-main last-gap"
      .split(" ")
      .map((habit, index) => [habit, RULES[index], index]),
  )("stops the habit %s at %s", async (habit, rule, index) => {
    const { broken, untested, passed } = await verdictOf(habit);
    const isAboutRows = index < 7;
    expect({ broken, untested, passed }).toEqual({
      broken: [rule],
      untested: isAboutRows ? RULES.slice(index + 1) : [],
      passed: isAboutRows ? index : 8,
    });
  });

  test("leaves out the rules whose fields exceed --max-size", async () => {
    const { rules, passed, total } = await verdictOf("", { maxSize: 2, isDialogue: true, isLoose: true });
    expect(rules.map(({ rule }) => rule)).toEqual(["no-mines", "any-field", "clean-exit", "layout"]);
    expect([passed, total]).toEqual([4, 4]);
  });

  test("has every count in `counts`, and none of them on an edge", () => {
    const solved = fieldsOf("counts").map(plainCounts);
    expect(new Set(solved.flat().join(""))).toEqual(new Set("*012345678"));
    for (const rows of solved)
      expect([rows[0], rows.at(-1), ...rows.map((row) => row[0] + row.at(-1))].join("")).toMatch(/^0+$/);
  });

  test("has in `several-fields` only fields that earlier rules tried alone", () => {
    expect(RULES.slice(0, 5).flatMap(fieldsOf)).toEqual(expect.arrayContaining(fieldsOf("several-fields")));
  });
});

describe("a failure with no finding", () => {
  test("is shrunk and described, with the nearest inputs that pass, and only then advice", async () => {
    const ring = [["***", "*.*", "***"]];
    expect(await verdictOf("eight-is-seven")).toMatchObject({
      input: plainInput(ring),
      expected: plainOutput(ring),
      actual: "Field #1:\n***\n*7*\n***\n",
      message: expect.stringMatching(
        /row 2, column 2 is too low: 7 in place of 8\.\n.*without its first mine.*\nLook at/,
      ),
    });
  });

  test("at an edge names the edges that fail, also after a crash", async () => {
    expect((await verdictOf("crashes-at-top")).message).toMatch(
      /fails with a mine on the top edge, in the top left corner, or in the top right corner\. .* passes with a mine in the middle, on the bottom/,
    );
  });

  test("does not take the time to try every edge of a slow solution", async () => {
    const slow = (task) => ({ ...withHabits("crashes-at-top")(task), ms: 3000 });
    expect((await verdictOf(slow)).message).toMatch(
      /fails with a mine on the top edge\. It passes with a mine in the middle or on the bottom edge\./,
    );
  });

  test.each([
    ["#1:\n0", "#1:\n", /Row 1 of field #1 has too few cells/],
    ["#1:\n", "#1:\n0", /Row 1 of field #1 has too many cells/],
    [/(?<=#1:\n).*\n/, "", /too few rows/],
    ["#1:\n", "#1:\n0\n", /too many rows/],
  ])(
    "among several fields is shrunk in the same way, where %o becomes %j",
    async (right, wrong, sentence) => {
      const spoilt = (task) => {
        const { stdout } = withHabits("")(task);
        return { stdout: stdout.includes("#2") ? stdout.replace(right, wrong) : stdout };
      };
      expect((await verdictOf(spoilt)).message).toMatch(sentence);
    },
  );

  test("that loses a row is not shrunk until no row is left", async () => {
    const losesRowOfOneCell = (task) => ({
      stdout: withHabits("")(task).stdout.replace(/^.\n/m, ""),
    });
    expect(await verdictOf(losesRowOfOneCell)).toMatchObject({
      broken: ["any-field"],
      message: expect.stringContaining("too few rows of cells: 1 in place of 2"),
    });
  });

  test("quotes a line that is nearly a row", async () => {
    expect((await verdictOf("percent")).message).toContain(
      '"000%" is not taken for a row, since "%" is no cell',
    );
  });

  test("points to the sanitizer after a signal", async () => {
    expect((await verdictOf(() => ({ signal: "SIGSEGV" }))).message).toMatch(
      /SIGSEGV[\s\S]*-fsanitize=address,undefined/,
    );
  });

  test("says that the command itself had exited, if a child held stdout open", async () => {
    const { message } = await verdictOf(() => ({ ending: { ...TIME_LIMIT, hasExited: true } }));
    expect(message).toContain("had exited");
    expect(message).not.toContain("--timeout");
  });

  test.each([100, 1])("takes three timeouts at most, if it always hangs (--max-size %i)", async (maxSize) => {
    let waitedMs = 0;
    const hangs = ({ timeoutMs }) => {
      waitedMs += timeoutMs;
      return { ending: TIME_LIMIT, ms: timeoutMs };
    };
    expect((await verdictOf(hangs, { timeoutMs: 5000, maxSize })).verdict).toBe("time-limit");
    expect(waitedMs).toBeLessThanOrEqual(15_000);
  });
});

describe("a failure that does not repeat", () => {
  /** Has the habits in turn, and then the last for good. */
  const inTurn =
    (...habits) =>
    (task) =>
      withHabits(habits.length > 1 ? habits.shift() : habits[0])(task);
  const climbingWith = (habit) => Array(18).fill(habit);

  test.each([
    ["its verdict changes", inTurn("dots", ""), "wrong-answer"],
    ["its rows change", inTurn("dots", "spaces"), "wrong-answer"],
    ["the shrunk input passes the second time", inTurn("dots", "dots", "dots", ""), "wrong-answer"],
    ["its status changes", inTurn(...climbingWith("void-main"), ""), "runtime-error"],
    ["its layout changes", inTurn(...climbingWith("last-gap"), ""), "presentation-error"],
  ])("is neither shrunk nor diagnosed, if %s", async (_, solution, verdict) => {
    expect(await verdictOf(solution)).toMatchObject({
      verdict,
      input: "3 3\n...\n...\n...\n0 0\n",
      findings: [],
      message: expect.stringMatching(/only sometimes[\s\S]*-fsanitize/),
    });
  });

  test("is not one that meets first one limit and then the other", async () => {
    let runs = 0;
    const { message } = await verdictOf(() => ({ ending: runs++ ? { by: "output-limit" } : TIME_LIMIT }));
    expect(message).not.toContain("only sometimes");
  });
});
