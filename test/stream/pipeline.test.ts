import { Readable } from "node:stream";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pull } from "../../src/library/events.js";
import { stagesOf } from "../../src/stream/pipeline.js";
import { cutAt, drive, placesOf } from "../support/drive.js";

/** Repeats each line, warns of "warn", and is done at "stop". */
const echo = (emit) => ({
  done: false,
  feed(text, line) {
    if (text === "warn") emit({ type: "problem", severity: "warning", line, code: "warn" });
    emit({ type: "line", text });
    this.done = text === "stop";
  },
  end: (line) => emit({ type: "end", line }),
});

const linesOf = (events) => events.filter(({ type }) => type === "line").map(({ text }) => text);
const utf16le = (text) => Buffer.from(text, "utf16le");
const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => utf16le(`\ufeff${text}`),
  "UTF-16BE": (text) => utf16le(`\ufeff${text}`).swap16(),
};
const anyCuts = fc.array(fc.nat(), { maxLength: 30 });

describe("a machine with a shortcut", () => {
  const takingStars = (emit) =>
    Object.assign(echo(emit), {
      lengthDue: 2,
      takeBytes(bytes, start, end) {
        const text = Buffer.from(bytes.buffer, start, end - start).toString("latin1");
        const isTaken = /^\*.*$/.test(text);
        if (isTaken) emit({ type: "bytes", text });
        return isTaken;
      },
    });

  test("is not fed the lines that it takes as bytes, though they are counted", () => {
    expect(drive(takingStars, ["a\n*b\r\n*c\n"])).toEqual([
      { type: "line", text: "a" },
      { type: "bytes", text: "*b" },
      { type: "bytes", text: "*c" },
      { type: "end", line: 3 },
    ]);
  });

  test("gets the same lines as any other, however their lengths follow each other", () => {
    const anyText = fc.string({ unit: fc.constantFrom("*", "*", "a", "\n", "\n", "\r\n"), maxLength: 40 });
    const textsOf = (start, text) => drive(start, [text]).map((event) => event.text ?? event.line);
    fc.assert(
      fc.property(anyText, (text) => void expect(textsOf(takingStars, text)).toEqual(textsOf(echo, text))),
    );
  });

  test("still takes lines as bytes after characters outside ASCII", () => {
    expect(drive(takingStars, ["é中😀\n*b\n"]).slice(0, 2)).toEqual([
      { type: "line", text: "é中😀" },
      { type: "bytes", text: "*b" },
    ]);
  });

  test("is offered nothing once a problem has ended the source", () => {
    expect(drive(takingStars, ["warn\n*b\n"], { strict: true })).toMatchObject([{ code: "warn" }]);
  });
});

describe("text as people save it", () => {
  test.each(Object.keys(ENCODINGS))(
    "%s gives the same lines, with any line ends and any chunks",
    (encoding) => {
      const anyText = fc.string({ unit: fc.constantFrom("a", "…", "😀", "\t", "\u0a0d", "\r", "\n") });
      fc.assert(
        fc.property(anyText, anyCuts, (text, cuts) => {
          const expected = text.split(/\r\n|\r|\n/);
          if (expected.at(-1) === "") expected.pop();
          expect(linesOf(drive(echo, cutAt(ENCODINGS[encoding](text), cuts)))).toEqual(expected);
        }),
      );
    },
  );

  test("even broken bytes read the same however they are cut", () => {
    const anyByte = fc.constantFrom(
      0,
      10,
      13,
      65,
      0x80,
      0xbb,
      0xbf,
      0xc3,
      0xd8,
      0xdc,
      0xe0,
      0xed,
      0xef,
      0xf0,
      0xfe,
      0xff,
    );
    const anyMark = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff]);
    fc.assert(
      fc.property(anyMark, fc.array(anyByte), anyCuts, (mark, rest, cuts) => {
        const bytes = Buffer.from([...mark, ...rest]);
        expect(drive(echo, cutAt(bytes, cuts))).toEqual(drive(echo, [bytes]));
      }),
      { numRuns: 2000 },
    );
  });

  test("half a byte-order mark is not lost", () => {
    expect(linesOf(drive(echo, [[0xff]]))).toEqual(["\ufffd"]);
  });

  test("an empty source ends on line 1", () => {
    expect(drive(echo, [])).toEqual([{ type: "end", line: 1 }]);
  });
});

describe("limits", () => {
  test.each(["x", "😀"])("a line may have 65,536 of %s", (character) => {
    const line = character.repeat(65_536);
    expect(linesOf(drive(echo, [`\ufeff${line}\r\n`]))).toEqual([line]);
  });

  test.each(["\nlater\n", "", "\0"])("one character more ends the source, when %j follows", (rest) => {
    expect(drive(echo, [`earlier\n${"x".repeat(65_537)}${rest}`])).toEqual([
      { type: "line", text: "earlier" },
      { type: "problem", severity: "fatal", line: 2, code: "line-too-long" },
    ]);
  });

  test("a line that is too long is refused even where shorter ones come with its end", () => {
    expect(placesOf(drive(echo, ["x".repeat(65_536), "x\nshort\n"]))).toEqual(["1 line-too-long"]);
  });

  test("a NUL ends the source, and earlier lines are kept", () => {
    expect(drive(echo, ["earlier\nx\0\nlater\n"])).toEqual([
      { type: "line", text: "earlier" },
      { type: "problem", severity: "fatal", line: 2, code: "not-text" },
    ]);
  });
});

