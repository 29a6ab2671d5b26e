import { once } from "node:events";
import { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { guessStream, minesweeperStream } from "../../src/index.js";
import { plainInput, plainOutput, SAMPLE, SOLVED, WRONG_INPUT } from "../support/oracles.js";
import { jsonLines, sh } from "../support/shell.js";

const through = (stream, input) =>
  pipeline(Readable.from([...Buffer.from(input)].map((byte) => Buffer.of(byte))), stream, text);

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
    await once(stream, "readable");
    expect(`${stream.read(5)}|${stream.read(100)}`).toBe("Field| #1:\n*\n");
    await failed;
  });

  test("an error fails a pipeline only once the destination has written the earlier output", async () => {
    let written = "";
    const slow = new Writable({
      async write(chunk, _, done) {
        await setImmediate();
        written += chunk;
        done();
      },
    });
    const input = Readable.from([...Array(99).fill("1 1\n*\n"), "oops\n"]);
    const atFailure = await pipeline(input, minesweeperStream(), slow).catch(() => written);
    expect(atFailure).toBe(plainOutput(Array(99).fill(["*"])));
  });

  test.each([true, false])(
    "a destination that was unpiped is not waited for (by name: %s)",
    async (isNamed) => {
      const stream = minesweeperStream();
      const stuck = stream.pipe(new Writable({ write() {} }));
      stream.unpipe(isNamed ? stuck : undefined);
      await expect(text(stream.end(FAULTY))).rejects.toThrow(/^line 4/);
    },
  );

  test("a field after 0 0 fails the stream", async () => {
    await expect(through(minesweeperStream(), SAMPLE + SAMPLE)).rejects.toMatchObject({
      cause: { code: "after-end" },
    });
  });

  test("an error at the very end fails the stream too", async () => {
    await expect(through(minesweeperStream(), "")).rejects.toThrow(/expected a field/);
  });
});

describe("onEvent", () => {
  const throwing = (thrown) => () => {
    throw thrown;
  };
  const rejecting = (thrown) => () => Promise.reject(thrown);

  test.each([throwing, rejecting])("that fails with an Error fails the stream with it (%#)", async (fail) => {
    const mine = new Error("mine");
    await expect(through(guessStream({ onEvent: fail(mine) }), "1234\n")).rejects.toBe(mine);
  });

  test.each(["mine", 0, undefined, Object.create(null)])(
    "that fails with %o gives it as the cause",
    async (cause) => {
      for (const fail of [throwing, rejecting]) {
        const error = await through(guessStream({ onEvent: fail(cause) }), "1234\n").catch((error) => error);
        expect(error).toBeInstanceOf(Error);
        expect(error.cause).toBe(cause);
      }
    },
  );

  test("is awaited, one event at a time", async () => {
    const log = [];
    async function onEvent({ number }) {
      log.push(`start ${number}`);
      await setImmediate();
      log.push(`end ${number}`);
    }
    expect(await text(minesweeperStream({ onEvent }).end(SAMPLE))).toBe(SOLVED);
    expect(log).toEqual(["start 1", "end 1", "start 2", "end 2"]);
  });

  test("does not hold back the output before it while it waits", async () => {
    const stream = guessStream({ answer: "1234", onEvent: () => new Promise(() => {}) });
    expect(String(await once(stream.end("1243\n1234\n"), "data"))).toBe("2A2B\n");
  });

  test("hears no more once the stream is destroyed", async () => {
    let heard = 0;
    const stream = minesweeperStream({ onEvent: () => setImmediate(heard++) });
    await once(stream.end(SAMPLE).destroy(), "close");
    await setImmediate();
    expect(heard).toBe(1);
  });
});

describe("one large chunk", () => {
  const FIELDS = 100_000;
  const CHUNK = "1 1\n*\n".repeat(FIELDS);

  test("is played only as fast as its output is read, even before there is a reader", async () => {
    let heard = 0;
    const stream = minesweeperStream({ onEvent: () => heard++ });
    stream.end(CHUNK);
    await setImmediate();
    expect(heard).toBeLessThan(FIELDS / 4);
    expect(await text(stream)).toBe(plainOutput(Array(FIELDS).fill(["*"])));
  });

  test("reaches a slow reader even where long stretches print nothing", async () => {
    const input = `${"1 1\n*\n".repeat(9000)}${"\n".repeat(200_000)}`.repeat(3);
    let bytes = 0;
    const slow = new Writable({
      write(chunk, _, done) {
        bytes += chunk.length;
        setImmediate().then(() => done());
      },
    });
    await pipeline(Readable.from([input, input]), minesweeperStream(), slow);
    expect(bytes).toBe(plainOutput(Array(54_000).fill(["*"])).length);
  });
});

test("a stream that its listener destroys calls it no more", async () => {
  let calls = 0;
  const stream = minesweeperStream({
    onEvent() {
      calls++;
      stream.destroy();
    },
  });
  await new Promise((resolve) => stream.end("1 1\n*\n".repeat(100)).on("close", resolve));
  expect(calls).toBe(1);
});
