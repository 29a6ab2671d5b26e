import { describe, expect, test } from "vitest";
import { verdictOf, withHabits } from "../../support/check.js";

describe("the layout", () => {
  test.each([
    ["always-1", "wrong-answer", ["field-numbers"], /1, 2, 3/],
    ["no-hash", "wrong-answer", ["heading"], /"Field 1:" in place of the heading "Field #1:"/],
    ["case", "wrong-answer", ["heading"], /"Case #1:" in place/],
    ["no-heading", "wrong-answer", ["heading"], /lacks the heading/],
    ["terminator", "wrong-answer", ["terminator-as-field"], /heading after the last field/],
    ["first-gap", "presentation-error", ["blank-before-first"], /before the first/],
    ["last-gap", "presentation-error", ["blank-after-last"], /after the last/],
    ["no-gap", "presentation-error", ["no-blank-between"], /lacks the empty line/],
    ["spaced", "wrong-answer", ["spaced-cells"], /separated/],
    ["lists", "wrong-answer", ["spaced-cells"], /"\[" is no cell/],
    ["prompts", "wrong-answer", ["extra-text"], /"\*\*\*"[\s\S]*--loose-output/],
    ["debugs", "wrong-answer", ["extra-text"], /"row done"/],
    ["echoes-all", "wrong-answer", ["extra-text"], /"1 1"/],
    ["echoes", "wrong-answer", ["extra-text"], /"1 1"\.$/m],
    ["trailing", "presentation-error", ["layout"], /blanks before or after a row/],
    ["padded-heading", "presentation-error", ["layout"], /blanks around a heading/],
    ["no-newline", "presentation-error", ["layout"], /no newline/],
    ["two-gaps", "presentation-error", ["layout"], /more than one empty line/],
    ["gap-under-heading", "presentation-error", ["layout"], /under its heading/],
    ["bare-number", "wrong-answer", ["heading"], /has "1" in place/],
    ["bare-number from-0", "wrong-answer", ["heading"], /has "0" in place/],
    ["bare-number always-1", "wrong-answer", ["heading"], /has "1" in place/],
    ["run-together", "wrong-answer", ["line-breaks"], /run together/],
    ["nul", "wrong-answer", ["stray-characters"], /NUL/],
    ["bom", "wrong-answer", ["stray-characters"], /byte-order mark/],
    ["colour", "wrong-answer", ["stray-characters"], /colour code/],
    ["bad-byte", "wrong-answer", ["stray-characters"], /not UTF-8/],
    ["glued", "wrong-answer", ["layout"], /on one line/],
  ])("of the habit %s is a %s with the findings %j", async (habit, verdict, findings, sentence) => {
    const event = await verdictOf(habit);
    expect(event).toMatchObject({ verdict, findings, broken: ["layout"], passed: 8 });
    expect(event.message).toMatch(sentence);
    expect(event.message).toContain("rows are right on all 25 inputs");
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
    ["run-together loses-mines", ["line-breaks"]],
    ["wraps no-gap", ["edges-wrap", "no-blank-between"]],
    ["first-only spaced", ["stops-early", "spaced-cells"]],
  ])("of `%s` has all its faults named, and no others", async (habits, findings) => {
    expect((await verdictOf(habits)).findings).toEqual(findings);
  });

  test("is judged on an input with no field too", async () => {
    const greets = (task) => (task.input === "0 0\n" ? { stdout: "Field #1:\n" } : withHabits("")(task));
    const event = await verdictOf(greets, { ownInputs: [[]] });
    expect(event).toMatchObject({ input: "0 0\n", findings: ["terminator-as-field"] });
  });

  test("gives the verdict of its worst run", async () => {
    expect((await verdictOf("last-gap always-1")).verdict).toBe("wrong-answer");
  });

  test("says which of its faults the input shown does not have", async () => {
    const { input, message } = await verdictOf("last-gap no-gap");
    expect(input).toBe("1 1\n.\n0 0\n");
    expect(message).toMatch(
      /\nThe output has an empty line after.*\nOn another input, the output lacks the empty line/,
    );
  });

  test("is untested where a crash may be what spoilt it", async () => {
    expect(await verdictOf("last-gap void-main logs")).toMatchObject({
      broken: ["clean-exit"],
      untested: ["layout"],
    });
  });

  test("does not hide a worse failure on a later input", async () => {
    const event = await verdictOf("last-gap twenty-fields");
    expect(event).toMatchObject({
      verdict: "runtime-error",
      findings: ["size-limit", "blank-after-last"],
      broken: ["any-field", "layout"],
    });
    expect(event.message).not.toContain("rows are right");
  });

  test.each(["last-gap", "void-main"])(
    "does not hide wrong rows that only the shrinking meets (%s)",
    async (habit) => {
      // The climb has a single square too, but only once.
      let squares = 0;
      const spoilt = (task) => {
        const run = withHabits(habit)(task);
        return task.input === "1 1\n.\n0 0\n" && squares++ > 0 ? { ...run, stdout: "Field #1:\n1\n" } : run;
      };
      const { message, actual, broken } = await verdictOf(spoilt);
      expect(actual).toMatch(/^Field #1:\n1\n/);
      expect(broken[0]).toBe("any-field");
      expect(message).not.toContain("rows are right");
    },
  );

  test.each([
    ["prompts trailing last-gap", "accepted", []],
    ["prompts spaces", "wrong-answer", ["zeros-as-dots"]],
    ["prompts always-1", "wrong-answer", ["field-numbers"]],
    ["asks no-hash", "wrong-answer", ["heading"]],
    ["echoes", "wrong-answer", ["layout"]],
    ["extra-row", "wrong-answer", []],
  ])("of `%s` is %s under --loose-output", async (habits, verdict, findings) => {
    expect(await verdictOf(habits, { isLoose: true })).toMatchObject({
      verdict,
      findings,
    });
  });
});

describe("under --loose-output", () => {
  const changing = (change) => (task) => ({ stdout: change(withHabits("")(task).stdout) });
  const afterEachField = (line) => changing((output) => output.replace(/\n(?=\n|$)/g, `\n${line}\n`));

  test.each([
    [
      "a prompt that names the field",
      changing((output) => `${output.replace(/Field #\d+:/g, "Rows of $&\n$&")}Rows of Field #0:`),
    ],
    ["a line of stars after each field", afterEachField("*".repeat(30))],
    ["such a line that is just as wide as some of the fields", afterEachField("*****")],
  ])("%s is overlooked", async (_, solution) => {
    expect((await verdictOf(solution, { isLoose: true })).verdict).toBe("accepted");
  });

  test("a row too many fails, even before a decoration", async () => {
    const solution = (task) => ({ stdout: `${withHabits("extra-row")(task).stdout}********\n` });
    expect((await verdictOf(solution, { isLoose: true })).seen[0]).toContain(
      "too many rows of cells: 4 in place of 3",
    );
  });

  test("a wrong number is the only fault of a solution whose prompt names the field", async () => {
    const solution = changing((output) => `Rows of Field #1:\n${output.replace("#1", "#7")}`);
    const { findings } = await verdictOf(solution, { isLoose: true });
    expect(findings).toEqual(["field-numbers"]);
  });

  test("but without it, a line of stars is extra text, and no fault of counting", async () => {
    expect(await verdictOf(afterEachField("*".repeat(30)))).toMatchObject({
      broken: ["layout"],
      findings: ["extra-text"],
    });
  });
});

test.each([
  [(number) => number - 1, "field 1, which gets 0", "counted from another number"],
  [() => 1, "field 2, which gets 1", "raised just once"],
  [(number) => (number << 24) >> 24, "field 128, which gets -128", "too small a type"],
])("numbers that go wrong get their place and a cause that fits it: %#", async (shownAs, place, cause) => {
  const solution = (task) => ({
    stdout: withHabits("")(task).stdout.replace(/(?<=#)\d+/g, (number) => shownAs(Number(number))),
  });
  const { seen, advice } = await verdictOf(solution, { maxSize: 2 });
  expect([seen.at(-1), ...advice]).toEqual([expect.stringContaining(place), expect.stringContaining(cause)]);
});

test("a single column on one line has not been shown to lack line ends", async () => {
  const solution = (task) => withHabits(/^\d+ 1\n[*.\n]+0 0/.test(task.input) ? "run-together" : "")(task);
  expect((await verdictOf(solution)).findings).not.toContain("line-breaks");
});

describe("a heading that follows its rows", () => {
  // $1 is the heading, $2 the rows, and $3 the empty line.
  const late =
    (habits, order = "$2$1$3") =>
    (task) => ({
      stdout: withHabits(habits)(task).stdout.replace(/(Field.*\n)((?:.+\n)+)(\n?)/g, order),
    });

  test.each(["$2$1$3", "$2$3$1"])(
    "is said to be late, and not to be missing or misnumbered (%#)",
    async (order) => {
      const { findings, seen } = await verdictOf(late("", order));
      expect([findings, seen.at(-1)]).toEqual([["heading"], expect.stringContaining("after the rows")]);
    },
  );

  test("and counts from 0 strays at the first field", async () => {
    const { findings, seen, advice } = await verdictOf(late("from-0"));
    expect(findings).toEqual(["field-numbers", "heading"]);
    expect(seen.join()).toContain("at field 1, which gets 0");
    expect(advice).toEqual([expect.stringContaining("counted from another number")]);
  });
});

describe("where the rows are too many or too few", () => {
  // The last line shows that it reads its input.
  const seenOf = async (text) =>
    (await verdictOf(({ input }) => ({ stdout: `${text}Read ${JSON.stringify(input)}\n` }))).seen.join(" ");

  test.each([
    ["under a heading that is printed three times", "\nField #1:\n010\n000\n000\n\n".repeat(3), 9],
    ["before the heading", "000\n000\nField #1:\n", 2],
  ])("all are counted %s", async (_, stdout, count) => {
    const seen = await seenOf(stdout);
    expect(seen).toContain(`rows of cells: ${count} in place of 3`);
    expect(seen).not.toContain("not counted");
  });

  test("a line of cells that is not counted is named", async () => {
    expect(await seenOf("******\nField #1:\n000\n000\n")).toMatch(
      /2 in place of 3\. .*not counted.*"\*{6}" in line 1/,
    );
  });
});
