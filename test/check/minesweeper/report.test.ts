import fc from "fast-check";
import { expect, test } from "vitest";
import { Examiner } from "../../../src/check/minesweeper/judge/examiner.js";
import { reportOn as reportOnOutcome } from "../../../src/check/minesweeper/report/report.js";
import { textOf } from "../../../src/check/report.js";
import { unpainted } from "../../../src/text/page.js";
import { tag } from "../../support/drive.js";
import { anyField, plainOutput } from "../../support/oracles.js";
import { standInFor } from "../../support/shell.js";

const CLEAN = { by: "exit", status: 0, signal: null };

async function reportOn(
  input,
  output,
  { ending = CLEAN, stderr = "", isLoose = false, paint = unpainted } = {},
) {
  const run = async () => ({ ending, output, stderr, ms: 1 });
  const trial = await new Examiner({ run }, { isLoose, maxSize: 1000 }).examine(input);
  const rule = { name: "any-field", result: "broken", brief: "any" };
  const failure = { rule, verdict: trial.verdict, trial, shrinking: "complete", notes: [] };
  const outcome = { seed: 1, runs: 1, rules: [rule], failure, stderr: "" };
  return textOf(reportOnOutcome(outcome, isLoose, paint), ["again"], paint);
}

test.each([
  ["Field #1:\n* \n", /\*· <\n.* \^ +\^\n[\s\S]*stands for a space/],
  ["Field #1:\n*\t\n", /\*\\t <\n/],
  ["Field #1:\n*", /\*\(no newline\) <\n/],
  ["Field #1:\n*\n\n", /\(nothing more\) < +\(empty line\) <\n/],
  ["", /\(nothing\)\n/],
])("white space and its absence are made visible in %j", async (stdout, expected) => {
  expect(await reportOn([["*"]], stdout)).toMatch(expected);
});

test("no mark stands between the rows of a field", async () => {
  const report = await reportOn([["*.", "..", ".."]], "Field #1:\n*0\n11\n00\n");
  expect(report).toMatch(/\*1 < +\*0 <\n.*11 +11\n.*00 +00\n.* \^ +\^\n/);
});

test("in a large field, the mark stands under the wrong cell", async () => {
  const rows = Array(100).fill(".".repeat(100));
  const lines = plainOutput([rows]).split("\n");
  const report = await reportOn([rows], lines.with(70, `${"0".repeat(89)}7${"0".repeat(10)}`).join("\n"));
  const [, before, indent] = /^(.*)7.* <\n[\s\S]*\n( *)\^$/m.exec(report.split("your output")[1]);
  expect(indent).toHaveLength(before.length);
  expect(report).toContain("line 71, column 90");
  expect(report).toContain("1 field (100×100)");
});

test("a wrong row is marked, and not the prompt before it", async () => {
  const report = await reportOn([["*.."]], "Size?\nField #1:\n  *11\n");
  expect(report).toMatch(/··\*11 <\n +\^\n/);
});

test("in a row that follows a prompt, the mark stands under the wrong cell", async () => {
  const report = await reportOn([["*.."]], "Size: *11\n");
  const [, before, next] = /^(.*Size: \*1)1 <\n(.*)/m.exec(report);
  expect(next.lastIndexOf("^")).toBe(before.length);
});

test("an input that was cut down is not called the smallest, since a smaller one may fail in another way", async () => {
  expect(await reportOn([Array(50).fill(".")], "")).toMatch(/is broken\. This input, cut down/);
});

