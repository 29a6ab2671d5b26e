import fc from "fast-check";
import { expect, test } from "vitest";
import { printReport } from "../../src/check/minesweeper/report.js";
import { judgeOf } from "../../src/check/minesweeper/verdict.js";
import { Page } from "../../src/text/page.js";
import { textOf } from "../support/drive.js";
import { anyField, plainOutput } from "../support/oracles.js";

async function reportOn(input, stdout) {
  const run = async () => ({ ending: { by: "exit", status: 0, signal: null }, stdout, stderr: "" });
  const trial = await judgeOf({ run }, false)(input);
  const page = new Page();
  printReport({ seed: 1, runs: 1, failure: { trial, shrinking: "complete" } }, ["again"], page);
  return textOf(page);
}

test.each([
  ["Field #1:\n* \n", /\*·\n.* \^ +\^\n[\s\S]*stands for a space/],
  ["Field #1:\n*\t\n", /\*\\t\n/],
  ["Field #1:\n*", /\*\(no newline\)\n/],
  ["Field #1:\n*\n\n", /\(nothing more\) +\(empty line\)\n/],
  ["", /\(nothing\)\n/],
])("white space and its absence are made visible in %j", async (stdout, expected) => {
  expect(await reportOn([["*"]], stdout)).toMatch(expected);
});

test("in a large field, the mark stands under the wrong cell", async () => {
  const rows = Array(100).fill(".".repeat(100));
  const lines = plainOutput([rows]).split("\n");
  const report = await reportOn([rows], lines.with(70, `${"0".repeat(89)}7${"0".repeat(10)}`).join("\n"));
  const [, before, indent] = /^(.*)7.*\n( *)\^$/m.exec(report.split("your output")[1]);
  expect(indent).toHaveLength(before.length);
  expect(report).toContain("line 71, column 90");
  expect(report).toContain("1 field (100×100)");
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
