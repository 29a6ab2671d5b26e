import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withHoldingLimits } from "../../src/minesweeper/holding.js";
import { minesweeper } from "../../src/minesweeper/machine.js";
import { exact, forgiving, typed } from "../../src/minesweeper/parse.js";
import { explain } from "../../src/minesweeper/problems.js";
import { cutAt, drive, feed, placesOf, problemsOf } from "../support/drive.js";
import { anyFields, inputLines, plainCounts } from "../support/oracles.js";

const startWith = (classify, maxSize = 100) => minesweeper({ classify, maxSize });
const batch = (lines) => feed(startWith(forgiving), lines);
const fieldsOf = (events) => events.filter(({ type }) => type === "field");
const countsOf = (events) => fieldsOf(events).map(({ field }) => field.counts());
const messagesOf = (events) => problemsOf(events).map(explain);

describe("clean input", () => {
  test("a field is emitted with its last row", () => {
    const types = [];
    const machine = startWith(exact)(({ type }) => types.push(type));
    machine.feed("2 1", 1);
    machine.feed("*", 2);
    expect(types).toEqual([]);
    machine.feed(".", 3);
    expect(types).toEqual(["field"]);
  });

  test.each(Object.entries({ exact, typed, forgiving }))(
    "the %s rules solve it with no problem",
    (_, classify) => {
      fc.assert(
        fc.property(anyFields, (fields) => {
          const events = feed(startWith(classify), inputLines(fields));
          expect(countsOf(events)).toEqual(fields.map(plainCounts));
          expect(placesOf(events)).toEqual([]);
        }),
      );
    },
  );

  test("every digit may stand in the dimensions", () => {
    for (let width = 1; width <= 100; width++) {
      expect(countsOf(feed(startWith(exact), [`1 ${width}`, "*".repeat(width)]))).toEqual([
        ["*".repeat(width)],
      ]);
    }
  });

  test("numbering runs on from one source to the next", () => {
    const start = startWith(exact);
    feed(start, ["1 1", "*", "0 0"]);
    expect(fieldsOf(feed(start, ["1 1", "*", "0 0"]))).toMatchObject([{ number: 2, line: 1 }]);
  });
});