test("under --loose-output, what was really printed is shown, with the mark at what counts", async () => {
  const report = await reportOn([["*"]], "Size?\nField #1\n*\n", { isLoose: true });
  expect(report).toMatch(/Size\?\n.*Field #1 <\n/);
  expect(report).toMatch(/Field #1 <\n.*\n {30,}\^\n/);
});

test("where the input must be cut, the parts with mines stay", async () => {
  const empty = Array(100).fill(".".repeat(100));
  const rows = empty.with(70, `${".".repeat(98)}*.`).with(90, `${".".repeat(80)}${"*.".repeat(10)}`);
  const report = await reportOn([rows, ...Array(3).fill(["."])], "");
  expect(report).toContain("..(94 dots)..*.\n");
  expect(report).toContain("..(76 dots)..*.*.");
  expect(report).toContain("4 fields (100×100, 1×1, 1×1, …)");
});

test("of a row too long to fold, the part with the first mine is shown", async () => {
  const row = `${".".repeat(100)}${"*.".repeat(50)}`;
  expect(await reportOn([[row]], "")).toMatch(/\n {2}….\*\.\*\./);
});

test("of a long stderr, the start and the end are shown", async () => {
  const stderr = `ERROR: overflow\n${"frame\n".repeat(300)}${"x".repeat(1000)}\n\tSUMMARY\n`;
  const report = await reportOn([["*"]], "", { stderr });
  expect(report).toMatch(/Its stderr:\n {2}ERROR: overflow\n[\s\S]* {6}SUMMARY\n/);
  expect(report.split("\n").length).toBeLessThan(40);
});

test("of endless output, the last whole lines are shown", async () => {
  const output = `${"Welcome\n".repeat(30)}${"Again!\n".repeat(5000)}Aga`;
  const report = await reportOn([["*"]], output, { ending: { by: "output-limit" } });
  expect(report).toMatch(/Welcome[\s\S]*more lines\)\n( +Again!\n){4}/);
  expect(report).not.toContain("no newline");
});

test("output with no wrong row to mark is shown with its end", async () => {
  const report = await reportOn([["*"]], `${"Welcome\n".repeat(30)}I give up.\n`, { isLoose: true });
  expect(report).toContain("I give up.");
});

test("no gap in what is shown is of just one line", async () => {
  for (let height = 1; height < 25; height++) {
    const rows = Array.from({ length: height }, (_, y) => (y % 2 ? "." : "*"));
    expect(await reportOn([rows], "x\n".repeat(height))).not.toContain("(1 more line)");
  }
});

test.each([
  ["0·0\n", undefined],
  ["0·0 \n", '"␣" stands for a space'],
])("a middle dot that was printed, in %j, is not said to be a space", async (row, legend) => {
  const report = await reportOn([["..."]], `Field #1:\n${row}`);
  expect(/"." stands for a space/.exec(report)?.[0]).toBe(legend);
});

test("a long line is not cut inside a character", async () => {
  expect(await reportOn([["*"]], `${"💣".repeat(60)}\n`)).not.toMatch(/d83d|\p{Cs}/u);
});

test("colour stresses the verdict and the mark", async () => {
  expect(await reportOn([["*"]], "1\n", { paint: tag })).toMatch(/^<red>Wrong answer<\/>[\s\S]*<red>\^<\/>/);
});

test("the command to repeat is quoted for bash and zsh, and an accepted solution needs none", () => {
  const print = (verdict) =>
    textOf({ verdict, summary: "So.", blocks: [[]] }, ["a b", "\x1b", "=x"], unpainted);
  expect(print("wrong-answer")).toBe("Wrong answer. So.\n\nRepeat with: 'a b' $'\\x1b' \\=x\n");
  expect(print("accepted")).toBe("Accepted. So.\n");
});

test("on Windows, the command to repeat is quoted for PowerShell", () => {
  standInFor("win32");
  const words = ["--seed", ".\\mine.exe", "a b", "-Dfile.name", "$x\x1b"];
  expect(textOf({ verdict: "wrong-answer", summary: "", blocks: [] }, words, unpainted)).toContain(
    '--seed .\\mine.exe "a b" "-Dfile.name" "`$x$([char]27)"\n',
  );
});

test("whatever was printed, the report fits 80 columns and cannot drive the terminal", async () => {
  await fc.assert(
    fc.asyncProperty(
      anyField(30, 100),
      fc.nat(),
      fc.string({ unit: "binary-ascii", size: "large" }),
      async (rows, at, junk) => {
        const right = plainOutput([rows]);
        const report = await reportOn([rows], `${right.slice(0, at % right.length)}${junk}?`);
        expect(report).not.toMatch(/.{81}|[^\n\P{Cc}]/u);
      },
    ),
  );
});

test("under --loose-output, a prompt that names the field does not get the mark", async () => {
  const report = await reportOn([["*"]], "Rows of Field #1:\nField #7:\n*\n", { isLoose: true });
  expect(report).toContain("Field #7: <");
});

test("with no command to repeat, a report ends with its last block", () => {
  const report = { verdict: "wrong-answer", summary: "So.", blocks: [["More"]] };
  expect(textOf(report, undefined, unpainted)).toBe("Wrong answer. So.\n\nMore\n");
});
