import fc from "fast-check";
import { expect, test } from "vitest";
import { Field } from "../../src/minesweeper/field.js";
import { anyField, plainCounts } from "../support/oracles.js";

function fieldOf(rows) {
  const field = new Field(rows.length, rows[0].length);
  for (const row of rows) field.addRow(row);
  return field;
}

test("a safe square shows the mines among its eight neighbours", () => {
  expect(fieldOf(["*...", "....", ".*..", "...."]).counts()).toEqual(["*100", "2210", "1*10", "1110"]);
  expect(fieldOf(["***", "*.*", "***"]).counts()).toEqual(["***", "*8*", "***"]);
});

test.each([3, 60])(
  "fields up to %i wide match a plain count, however many are held at once",
  (mostColumns) => {
    fc.assert(
      fc.property(fc.array(anyField(8, mostColumns)), (fields) => {
        expect(fields.map(fieldOf).map((field) => field.counts())).toEqual(fields.map(plainCounts));
      }),
    );
  },
);

test("a field larger than the shared block is counted like any other", () => {
  const rows = Array.from({ length: 150 }, (_, y) => "*..*.".repeat(60).slice(y % 5, 250 + (y % 5)));
  expect(fieldOf(rows).counts()).toEqual(plainCounts(rows));
});

test.each([1, 30])("in a row of %i, no character but the two cells passes", (width) => {
  const passed = [];
  for (let code = 0; code <= 0xffff; code++) {
    const character = String.fromCharCode(code);
    if (new Field(1, width).addRow(character.padStart(width, "."))) passed.push(character);
  }
  expect(passed).toEqual(["*", "."]);
});

test("a field gives back the rows that were added", () => {
  fc.assert(fc.property(anyField(6, 60), (rows) => void expect(fieldOf(rows).rows()).toEqual(rows)));
});

test("a refused row leaves no trace", () => {
  fc.assert(
    fc.property(
      anyField(4, 40),
      fc.nat(),
      fc.constantFrom("o", "\x7f", "é", "\uffff"),
      (rows, place, flaw) => {
        const width = rows[0].length;
        const field = new Field(rows.length, width);
        for (const row of rows) {
          expect(field.addRow(`${row}*`)).toBe(false);
          expect(field.addRow(`${"*".repeat(place % width)}${flaw}`.padEnd(width, "*"))).toBe(false);
          field.addRow(row);
        }
        expect(field.counts()).toEqual(plainCounts(rows));
      },
    ),
  );
});

test.each([1, 2, 3, 4, 5])(
  "of bytes, only those of the row count, whatever follows its %i cells",
  (width) => {
    const rows = [".".repeat(width), "*".padEnd(width, ".")];
    const field = new Field(2, width);
    for (const row of rows) {
      const bytes = new DataView(new TextEncoder().encode(`x${row}*x*`).buffer);
      expect(field.addBytes(bytes, 1, 1 + width)).toBe(true);
    }
    expect(field.counts()).toEqual(plainCounts(rows));
  },
);
