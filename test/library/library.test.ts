import { once } from "node:events";
import { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import * as kata from "../../src/index.js";
import { plainInput, plainOutput, SAMPLE, SOLVED, WRONG_INPUT } from "../support/oracles.js";
import { jsonLines, sh } from "../support/shell.js";

const { annotate, guessStream, minesweeperStream, score, suggest } = kata;
const through = (stream, input) =>
  pipeline(Readable.from([...Buffer.from(input)].map((byte) => Buffer.of(byte))), stream, text);

test("the library exports these names and no others", () => {
  expect(Object.keys(kata).sort()).toEqual([
    "annotate",
    "guessStream",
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
  [() => guessStream({ answer: "11" }), /^answer/],
  [() => guessStream({ seed: -1 }), /^seed/],
  [() => guessStream({ seed: 1, answer: "1234" }), /seed cannot be used with answer/],
  [() => guessStream({ scoreOnly: true }), /scoreOnly needs answer/],
])("a bad argument throws an error that names the fault (%#)", (call, message) => {
  expect(call).toThrow(message);
});

describe("the streams", () => {
  test("take bytes one at a time, and give the batch output", async () => {
    expect(await through(minesweeperStream({ strict: undefined }), SAMPLE)).toBe(SOLVED);
    expect(await through(guessStream({ answer: "1234" }), "1 2\n1243\n1234\n5678")).toBe(
      `${WRONG_INPUT}2A2B\n4A0B\n`,
    );
  });

  test("keep their output whole while a slow reader holds earlier chunks", async () => {
    const fields = Array.from({ length: 300 }, (_, index) =>
      Array(20).fill("*".repeat(index % 50).padEnd(50, ".")),
    );
    const chunks = [];
    const slow = new Writable({
      write: (chunk, _, done) => setImmediate(chunks.push(chunk)).then(() => done()),
    });
    await pipeline(Readable.from(plainInput(fields).match(/.{1,5000}/gs)), minesweeperStream(), slow);
    expect(Buffer.concat(chunks).toString()).toBe(plainOutput(fields));
  });

  test.each([
    ["minesweeper --max-size 4", (onEvent) => minesweeperStream({ maxSize: 4, onEvent }), SAMPLE],
    [
      "minesweeper --strict",
      (onEvent) => minesweeperStream({ strict: true, onEvent }),
      `1 1\n*\n\n${SAMPLE}`,
    ],
    ["guess --seed 7", (onEvent) => guessStream({ seed: 7, onEvent }), "12\n1234\n"],
    [
      "guess --answer 1234 --score-only",
      (onEvent) => guessStream({ answer: "1234", scoreOnly: true, onEvent }),
      "1234\n\0\n1234\n",
    ],
  ])("give onEvent the events of `kata %s --json`, and do not fail", async (words, create, input) => {
    const events = [];
    await through(
      create((event) => events.push({ ...event, source: "<stdin>" })),
      input,
    );
    expect(events).toEqual(jsonLines(sh(`kata ${words} --json`, { input }).stdout));
  });
});

describe("without onEvent", () => {
  const FAULTY = "1 1\n*\n1 2\n*\n**\n0 0\n";

  test("an error fails the stream, but only once the earlier output has been read", async () => {
    const stream = minesweeperStream().end(FAULTY);
    await setImmediate();
    let output = "";
    const reading = (async () => {
      for await (const chunk of stream) output += chunk;
    })();
    await expect(reading).rejects.toMatchObject({
      message: expect.stringMatching(/^line 4: /),
      cause: { code: "row-length", line: 4 },
    });
    expect(output).toBe("Field #1:\n*\n");
  });

  test("a reader that asks for more than is left gets the rest", async () => {
    const stream = minesweeperStream().end(FAULTY);
    const failed = once(stream, "error");
    expect(`${stream.read(5)}|${stream.read(100)}`).toBe("Field| #1:\n*\n");
    await failed;
  });

  test("an error at the very end fails the stream too", async () => {
    await expect(through(minesweeperStream(), "")).rejects.toThrow(/expected a field/);
  });
});

test.each([new Error("mine"), "mine"])("what onEvent throws fails the stream (%#)", async (thrown) => {
  const onEvent = () => {
    throw thrown;
  };
  await expect(through(guessStream({ onEvent }), "1234\n")).rejects.toThrow("mine");
});