describe("after the end", () => {
  test("text gets one warning, and blank lines none", () => {
    expect(placesOf(drive(echo, ["stop\n \n,\n"]))).toEqual([]);
    expect(placesOf(drive(echo, ["stop\n\nmore\nmore\n"]))).toEqual(["3 after-end"]);
  });

  test("binary data is only a warning too", () => {
    const problem = { type: "problem", severity: "warning", line: 2, code: "after-end", found: "text" };
    expect(drive(echo, ["stop\n\0"]).at(-1)).toEqual(problem);
  });
});

describe("strict", () => {
  test.each([
    ["\ufeffa\n", "byte-order-mark", 1],
    ["a\nwarn\nwarn\n", "warn", 2],
    ["stop\n\n", "after-end", 2],
  ])("%j ends with its first problem, as an error", (text, code, line) => {
    const events = drive(echo, [text], { strict: true });
    expect(events).toHaveLength(line);
    expect(events.at(-1)).toMatchObject({ type: "problem", severity: "error", line, code });
  });

  test.each(Object.keys(ENCODINGS).slice(1))(
    "%s is refused, in any chunks and even with no text",
    (encoding) => {
      fc.assert(
        fc.property(fc.constantFrom("", "a\n"), anyCuts, (text, cuts) => {
          const events = drive(echo, cutAt(ENCODINGS[encoding](text), cuts), { strict: true });
          expect(placesOf(events)).toEqual(["1 byte-order-mark"]);
        }),
      );
    },
  );

  test("a fatal problem stays fatal", () => {
    expect(drive(echo, ["\0"], { strict: true })).toMatchObject([{ severity: "fatal" }]);
  });

  test("the bytes of a mark are no mark after the start", () => {
    expect(placesOf(drive(echo, [[0x61, 0xff, 0xfe]], { strict: true }))).toEqual([]);
  });
});

describe("while the input stays open", () => {
  const soFar = (chunks, options?) => {
    const stages = stagesOf({ start: echo, ...options });
    return chunks.flatMap((chunk) => [...pull(stages, Buffer.from(chunk))].flat());
  };

  test.each([
    [["\n"], [""]],
    [["\r"], [""]],
    [
      ["\r", "\n", "\n"],
      ["", ""],
    ],
    [["a\nb\rc"], ["a", "b"]],
  ])("each line that %j ends is played at once", (chunks, lines) => {
    expect(linesOf(soFar(chunks, { strict: true }))).toEqual(lines);
  });

  test.each([
    ["a NUL", "a\0", "1 not-text"],
    ["a line that is too long", "x".repeat(65_537), "1 line-too-long"],
  ])("%s is refused before its line ends", (_, text, place) => {
    expect(placesOf(soFar([text]))).toEqual([place]);
  });
});

test("a machine is fed no more once its source is closed", () => {
  const fed = [];
  const start = (emit) => ({ ...echo(emit), feed: (text) => fed.push(text), end() {} });
  drive(start, ["a\n\0", "b\n"]);
  expect(fed).toEqual(["a"]);
});

test("a writer may use its buffer again", () => {
  const stages = stagesOf({ start: echo });
  const buffer = Buffer.alloc(1);
  const events = [...utf16le("\ufeffa\n")].flatMap((byte) => [...pull(stages, buffer.fill(byte))].flat());
  expect(linesOf(events)).toEqual(["a"]);
});

test("piped, the stages give a batch for the start, for each piece and for the end", async () => {
  const source = Readable.from(["a\r", "\nstop\n", "more\n"].map((text) => Buffer.from(text)));
  const batches = await stagesOf({ start: echo })
    .reduce((from, to) => from.pipe(to), source)
    .toArray();
  expect(batches.map(({ events, phase }) => [linesOf(events), phase])).toEqual([
    [[], "reading"],
    [["a"], "reading"],
    [["stop"], "listening"],
    [[], "closed"],
    [[], "ended"],
  ]);
});

test("a slow game's events for one line are read before it is fed the next", async () => {
  const log = [];
  const start = (emit) => ({
    ...echo(emit),
    feed: (text) => log.push(`fed ${text}`) && emit({ type: "line", text }),
  });
  const stages = stagesOf({ start, isSlow: true });
  for await (const { events } of stages.reduce(
    (from, to) => from.pipe(to),
    Readable.from([Buffer.from("a\nb\n\0")]),
  )) {
    log.push(...events.map(({ text, code }) => `read ${text ?? code}`));
  }
  expect(log).toEqual(["fed a", "read a", "fed b", "read b", "read not-text"]);
});

test("a large chunk is played 64 KiB at a time", () => {
  const batches = [...pull(stagesOf({ start: echo }), Buffer.alloc(2 ** 17, "a\n"))];
  expect(batches.map((events) => events.length)).toEqual([0, 2 ** 15, 2 ** 15]);
});
