import { expect, test } from "vitest";
import { replyIn } from "../../../src/check/guess/run/screen.js";

test.each([
  ["1234\r\n\x1b[32m1A2B\x1b[0m\r\n", "1A2B"],
  ["1234\r\n1234\r\r\n1234  1A2B\r\n> ", "1234  1A2B\n>"],
  ["12", ""],
  ["\x1b]0;C:\\1A2B game\\a.exe\x07\x1b[9X1A\x1b[1C0B", "1A 0B"],
  ["\x1b[32m1A2B\x07", "1A2B"],
  ["\x1b7\x1b81A2B\x1b(B\x1b[m", "1A2B"],
  ["\x1b[?25l\x1b[5d1A2B\x1b[3", "1A2B"],
  ["\x1bPsome string\x1b\\1A2B", "1A2B"],
  ["\x1b[2K\x1b[0GGuess: 12\x1b[2K\x1b[0GGuess: 1234\r\n1A2B", "1A2B"],
  ["1234\r\nNot 1234", "Not 1234"],
  ["top\x1b[2;1Hbelow", "top\nbelow"],
])("the reply in %j is without echo and escape codes", (raw, reply) => {
  expect(replyIn(raw, "1234")).toBe(reply);
});
