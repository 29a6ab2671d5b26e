import { expect, test } from "vitest";
import { edgeCases, linesOfField, linesOfRandomField } from "../../src/minesweeper/generate.js";
import { seeded } from "../../src/random/seeded.js";
import { plainCounts } from "../support/oracles.js";

function draw(count, shape) {
  const random = seeded(1);
  return Array.from({ length: count }, () => [...linesOfRandomField(shape, random)].slice(1));
}

test("sizes cover their ranges, ends included", () => {
  const fields = draw(100, { rows: { least: 1, most: 3 }, columns: { least: 5, most: 6 }, density: 0.5 });
  const sizes = new Set(fields.map((rows) => linesOfField(rows)[0]));
  expect([...sizes].sort()).toEqual(["1 5", "1 6", "2 5", "2 6", "3 5", "3 6"]);
});

test.each([0, 0.3, 1])("a density of %d is the share of mines", (density) => {
  const side = { least: 100, most: 100 };
  const cells = draw(4, { rows: side, columns: side, density }).flat().join("");
  expect(cells.replaceAll(".", "").length / cells.length).toBeCloseTo(density, density === 0.3 ? 2 : 10);
});

test("the edge cases hold what breaks solutions", () => {
  const fields = edgeCases();
  const sizes = fields.map((rows) => linesOfField(rows)[0]);
  expect(fields.length).toBeGreaterThan(10);
  expect(sizes.filter((size) => ["100 100", "1 100", "100 1", "1 1"].includes(size)).join()).toMatch(
    /100 100,1 100,100 1,1 1/,
  );
  expect(new Set(fields.flatMap(plainCounts).join(""))).toEqual(new Set("*012345678"));
  for (const kind of [/^\.{9,}$/, /^\*{9,}$/, /^\*\.+\*\.+\*\.+\*$/]) {
    expect(fields.map((rows) => rows.join(""))).toContainEqual(expect.stringMatching(kind));
  }
});
