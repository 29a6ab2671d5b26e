import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { guessEvents, minesweeperEvents } from "../../src/index.js";

const all = (events) => Readable.from(events).toArray();
const TEXT = "1 2\n*.\n0 0\n";
const bytes = () => new TextEncoder().encode(TEXT);

test.each([
  ["a string", () => TEXT],
  ["bytes", bytes],
  ["a part of a Buffer", () => Buffer.from(`junk${TEXT}`).subarray(4)],
  ["an ArrayBuffer", () => bytes().buffer],
  ["an array of both", () => ["1 2\n*", Buffer.from(".\n0 0")]],
  ["a stream", () => Readable.from([...TEXT])],
  ["a web stream", () => new Blob([TEXT]).stream()],
])("the input may be %s", async (_, input) => {
  expect(await all(minesweeperEvents(input()))).toEqual([
    { type: "field", line: 1, number: 1, rows: ["*1"] },
  ]);
});

test("a game's events end with its outcome", async () => {
  expect(await all(guessEvents("1243", { answer: "1234" }))).toEqual([
    { type: "guess", line: 1, turn: 1, guess: "1243", a: 2, b: 2 },
    { type: "end", outcome: "unfinished", answer: "1234", turns: 1 },
  ]);
  expect((await all(guessEvents(""))).map(({ type }) => type)).toEqual(["end"]);
});

test("no problem makes the loop throw, and what follows a fatal one is discarded", async () => {
  const events = await all(minesweeperEvents(["2 2\n\0", TEXT], { maxSize: 1 }));
  expect(events.map(({ code }) => code)).toEqual(["size-range", "not-text"]);
});

test("an error of the input is thrown after the events before it", async () => {
  async function* failing() {
    yield "1 1\n*\n";
    throw new Error("unplugged");
  }
  const events = minesweeperEvents(failing());
  expect((await events.next()).value.rows).toEqual(["*"]);
  await expect(events.next()).rejects.toThrow("unplugged");
});

test("a chunk that is neither text nor bytes is named", async () => {
  await expect(all(minesweeperEvents([7]))).rejects.toThrow(/^input: .*found 7/);
});

test("leaving the loop lets go of the input", async () => {
  const input = new Readable({ read: () => input.push("1 1\n*\n") });
  for await (const _ of minesweeperEvents(input)) break;
  expect(input.destroyed).toBe(true);
});
