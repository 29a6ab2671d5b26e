import fc from "fast-check";
import { expect, test } from "vitest";
import { annotate, widthOf } from "../../src/minesweeper/rule.js";
import { anyField, plainCounts } from "../support/oracles.js";

test("a safe square shows the mines among its eight neighbours", () => {
  expect(annotate(["*...", "....", ".*..", "...."])).toEqual(["*100", "2210", "1*10", "1110"]);
  expect(annotate(["***", "*.*", "***"])).toEqual(["***", "*8*", "***"]);
});

test("any field gets the counts that its mines hand out", () => {
  fc.assert(fc.property(anyField(), (rows) => void expect(annotate(rows)).toEqual(plainCounts(rows))));
});

test("the width of a field is the length of its rows, and 0 if it has none", () => {
  expect([widthOf(["*..", "..."]), widthOf([])]).toEqual([3, 0]);
});
