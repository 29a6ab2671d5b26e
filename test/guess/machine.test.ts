import fc from "fast-check";
import { expect, test } from "vitest";
import { guessNumber } from "../../src/guess/machine.js";
import { explain } from "../../src/guess/problems.js";
import { cutAt, drive, feed, problemsOf } from "../support/drive.js";
import { ALL_ANSWERS } from "../support/oracles.js";

const play = (lines, rules = {}) => feed(guessNumber({ answer: "1234", ...rules }), lines);
const misses = (count) => Array(count).fill("5678");

test("a win on the sixth chance is a win", () => {
  expect(play([...misses(5), "1234"]).at(-1)).toEqual({
    type: "end",
    outcome: "won",
    answer: "1234",
    turns: 6,
  });
});

test("a repeated guess costs a chance, and six misses lose", () => {
  expect(play([...misses(6), "1234"]).at(-1)).toMatchObject({ outcome: "lost", turns: 6 });
});

test("a game that is cut short is unfinished", () => {
  expect(play(misses(2)).at(-1)).toMatchObject({ outcome: "unfinished", turns: 2 });
});

test("empty lines are ignored, and wrong input costs no chance", () => {
  expect(play(["", " ,", "12", "1567"]).slice(0, 2)).toMatchObject([
    { type: "problem", severity: "warning", code: "wrong-input", line: 3 },
    { type: "guess", line: 4, turn: 1, guess: "1567", a: 1, b: 0 },
  ]);
});

test("scoring alone has no chances and no ending", () => {
  const events = play(["1234", ...misses(7)], { scoreOnly: true });
  expect(events.map(({ type }) => type)).toEqual(Array(8).fill("guess"));
});

test.each([
  "1234",
  '"1234"',
  '"1","2","3","4"',
  "1 2 3 4",
  " 1,2;3\t4 ",
  "１２３４",
  "１　２　３　４",
  "1，2，3，4",
])("%j is a guess", (text) => {
  expect(play([text])[0]).toMatchObject({ guess: "1234" });
});

test.each([
  ["1 1 2 3", 3, "the digit 1 more than once"],
  ["１２３１", 4, "the digit 1 more than once"],
  ["1 2", undefined, "2 digits"],
  ["01 2 3 4", undefined, "5 digits"],
  ["12345", undefined, "5 digits"],
  ["1234x", 5, '"x"'],
  ["x1234", 1, '"x"'],
  ["12 34", undefined, "separators between only some"],
  ["-1 2 3 4", 1, '"-"'],
  ["1²34", 2, '"²"'],
])("%j is wrong input, at column %s: found %s", (text, column, found) => {
  const [problem] = play([text]);
  expect(problem.column).toBe(column);
  expect(explain(problem)).toContain(`expected four different digits, found ${found}`);
});

test.each([
  ["324", 'did you mean "0324"?'],
  ["3 2 4", 'did you mean "0324"?'],
  ["304", 'in "304"'],
  ["3244", 'in "3244"'],
])("a lost 0 is pointed out only if it would make a guess of %j", (text, end) => {
  expect(explain(play([text])[0]).slice(-end.length)).toBe(end);
});

test.each([
  ["x", 'found "x"'],
  ["1x", 'found "x" in "1x"'],
])("a foreign character is quoted with its line, unless it is the whole line: %j", (text, end) => {
  expect(explain(play([text])[0])).toBe(`expected four different digits, ${end}`);
});

test("of all four-digit numbers, just those with no digit twice are guesses", () => {
  const numbers = Array.from({ length: 10_000 }, (_, number) => String(number).padStart(4, "0"));
  expect(play(numbers, { scoreOnly: true }).flatMap(({ guess }) => guess ?? [])).toEqual(ALL_ANSWERS);
});

test("text after the game points to --score-only", () => {
  expect(explain(drive(guessNumber({ answer: "1234" }), ["1234\n1234\n"]).at(-1))).toContain("--score-only");
});

test("arbitrary bytes give the same worded events however they are cut, and never a crash", () => {
  const anyPiece = fc.oneof(fc.constantFrom(..."\n\r 1234", "\n5678\n"), fc.uint8Array({ maxLength: 3 }));
  fc.assert(
    fc.property(fc.array(anyPiece, { size: "medium" }), fc.array(fc.nat()), (pieces, cuts) => {
      const bytes = Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
      const whole = drive(guessNumber({ answer: "1234" }), [bytes]);
      expect(drive(guessNumber({ answer: "1234" }), cutAt(bytes, cuts))).toEqual(whole);
      for (const problem of problemsOf(whole)) expect(explain(problem)).toMatch(/^expected \P{Cc}+$/u);
    }),
  );
});
