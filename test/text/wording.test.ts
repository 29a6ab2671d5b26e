import { expect, test } from "vitest";
import {
  describeText,
  escapeCharacter,
  escapeControls,
  escapeInFile,
  plural,
  quote,
  showFileName,
  toJson,
} from "../../src/text/wording.js";

test("control characters, and those that reorder text, are escaped", () => {
  expect(escapeControls("a\x1b[2J\x07\x9b\n\t\u202e地雷")).toBe("a\\x1b[2J\\x07\\x9b\\n\\t\\u{202e}地雷");
});

test("a quote exposes spaces that are not plain ones", () => {
  expect(quote("4\u00a04 4")).toBe('"4\\xa04 4"');
});

test("a quote is cut at 40 characters, escapes included", () => {
  expect(quote("x".repeat(40))).toBe(`"${"x".repeat(40)}"`);
  expect(quote("x".repeat(41))).toBe(`"${"x".repeat(40)}"…`);
  expect(quote("\x07".repeat(40))).toBe(`"${"\\x07".repeat(10)}"…`);
});

test("text that a quote would not explain is described", () => {
  expect(describeText("")).toBe("an empty line");
  expect(describeText("\ufffd")).toContain("not UTF-8");
});

test("a count agrees with its noun, and its thousands are grouped", () => {
  expect([0, 1, 999, 1234567].map((count) => plural(count, "row"))).toEqual([
    "0 rows",
    "1 row",
    "999 rows",
    "1,234,567 rows",
  ]);
});

test("JSON carries no character that a terminal obeys or that ends a line", () => {
  expect(toJson("\x1b\x9b\u2028é")).toBe('"\\u001b\\u009b\\u2028é"');
});

test("a quotation mark cannot end a quote or a file's name", () => {
  expect(quote('"2",\\')).toBe('"\\"2\\",\\\\"');
  expect(showFileName('dir\\"a"\n')).toBe('dir\\\\"a\\"\\n');
});

test("a character is escaped by its code point, and a missing one is a fault", () => {
  expect(["\0", "\t", "\u{e0001}"].map(escapeCharacter)).toEqual(["\\x00", "\\t", "\\u{e0001}"]);
  expect(() => escapeCharacter("")).toThrow(RangeError);
});

test("a file keeps its lines, its tabs and the invisible letters of a name, but no escape code", () => {
  expect(escapeInFile("a\tb\r\nc\u200cd\x1b[2J")).toBe("a\tb\r\nc\u200cd\\x1b[2J");
});
