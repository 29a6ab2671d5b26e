// An iterator looks after its input from the moment that it is made.
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { minesweeperEvents } from "../../src/index.js";

const DONE = { done: true, value: undefined };

test("an input that fails before the loop begins fails the loop", async () => {
  const input = createReadStream("/no/such/file");
  const events = minesweeperEvents(input);
  await new Promise((resolve) => input.on("close", resolve));
  await expect(events.next()).rejects.toMatchObject({ code: "ENOENT" });
});

test("return() before the first next() closes a file", async () => {
  const input = createReadStream(import.meta.filename);
  await once(input, "open");
  expect(await minesweeperEvents(input).return()).toEqual(DONE);
  expect(input.destroyed).toBe(true);
});

test.each([Symbol.iterator, Symbol.asyncIterator])(
  "return() before the first next() ends any other iterable (%s)",
  async (kind) => {
    const finish = vi.fn(() => DONE);
    await minesweeperEvents({ [kind]: () => ({ next: () => DONE, return: finish }) }).return();
    expect(finish).toHaveBeenCalledOnce();
  },
);

test("return() lets go of a stream that is being waited for, and ends that wait", async () => {
  const input = new PassThrough();
  const events = minesweeperEvents(input);
  expect(await Promise.all([events.next(), events.return()])).toEqual([DONE, DONE]);
  expect(input.destroyed).toBe(true);
});

test("return() cancels a web stream", async () => {
  const cancel = vi.fn();
  const events = minesweeperEvents(
    new ReadableStream({ start: (queue) => queue.enqueue("1 1\n*\n"), cancel }),
  );
  expect((await events.next()).value.rows).toEqual(["*"]);
  await events.return();
  expect(cancel).toHaveBeenCalledOnce();
});

test.each([true, false])("a web stream is left unlocked (the loop is left early: %s)", async (leaves) => {
  const input = new Blob(["1 1\n*\n1 1\n.\n0 0\n"]).stream();
  for await (const _ of minesweeperEvents(input)) if (leaves) break;
  expect(input.locked).toBe(false);
});

test("a null chunk of a web stream is no end, but a fault", async () => {
  const input = new ReadableStream({ start: (queue) => queue.enqueue(null) });
  await expect(minesweeperEvents(input).next()).rejects.toThrow(/^input: .*found null/);
});

test.each([
  ["a web stream", () => new ReadableStream({ start: (queue) => queue.enqueue("1 1\n*\n2 1\n") })],
  [
    "a generator",
    async function* () {
      yield "1 1\n*\n2 1\n";
      await new Promise(() => {});
    },
  ],
])("return() during a wait for %s is not the end of the input: no event follows", async (_, input) => {
  const events = minesweeperEvents(input());
  await events.next();
  const waiting = events.next();
  await setImmediate();
  expect(await Promise.all([waiting, events.return()])).toEqual([DONE, DONE]);
});

test("an input may fill one buffer again for each chunk", async () => {
  function* input(buffer = Buffer.alloc(1)) {
    for (const byte of Buffer.from("1 2\n*.\n")) yield buffer.fill(byte);
  }
  expect((await minesweeperEvents(input()).next()).value.rows).toEqual(["*1"]);
});
