import { expect, test } from "vitest";
import {
  findSpot,
  isBlank,
  isEvenlySeparated,
  withoutSeparators,
  withSingleSpaces,
} from "../../src/text/separators.js";

test.each([" ", "\t", "\u00a0", "\u3000", "\x85", ",", "，", ";", '"', "\ufeff", "\x1a"])(
  "%j separates words",
  (gap) => {
    expect(withSingleSpaces(`${gap}1${gap}${gap}2${gap}`)).toBe("1 2");
    expect(withoutSeparators(`${gap}1${gap}${gap}2${gap}`)).toBe("12");
    expect(isBlank(gap)).toBe(true);
  },
);

test("full-width digits and cells are folded, and other look-alikes are not", () => {
  expect(withSingleSpaces("０９＊． ²①ｘ")).toBe("09*. ²①ｘ");
});

test("separators stand between all characters or between none", () => {
  expect([" 12 ", " 1 2 ", "1 23"].map(isEvenlySeparated)).toEqual([true, true, false]);
});

test("a column counts characters, not UTF-16 units", () => {
  expect(findSpot("😀😀x", (character) => character === "x")).toEqual({ column: 3, character: "x" });
});
