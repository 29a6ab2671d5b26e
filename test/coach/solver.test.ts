import { expect, test } from "vitest";
import { solver, solverBatch, solverDialogue } from "../../src/coach/index.js";
import { Page } from "../../src/text/page.js";
import { converse, drive, feed, placesOf, problemsOf, textOf } from "../support/drive.js";
import { plainPossible, plainScore } from "../support/oracles.js";
import { talk } from "../support/shell.js";

const countsOf = (lines) => feed(solver, lines).flatMap(({ possible }) => possible ?? []);

test.each([
  "1A0B",
  "1a0b",
  " １A ０B ",
  "1 5 6 7  1A0B",
  "1567,1a0b",
  "1 A 0 B",
  "1a",
  "１Ａ０Ｂ",
  "1567: 1A0B",
  "1567->1A",
  "1 5 6 7 = 1A0B",
  "１５６７：１Ａ",
  "1567 → 1A",
  "1. 1567 1A0B",
  "01: 1 5 6 7: 1A0B",
  "2)1567 1A",
  "(10) 1,5,6,7 1A",
  "１．１５６７　１Ａ０Ｂ",
])("%j is feedback", (line) => {
  expect(countsOf([line])).toEqual([5040, 480]);
});

test("a 0 before A may be left out too", () => {
  expect(countsOf(["2B"])).toEqual([5040, plainPossible([{ guess: "0123", a: 0, b: 2 }]).length]);
});

test("undo takes back one line at a time, and an empty line gets no reply", () => {
  expect(countsOf(["0123 0A0B", "", "4567 4A1B", "4567 0A4B", "undo", "UNDO"])).toEqual([
    5040, 360, 360, 9, 360, 5040,
  ]);
});

test("turns past the sixth still count, and can be undone", () => {
  const counts = countsOf([...Array(8).fill("0123 0A0B"), "4567 0A4B", "undo", ...Array(8).fill("undo")]);
  expect(counts).toEqual([5040, ...Array(8).fill(360), 9, ...Array(8).fill(360), 5040]);
});

test.each([
  [["3A1B"], "impossible-feedback", /found "0 1 2 3 {2}3A1B"$/],
  [["0A5B"], "impossible-feedback", /add up to at most 4.*0A5B/],
  [["0123 0A0B", "4567 0A0B"], "impossible-feedback", /type undo/],
  [["0123 0A0B", "0123 4A0B"], "impossible-feedback", /4A0B/],
  [["undo"], "wrong-input", /nothing to undo/],
  [["1234"], "wrong-input", /found "1234"/],
  [["1123 1A0B"], "wrong-input", /found the digit 1 more than once in "1123"$/],
  [["1 2 3: 1A0B"], "wrong-input", /found 3 digits in "1 2 3"; did you mean "0123"/],
  [["１２ｘ４ 2B"], "wrong-input", /found "ｘ" in "１２ｘ４"/],
  [["2. 1 2 3 1A0B"], "wrong-input", /found 3 digits in "1 2 3"; did you mean "0123"/],
  [["1.2.3.4 1A0B"], "wrong-input", /found "." in "1.2.3.4"/],
  [["1567:"], "wrong-input", /found "1567:"/],
  [["²B"], "wrong-input", /found "²B"/],
  [["11A0B"], "wrong-input", /found "11A0B"/],
])("%j is refused as %s, and the same guess is repeated", (lines, code, message) => {
  const [before, problem, after] = feed(solver, lines).slice(-3);
  expect(problem).toMatchObject({ code, severity: "error", line: lines.length });
  expect(solverBatch.explain(problem)).toMatch(message);
  expect(after).toEqual(before);
});

test("a fault in a guess of the user's own has its column in the line as it was typed", () => {
  expect(placesOf(feed(solver, ["  2, 6, 6, 1  2A0B"]))).toEqual(["1:9 wrong-input"]);
  expect(placesOf(feed(solver, [" 10) 2661 2A0B"]))).toEqual(["1:8 wrong-input"]);
});

test("a 4A0B that fits ends it, with no further guess", () => {
  const events = drive(solver, ["4A0B\n1A0B\n"]);
  const page = new Page();
  for (const event of events) solverBatch.print(event, page);
  expect(textOf(page)).toBe("0 1 2 3\n");
  expect(events.slice(0, 2).map(solverBatch.toJson)).toEqual([
    { type: "suggestion", guess: "0123", possible: 5040 },
    undefined,
  ]);
  expect(placesOf(events)).toEqual(["2 after-end"]);
  expect(solverBatch.explain(problemsOf(events)[0])).toContain("after 4A0B");
});

test("in the dialogue a refused line is no failure, but binary data is", () => {
  expect(converse(solverDialogue, drive(solver, ["what\n4A0B\n"]))).toMatchObject({
    raised: [],
    stdout: expect.stringContaining("Found in 1 guess: 0 1 2 3"),
  });
  expect(converse(solverDialogue, drive(solver, ["\0"])).raised).toEqual(["fatal"]);
});

test("through two pipes it finds a number that it was never told", async () => {
  const kata = talk("kata guess solve");
  for (let a = 0; a < 4; ) {
    const feedback = plainScore("8052", (await kata.hear(/\d \d \d \d\n/)).replace(/\s/g, ""));
    kata.send(`${feedback.a}A${feedback.b}B\n`);
    a = feedback.a;
  }
  expect(await kata.ended).toBe(0);
});
