import { expect, test } from "vitest";
import * as kata from "../../src/index.js";

const { annotate, guessEvents, guessStream, minesweeperEvents, minesweeperStream, score, suggest } = kata;

test("the library exports these names and no others", () => {
  expect(Object.keys(kata).sort()).toEqual([
    "annotate",
    "guessEvents",
    "guessStream",
    "minesweeperEvents",
    "minesweeperStream",
    "score",
    "suggest",
  ]);
});

test("the plain functions give the katas' results", () => {
  expect(annotate(["*.", ".."])).toEqual(["*1", "11"]);
  expect(score("1234", "0 3 2 4")).toEqual({ a: 1, b: 2 });
});

test.each([
  [() => annotate("*."), /^rows: expected an array/],
  [() => annotate([]), /^rows: expected an array of one row or more/],
  [() => annotate([""]), /^rows\[0\]/],
  [() => annotate([7]), /^rows\[0\].*found 7/],
  [() => annotate(["*.", "."]), /^rows\[1\]: expected 2 cells/],
  [() => annotate(["*", ["*"]]), /^rows\[1\]/],
  [() => annotate(["*\x1b"]), /found "\*\\x1b"/],
  [() => score("1123", "1234"), /^answer: .*1 more than once/],
  [() => score("1234", 1234), /^guess: expected a string/],
  [() => suggest(), /^history: expected an array/],
  [() => suggest([null]), /^history\[0\]: /],
  [() => suggest([{ guess: "1", a: 0, b: 0 }]), /^history\[0\]\.guess/],
  [() => suggest([{ guess: "0123", a: "1", b: 0 }]), /^history\[0\]\.a/],
  [() => suggest([{ guess: "0123", a: 3, b: 1 }]), /impossible feedback/],
  [() => minesweeperStream(null), /^options: expected an object/],
  [() => minesweeperStream({ maxsize: 5 }), /found "maxsize"/],
  [() => minesweeperStream({ maxSize: 10_001 }), /^maxSize/],
  [() => minesweeperStream({ maxSize: 1.5 }), /^maxSize/],
  [() => minesweeperStream({ onEvent: true }), /^onEvent: expected a function/],
  [() => minesweeperEvents(), /^input: expected a string, bytes/],
  [() => minesweeperEvents("", { onEvent() {} }), /found "onEvent"/],
  [() => guessEvents(1234), /^input: .*found 1234/],
  [() => guessEvents("", { answer: "11" }), /^answer/],
  [() => guessStream({ answer: "11" }), /^answer/],
  [() => guessStream({ seed: -1 }), /^seed/],
  [() => guessStream({ seed: 1, answer: "1234" }), /seed cannot be used with answer/],
  [() => guessStream({ scoreOnly: true }), /scoreOnly needs answer/],
])("a bad argument throws an error that names the fault (%#)", (call, message) => {
  expect(call).toThrow(message);
});
