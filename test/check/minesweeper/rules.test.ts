import { describe, expect, test } from "vitest";
import { ROW_RULES } from "../../../src/check/minesweeper/judge/rules.js";
import { verdictOf, withHabits } from "../../support/check.js";
import { plainCounts, plainInput, plainOutput } from "../../support/oracles.js";

const RULES = "no-mines one-mine counts edges shapes several-fields any-field clean-exit layout".split(" ");
const TIME_LIMIT = { by: "time-limit", ms: 5000 };
const fieldsOf = (name) =>
  ROW_RULES.find((rule) => rule.name === name)
    .inputs({ maxSize: 100 })
    .flat();

describe("the ladder", () => {
  test.each(["", "crlf", "logs"])("is climbed whole by a right solution (%s)", async (habit) => {
    expect(await verdictOf(habit, { runs: 2 })).toMatchObject({
      verdict: "accepted",
      seed: 1,
      runs: 27,
      input: null,
      expected: null,
      actual: null,
      findings: [],
      seen: [],
      advice: [],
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
  test("is shrunk and described, and tried with a safe border", async () => {
    const ring = [["***", "*.*", "***"]];
    expect(await verdictOf("eight-is-seven")).toMatchObject({
      input: plainInput(ring),
      expected: plainOutput(ring),
      actual: "Field #1:\n***\n*7*\n***\n",
      seen: [
        "The count in row 2, column 2 is too low: 7 in place of 8.",
        "With a border of safe squares around the field, it fails too.",
      ],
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
      /fails with a mine on the top edge\. It passes with a mine in the middle, on the bottom edge, or on the left edge\./,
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
    const losesRowOfTwoCells = (task) => ({
      stdout: withHabits("")(task).stdout.replace(/^..\n/m, ""),
    });
    expect(await verdictOf(losesRowOfTwoCells)).toMatchObject({
      broken: ["any-field"],
      message: expect.stringContaining("too few rows of cells: 1 in place of 2"),
    });
  });

  test.each([
    ["000%", "%"],
    ["...$", "$"],
    ["0💣0", "💣"],
    ["OOO", "O"],
  ])("quotes the line %s that is nearly a row, and names %s as no cell", async (line, character) => {
    const { seen } = await verdictOf(({ input }) => ({
      stdout: `Field #1:\n${line}\nread ${JSON.stringify(input)}\n`,
    }));
    expect(seen).toContain(`The line "${line}" is not taken for a row, since "${character}" is no cell.`);
  });

  test("on a single row names the shapes that fail, and stays a single row", async () => {
    const { broken, input, seen } = await verdictOf("blind-in-one-row");
    expect({ broken, input }).toEqual({ broken: ["shapes"], input: expect.stringMatching(/^1 2\n/) });
    expect(seen.join()).toMatch(/fails with a single row\. .*a single column/);
  });

  test.each([
    ["compiled", "", true],
    ["compiled", "==1==ERROR: AddressSanitizer: SEGV", false],
    ["sanitized", "", false],
    ["interpreted", "", false],
  ])(
    "points to an index after a signal, and if %s with stderr %j, to the flags: %s",
    async (build, stderr, hasFlags) => {
      const advice = (await verdictOf(() => ({ signal: "SIGSEGV", stderr }), { build })).advice.join();
      expect([advice.includes("index"), advice.includes("-fno-sanitize-recover=all")]).toEqual([
        true,
        hasFlags,
      ]);
    },
  );

  test("says that the command itself had exited, if its stdout stayed open", async () => {
    const { seen } = await verdictOf(() => ({ ending: { ...TIME_LIMIT, hasExited: true } }));
    expect(seen.join()).toContain("had exited");
  });

  test.each([
    ["before its output", () => "", 100],
    ["before its output", () => "", 1],
    ["after its output", (task) => withHabits("")(task).stdout, 100],
    ["after a wrong output", (task) => withHabits("dots")(task).stdout, 100],
  ])("takes three timeouts at most, if it always hangs %s (%#)", async (_, printed, maxSize) => {
    let waitedMs = 0;
    const hangs = (task) => {
      waitedMs += task.timeoutMs;
      return { ending: TIME_LIMIT, ms: task.timeoutMs, stdout: printed(task) };
    };
    expect((await verdictOf(hangs, { timeoutMs: 5000, maxSize })).verdict).toBe("time-limit");
    expect(waitedMs).toBeLessThanOrEqual(15_000);
  });

  test("is shrunk less far if kata's own work takes long", async () => {
    const options = { ownInputs: [[Array(20).fill("*".repeat(20))]], maxSize: 20 };
    const crowded = (task) => (task.input.split("*").length > 301 ? { status: 1 } : withHabits("")(task));
    const minesLeft = async (ownMs) =>
      (await verdictOf(crowded, { ...options, ownMs })).input.split("*").length - 1;
    expect(await minesLeft(0)).toBe(301);
    expect(await minesLeft(1000)).toBeGreaterThan(301);
  });

  test("is not shrunk any further once the check is told to stop", async () => {
    const stop = new AbortController();
    const stopsAtShrinking = (task) => {
      if (task.input.startsWith("1 1")) stop.abort();
      return withHabits("loses-mines")(task);
    };
    await expect(verdictOf(stopsAtShrinking, { signal: stop.signal })).rejects.toThrow("aborted");
  });
});

describe("a failure that does not repeat", () => {
  /** Has the habits in turn, and then the last for good. */
  const inTurn =
    (...habits) =>
    (task) =>
      withHabits(habits.length > 1 ? habits.shift() : habits[0])(task);
  const times = (count, habit) => Array(count).fill(habit);
  const CLIMB = 25;
  const [FIRST, SHRUNK] = ["3 3\n...\n...\n...\n0 0\n", "1 1\n.\n0 0\n"];

  test.each([
    [
      "its last repeat passes",
      inTurn(...times(4, "dots"), ""),
      "wrong-answer",
      FIRST,
      /only sometimes: 1 of 5/,
    ],
    ["its rows change", inTurn("dots", "spaces"), "wrong-answer", FIRST, /every time, but differently/],
    [
      "the shrunk input passes again",
      inTurn(...times(6, "dots"), ""),
      "wrong-answer",
      SHRUNK,
      /only sometimes: 4 of 5/,
    ],
    [
      "its status changes",
      inTurn(...times(CLIMB, "void-main"), ""),
      "runtime-error",
      FIRST,
      /only sometimes/,
    ],
  ])(
    "has no finding, and shows the input that varied, if %s",
    async (_, solution, verdict, input, sentence) => {
      expect(await verdictOf(solution)).toMatchObject({
        verdict,
        input,
        findings: [],
        message: expect.stringMatching(sentence),
      });
    },
  );

  test("still has the faults of its layout named", async () => {
    expect(await verdictOf(inTurn(...times(CLIMB, "last-gap"), ""))).toMatchObject({
      findings: ["blank-after-last"],
      message: expect.stringContaining("only sometimes"),
    });
  });

  test("says so of a fault of the layout that only another run on its input had", async () => {
    expect((await verdictOf(inTurn("dots", "last-gap", ""))).seen).toContain(
      "In another run, the output has an empty line after the last field.",
    );
  });

  test("breaks any-field, if only a repeat has wrong rows", async () => {
    const { broken, message } = await verdictOf(inTurn(...times(CLIMB, "last-gap"), "dots", "last-gap"));
    expect(broken[0]).toBe("any-field");
    expect(message).not.toContain("rows are right");
  });

  test.each([
    ["interpreted", "random numbers"],
    ["compiled", "never set"],
  ])(
    "is one whose garbage changes outside its rows; if %s, the likeliest cause is: %s",
    async (build, cause) => {
      let runs = 0;
      const { advice } = await verdictOf(() => ({ stdout: `000\n000\n000$${runs++}\n` }), { build });
      expect(advice[0]).toContain(cause);
    },
  );

  test("is pointed to --reads, if a run prints no more than a heading", async () => {
    let runs = 0;
    const { advice } = await verdictOf(() => (runs++ ? { stdout: "Field #1:\n" } : { ending: TIME_LIMIT }));
    expect(advice[0]).toContain("--reads");
  });

  test("is not one that meets first one limit and then the other", async () => {
    let runs = 0;
    const { message } = await verdictOf(() => ({ ending: runs++ ? { by: "output-limit" } : TIME_LIMIT }));
    expect(message).not.toMatch(/sometimes|differently/);
  });
});

test("stderr is shown even if the solution is accepted, and a sanitizer's before any other", async () => {
  const stderrOn = ({ input }) =>
    input.startsWith("1 1\n") ? "mine.c:3:4: runtime error: index -1" : "debug";
  const { verdict, message } = await verdictOf((task) => ({
    ...withHabits("")(task),
    stderr: stderrOn(task),
  }));
  expect([verdict, message]).toEqual(["accepted", expect.stringContaining("index -1")]);
});

test("prompts lead to --dialogue even while the counts are wrong", async () => {
  expect((await verdictOf("asks no-up")).advice.join()).toContain("--dialogue");
});
