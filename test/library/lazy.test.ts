// An iterator looks after its input from the moment that it is made.
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { PassThrough } from "node:stream";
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
