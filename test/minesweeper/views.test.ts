import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { minesweeperBatch, printField } from "../../src/minesweeper/batch.js";
import { minesweeperDialogue } from "../../src/minesweeper/dialogue.js";
import { withHoldingLimits } from "../../src/minesweeper/holding.js";
import { minesweeper } from "../../src/minesweeper/machine.js";
import { exact, typed } from "../../src/minesweeper/parse.js";
import { Page } from "../../src/text/page.js";
import { converse, drive, feed, tag, textOf } from "../support/drive.js";
import { anyFields, inputLines, plainCounts, plainOutput } from "../support/oracles.js";

describe("batch", () => {
  const eventsOf = (fields) => feed(minesweeper({ classify: exact, maxSize: 250 }), inputLines(fields));
  function print(fields, page = new Page()) {
    const view = minesweeperBatch();
    for (const event of eventsOf(fields)) view.print(event, page);
    return textOf(page);
  }

  test("an empty line stands between fields, and none after the last", () => {
    fc.assert(fc.property(anyFields, (fields) => print(fields) === plainOutput(fields)));
  });

  test.each([1, 9, 10, 99, 100, 2 ** 31, 10 ** 15])("field %i is headed by its number", (number) => {
    const page = new Page();
    printField({ ...eventsOf([["*"]])[0], number }, page, false);
    expect(textOf(page)).toBe(`\nField #${number}:\n*\n`);
  });

  test("colour changes no character", () => {
    expect(print([["*.*", "**.", "..."]], new Page(tag))).toBe(
      "Field #1:\n<red>*</><magenta>4</><red>*</>\n<red>**</><green>2</>\n<green>22</><cyan>1</>\n",
    );
    expect(print([["**..", "*..."]], new Page(tag))).toContain("<yellow>3</><cyan>1</><dim>0</>\n");
  });

  test("JSON shows the solved fields alone", () => {
    expect(eventsOf([["*."]]).flatMap((event) => minesweeperBatch().toJson(event) ?? [])).toEqual([
      { type: "field", line: 1, number: 1, rows: ["*1"] },
    ]);
  });

  test.each([1, 100, 101, 250])("the JSON of a field of %i rows is printed whole, on one line", (height) => {
    const rows = Array.from({ length: height }, (_, y) => (y % 3 ? "..." : "*.."));
    const page = new Page();
    for (const event of eventsOf([rows])) minesweeperBatch().printJson(event, '"a.txt"', page);
    const expected = { type: "field", source: "a.txt", line: 1, number: 1, rows: plainCounts(rows) };
    expect(textOf(page)).toBe(`${JSON.stringify(expected)}\n`);
  });
});

describe("dialogue", () => {
  const type = (text, maxSize = 100) =>
    converse(
      (screen) => minesweeperDialogue(screen, maxSize),
      drive(withHoldingLimits(minesweeper({ classify: typed, maxSize })), [text]),
    );
  const RESULTS = "\nAll fields are calculated. Results: \n\nField #1:\n*1\n";

  test("the kata's demo is held word for word", () => {
    const demo = (file) =>
      readFileSync(`${import.meta.dirname}/../../fixtures/minesweeper/demo-dialogue/${file}`, "utf8");
    expect(type(demo("input.txt")).stdout).toBe(demo("stdout"));
  });

  test("to leave before the first field is no failure", () => {
    expect(type("")).toMatchObject({ told: [], raised: [] });
  });

  test("the prompt names the limit in force", () => {
    expect(type("", 30).stdout).toContain("from 1 to 30.");
  });

  test("a bad line is asked for again, with its reason, and is no failure", () => {
    const { stdout, told, raised } = type("0 1\n\n1 2\n*\n*.\n0 0\n");
    expect(stdout).toMatch(
      /Dimension out of range.*\nInvalid dimension.*\n[\s\S]*Invalid characters.*\nField is created/,
    );
    expect(told).toHaveLength(3);
    expect(told[2]).toContain("row 1 of 1");
    expect(raised).toEqual([]);
  });

  test.each([
    ["between fields", "", []],
    ["inside a field", "2 2\n", ["error"]],
    ["by a limit", "\0", ["fatal"]],
  ])("input that is ended %s still gives the complete fields", (_, rest, expected) => {
    const { stdout, raised } = type(`1 2\n*.\n${rest}`);
    expect(stdout.slice(-RESULTS.length)).toBe(RESULTS);
    expect(raised).toEqual(expected);
  });
});

test("in the dialogue, 0 0 inside a field is told the way out", () => {
  const events = feed(withHoldingLimits(minesweeper({ classify: typed, maxSize: 9 })), ["1 1", "o", " 0 0"]);
  const { told } = converse((screen) => minesweeperDialogue(screen, 9), events);
  expect(told.map((reason) => reason.includes("Ctrl-D"))).toEqual([false, true, false]);
});
