import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { edgeCases, linesOfField, linesOfRandomField, TERMINATOR } from "../../src/minesweeper/generate.js";
import { seeded } from "../../src/random/seeded.js";
import { plainCounts, plainInput } from "../support/oracles.js";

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

test("a density of 0 lays no mine, even on a draw of exactly 0", () => {
  const side = { least: 1, most: 1 };
  const lowest = { integer: (least) => least, fraction: () => 0 };
  expect([...linesOfRandomField({ rows: side, columns: side, density: 0 }, lowest)]).toEqual(["1 1", "."]);
});

test("a random field comes under its dimensions", () => {
  const shape = { rows: { least: 1, most: 1 }, columns: { least: 2, most: 2 }, density: 0 };
  expect([...linesOfRandomField(shape, seeded(1)), TERMINATOR]).toEqual(["1 2", "..", "0 0"]);
});

test("the edge cases hold the extreme sizes and every count", () => {
  const fields = edgeCases();
  const sizes = fields.map((rows) => linesOfField(rows)[0]);
  expect(sizes).toEqual(expect.arrayContaining(["100 100", "1 100", "100 1", "1 1"]));
  expect(new Set(fields.flatMap(plainCounts).join(""))).toEqual(new Set("*012345678"));
});

test("the first 19 edge cases stay as they were released", () => {
  const digest = createHash("sha256")
    .update(plainInput(edgeCases().slice(0, 19)))
    .digest("hex");
  expect(digest).toBe("8f59ef46df36ad8dca69f6dc7b7e7979aa2e4f80fb5c965ede01709ba203ad1d");
});

test("then come 100×100 with only mines, with none, and with a safe square beside mines in each corner", () => {
  const [full, empty, corners] = edgeCases().slice(19).map(plainCounts);
  expect([full, empty]).toEqual(["*", "0"].map((cell) => Array(100).fill(cell.repeat(100))));
  expect([corners[0], corners[99]].map((row) => row[0] + row[99])).toEqual(["33", "33"]);
});