describe("invalid input", () => {
  test.each([
    ["a side past the limit is out of range", "3 1000|101 1|0 0", ["1 size-range", "2 size-range"]],
    [
      "one zero, or a minus, is no terminator",
      "0 5|-1 4|-0 0|0 0",
      ["1 size-range", "2 size-range", "3 size-range"],
    ],
    [
      "a run of stray rows is one problem",
      "*.||..|hello|..|0 0",
      ["1 size-expected", "4 size-expected", "5 size-expected"],
    ],
    ["a row of the wrong length is skipped", "1 2|*|* . *|*.|0 0", ["2 row-length", "3 row-length"]],
    ["a foreign character outranks the length", "1 2|*.o|*.|0 0", ["2:3 row-character"]],
    ["columns count the text as it was saved", "1 5| ＊ … o|*....|0 0", ["2:6 row-character"]],
    ["a half-separated row is not guessed at", "1 3| *. .|*..|0 0", ["2:4 row-character"]],
    [
      "the terminator inside a field is a bad row",
      "1 1|0 0| 0,0|*|0 0",
      ["2:1 row-character", "3:2 row-character"],
    ],
    [
      "dimensions cut a field short, and are then read",
      "2 1|*|0 1|0 0",
      ["3 incomplete-field", "3 size-range"],
    ],
    ["the end of input cuts a field short", "2 1|*", ["2 incomplete-field"]],
    ["a title alone is no field", "|Week 3", ["2 title", "2 no-field"]],
    ["a title may have several lines", "Week 3||=====|by Kim|0 0", ["1 title", "3 title", "4 title"]],
    ["a stray row does not end a title", "Week 3|***|by Kim|0 0", ["1 title", "2 size-expected", "3 title"]],
    ["no title follows a line that begins with a digit", " ２ 2o|oo|0 0", ["1 title", "2 size-expected"]],
    ["no title follows a first line that is none", "*.|Week 3|0 0", ["1 size-expected", "2 size-expected"]],
    [
      "a comment or a code fence may stand between fields",
      "1 1|*|# a| // b|```|0 0",
      ["3 title", "4 title", "5 title"],
    ],
    ["a comment's mark must begin its line", "1 1|*|a # b|/ / c|0 0", ["3 size-expected", "4 size-expected"]],
    ["inside a field, a comment is a bad row", "1 1|#|*|0 0", ["2:1 row-character"]],
    ["two numbers are never a title", "4.5 3|0 0", ["1 size-expected"]],
    ["a missing terminator is noticed", "1 1|*", ["2 no-terminator"]],
  ])("%s", (_rule, lines, expected) => {
    expect(placesOf(batch(lines.split("|")))).toEqual(expected);
  });

  test("a title and a missing terminator are only warnings", () => {
    expect(problemsOf(batch(["Week 3", "1 1", "*"])).map(({ severity }) => severity)).toEqual([
      "warning",
      "warning",
    ]);
  });

  test.each(["+4 4", "4 +4", "10 2.5", "2.55 10", "2 2.55"])("%j is two numbers, and so no title", (line) => {
    expect(placesOf(batch([line, "0 0"]))).toEqual(["1 size-expected"]);
  });

  test.each(["Week 3 4", "#3 4", "3 4 fields", "3 #4", "3 4.y"])(
    "%j is not two numbers, and so a title",
    (line) => {
      expect(placesOf(batch([line, "0 0"]))).toEqual(["1 title"]);
    },
  );

  test("a dropped field keeps its number, and dimensions out of range take none", () => {
    expect(fieldsOf(batch(["0 5", "2 1", "*", "1 1", "*", "0 0"]))).toMatchObject([{ number: 2 }]);
  });

  test("a row that is deleted, doubled or damaged always gives an error", () => {
    const anyHarm = fc.constantFrom(
      () => [],
      (row) => [row, row],
      (row) => [`${row}.`],
      (row) => [row.slice(1)],
      (row) => [`o${row.slice(1)}`],
    );
    fc.assert(
      fc.property(anyFields, fc.nat(), anyHarm, (fields, choice, harm) => {
        const lines = inputLines(fields);
        const rows = [...lines.keys()].filter((index) => !lines[index].includes(" "));
        const victim = rows[choice % rows.length];
        const events = batch(lines.toSpliced(victim, 1, ...harm(lines[victim])));
        expect(problemsOf(events).map(({ severity }) => severity)).toContain("error");
      }),
    );
  });

  test("arbitrary bytes give the same worded events however they are cut, and never a crash", () => {
    const anyPiece = fc.oneof(
      fc.constantFrom(..."\n\n\r *.12x-", "\n1 1\n"),
      fc.uint8Array({ maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.array(anyPiece, { size: "medium" }), fc.array(fc.nat()), (pieces, cuts) => {
        const bytes = Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
        const whole = drive(startWith(forgiving), [bytes]);
        const cut = drive(startWith(forgiving), cutAt(bytes, cuts));
        expect([countsOf(cut), messagesOf(cut)]).toEqual([countsOf(whole), messagesOf(whole)]);
      }),
    );
  });
});

// Long and short text become bytes in different ways, so the row is tried in both.
test.each([1, 40])("no character outside ASCII passes for a cell, in a row of %i", (width) => {
  // Each has the code of "*" or "." in one of its bytes, or differs from it only in the highest bit.
  const lookAlikes = [0x2a, 0x2e].flatMap((cell) =>
    [0x80 + cell, 0x100 + cell, 0x4e00 + cell, 0x100 * cell, 0x1f400 + cell].map((code) =>
      String.fromCodePoint(code),
    ),
  );
  expect(lookAlikes).toContain("\u012a");
  for (const character of lookAlikes) {
    const size = `1 ${width - 1 + character.length}`;
    const events = drive(startWith(forgiving), [`${size}\n${".".repeat(width - 1)}${character}\n`]);
    expect(placesOf(events), character).toEqual([`2:${width} row-character`, "2 incomplete-field"]);
  }
});

test("any mixture of the forgiven forms gives the clean result", () => {
  const separators = (minLength) =>
    fc.string({ unit: fc.constantFrom(...' \t\u00a0\u3000,，;"\ufeff\x1a'), minLength, maxLength: 3 });
  const anyHabit = fc.record({
    blank: fc.array(separators(0), { maxLength: 2 }),
    before: separators(0),
    after: separators(0),
    betweenSides: fc.oneof(separators(1), fc.constantFrom("x", "X", "×", " x ")),
    betweenCells: fc.oneof(fc.constant(""), separators(1)),
    ellipsis: fc.boolean(),
    fullWidth: fc.boolean(),
  });
  const widen = (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0);
  function untidy(line, habit) {
    let text = line.includes(" ")
      ? line.replace(" ", habit.betweenSides)
      : [...line].join(habit.betweenCells);
    if (habit.ellipsis) text = text.replaceAll("...", "…");
    if (habit.fullWidth) text = text.replace(/[\d*.]/g, widen);
    return [...habit.blank, habit.before + text + habit.after];
  }
  fc.assert(
    fc.property(anyFields, fc.array(anyHabit, { minLength: 1 }), (fields, habits) => {
      const events = batch(
        inputLines(fields).flatMap((line, index) => untidy(line, habits[index % habits.length])),
      );
      expect(countsOf(events)).toEqual(fields.map(plainCounts));
      expect(placesOf(events)).toEqual([]);
    }),
  );
});

test("the exact rules forgive nothing", () => {
  const lines = ["# Title", "", "1  2", "1 2 ", "1 2", "* .", "", "*. ", "*.", "0 0"];
  expect(placesOf(feed(startWith(exact), lines))).toEqual([
    ...[1, 2, 3, 4].map((line) => `${line} size-expected`),
    "6:2 row-character",
    "7 row-length",
    "8:3 row-character",
  ]);
});

test("the kata's own rules trim a line, and refuse each one that is not due", () => {
  const lines = ["*.", "*.", "", " 1 2 ", "1 2", "", " *. ", "0 0"];
  expect(placesOf(feed(startWith(typed), lines))).toEqual([
    ...[1, 2, 3].map((line) => `${line} size-expected`),
    "5:1 row-character",
    "6 row-length",
  ]);
});

describe("messages", () => {
  test.each([
    ["3 1000|0 0", /from 1 to 100, found "3 1000"; --max-size 1000 would/],
    ["0 1000|0 0", /found "0 1000"$/],
    ["1 10000|0 0", /--max-size 10000 would/],
    ["1 1|*|oops|0 0", /^expected dimensions such as "4 4", found "oops"$/],
    ["", /^expected a field, .* found the end of the input$/],
    ["1 2|*o|o*|1 1", /\(2 bad rows skipped\)/],
    ["1 1|*|# note", /skipped as a comment$/],
    ["44", /skipped as a title; did you mean "4 4"\?$/],
    ["1 1|*| ００", /did you mean "0 0"\?$/],
    ["1 1|*|444", /found "444"$/],
    ["3 10001|0 0", /found "3 10001"$/],
    ["*.|0 0", /found rows outside any field, from "\*\."/],
    ["2 2|*.|*", /expected 2 cells in row 2 of 2 of field #1, found 1/],
    ["1 2|*o", /found "o" in "\*o"/],
    ["1 1|o", /found "o"$/],
    [
      "2 2|*.|*|1 1",
      /field #1 from line 1 is incomplete.*expected 2 rows, found 1 \(1 bad row skipped\) before the next/,
    ],
    ["2 2|*.", /found 1 before the end of the input/],
    ["Week 3", /found "Week 3"; skipped as a title/],
    ["1 1|*", /expected "0 0"/],
    ["0 0|1 1", /nothing after "0 0"/],
    ["x".repeat(65_537), /at most 65,536 characters/],
  ])("say what was found and what was expected (%#)", (lines, expected) => {
    const events = drive(startWith(forgiving), [lines.replaceAll("|", "\n")]);
    expect(messagesOf(events)).toContainEqual(expect.stringMatching(expected));
  });

  test("an empty line is not called a row under the strict rules", () => {
    expect(messagesOf(feed(startWith(exact), ["", "0 0"]))).toEqual([
      expect.stringMatching(/found an empty line$/),
    ]);
  });

  test("digits that have a separator are not taken for joined ones", () => {
    expect(messagesOf(feed(startWith(exact), ["4,4", "0 0"]))).toEqual([
      expect.stringMatching(/found "4,4"$/),
    ]);
  });

  test("a byte-order mark is named under the strict rules", () => {
    expect(messagesOf(drive(startWith(exact), ["\ufeff0 0"], { strict: true }))[0]).toMatch(
      /byte-order mark/,
    );
  });
});

describe("a run that holds its fields", () => {
  const hold = (text) => drive(withHoldingLimits(startWith(exact, 10_000)), [text]);

  test("is over when its machine is", () => {
    expect(placesOf(hold("0 0\n1 1\n"))).toEqual(["2 after-end"]);
  });

  test("stops at the dimensions of field 100,001", () => {
    const events = hold("1 1\n*\n".repeat(100_002));
    expect(fieldsOf(events)).toHaveLength(100_000);
    expect(problemsOf(events)).toMatchObject([{ severity: "fatal", line: 200_001 }]);
  });

  test("stops at the dimensions that pass 10,000,000 cells", () => {
    expect(placesOf(hold("1000 10000\n"))).toEqual(["1 incomplete-field"]);
    expect(messagesOf(hold("1 1\n*\n1000 10000\n"))).toEqual([
      expect.stringMatching(/found 2 fields and 10,000,001 cells$/),
    ]);
  });
});

describe("after 0 0", () => {
  const problemsAfter = (rest, start = startWith(forgiving)) =>
    problemsOf(drive(start, [`1 1\n*\n0 0\n${rest}`])).map(
      ({ line, severity, code }) => `${line} ${severity} ${code}`,
    );

  test.each(["1 1", "\ufeff4,4", "4 x 4", "3 1000", "1 2 *.", "*.", "* . *", "…", "\0", "x".repeat(70_000)])(
    "what is or may be a field is an error, and ends the source (%#)",
    (line) => expect(problemsAfter(`${line}\n1 1\n`)).toEqual(["4 error after-end"]),
  );

  test("a note, the results or another 0 0 get one warning", () => {
    expect(problemsAfter("0 0\nField #1:\n*100\n2210\n**\n```\n")).toEqual(["4 warning after-end"]);
  });

  test("a field is found behind a title, also through a wrapper of the machine", () => {
    expect(problemsAfter("Week 4\n1 1\n", withHoldingLimits(startWith(forgiving)))).toEqual([
      "4 warning after-end",
      "5 error after-end",
    ]);
  });

  test("a field whose dimensions ran into a note is found by its rows", () => {
    expect(problemsAfter("thanks2 2\n**\n*.\n")).toEqual(["4 warning after-end", "6 error after-end"]);
  });

  describe.each(["little-endian", "big-endian"])("in %s UTF-16", (order) => {
    const encode = (text) => {
      const bytes = Buffer.from(text, "utf16le");
      return order === "big-endian" ? bytes.swap16() : bytes;
    };
    const eventsWith = (rest) => drive(startWith(forgiving), [encode("\ufeff1 1\n*\n0 0\n"), rest]);

    test.each([
      ["a file in UTF-8", Buffer.from("1 2\n*.\n0 0\n"), ["error"]],
      ["a file in the other byte order", encode("\ufeff1 2\n*.\n0 0\n").swap16(), ["error"]],
      ["a file in the same encoding", encode("\ufeff1 2\n*.\n0 0\n"), ["error"]],
      ["a note", encode("Thanks\r\n"), ["warning"]],
      ["a note with its own byte-order mark", encode("\ufeffThanks\n"), ["warning"]],
      ["the pasted output", encode("Field #1:\r\n*1\r\n11\r\n"), ["warning"]],
      ["a note outside ASCII", encode("Grüße\n"), ["error"]],
      ["a note, and a field behind it", encode("Thanks\n1 1\n"), ["warning", "error"]],
      [
        "a note, and a file in UTF-8",
        Buffer.concat([encode("Thanks\n"), Buffer.from("1 1\n*\n")]),
        ["warning", "error"],
      ],
      ["another 0 0", encode("0 0\n"), ["warning"]],
      ["empty lines", encode("\r\n\r\n"), []],
    ])("%s is a problem only as far as it may hide a field", (_, rest, severities) => {
      expect(problemsOf(eventsWith(rest)).map(({ severity }) => severity)).toEqual(severities);
    });

    test("the error names the encoding only if that is the cause", () => {
      expect(messagesOf(eventsWith("1 2\n"))).toEqual([
        expect.stringMatching(/UTF-16.*remove the line.*as FILEs/),
      ]);
      expect(messagesOf(eventsWith(encode("1 2\n")))).toEqual([expect.stringContaining("another field")]);
    });
  });

  test("the error offers to remove the line, and says how to give several files", () => {
    expect(messagesOf(drive(startWith(forgiving), ["0 0\n1 1\n"]))).toEqual([
      expect.stringMatching(/remove the line.*as FILEs/),
    ]);
  });
});

test.each(["4 4 *... .... .*.. ....", "1 3*..", "1,3,*,.,.", "1 3 …", "1 1 * 1 2 *. 0 0"])(
  "a first line %j is a field that lost its line ends, and no title",
  (line) => {
    const events = batch([line, "0 0"]);
    expect(placesOf(events)).toEqual(["1 size-expected"]);
    expect(messagesOf(events)[0]).toContain("a line of its own");
  },
);

test.each(["1. Minesweeper", "2026.12.30", "4 4 is the first..."])("a first line %j is a title", (line) => {
  expect(placesOf(batch([line, "0 0"]))).toEqual(["1 title"]);
});

test.each(["01 2", "1 02", "00 00", "0 00"])(
  "%j has a leading zero, which only the exact rules refuse",
  (line) => {
    expect(placesOf(feed(startWith(exact), [line]))).toContain("1 size-expected");
    expect(placesOf(batch([line]))).not.toContain("1 size-expected");
  },
);

test("where errors are fatal, the first one ends the source", () => {
  const events = drive(startWith(forgiving), ["Title\n0 1\n0 2\n"], { errorsAreFatal: true });
  expect(problemsOf(events).map(({ severity }) => severity)).toEqual(["warning", "fatal"]);
});
