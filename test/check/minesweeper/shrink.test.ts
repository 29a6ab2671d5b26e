import fc from "fast-check";
import { expect, test } from "vitest";
import { Shrinker } from "../../../src/check/minesweeper/explain/shrinker.js";
import { anyFields, plainCounts } from "../../support/oracles.js";

async function shrink(input, fails, mostTries = Number.POSITIVE_INFINITY) {
  const result = { input, tries: 0, isComplete: false };
  result.isComplete = await new Shrinker(input, {
    isSpent: () => result.tries >= mostTries,
    async stillFails(candidate) {
      result.tries++;
      if (fails(candidate)) result.input = candidate;
      return fails(candidate);
    },
  }).run();
  return result;
}

function* singleRemovals(input) {
  for (const [index, rows] of input.entries()) {
    if (input.length > 1) yield input.toSpliced(index, 1);
    for (const [y, row] of rows.entries()) {
      if (rows.length > 1) yield input.with(index, rows.toSpliced(y, 1));
      for (const [x, cell] of [...row].entries()) {
        if (row.length > 1)
          yield input.with(
            index,
            rows.map((each) => each.slice(0, x) + each.slice(x + 1)),
          );
        if (cell === "*") yield input.with(index, rows.with(y, `${row.slice(0, x)}.${row.slice(x + 1)}`));
      }
    }
  }
}

const hasCount = (count) => (input) => input.flatMap(plainCounts).join().includes(count);
const FAULTS = [
  hasCount("3"),
  hasCount("12"),
  (input) => input.length > 1 && input[1].length < input[0].length,
  (input) => input.join().split("*").length > 5,
];

test("what is left still fails, and no single removal from it does", async () => {
  await fc.assert(
    fc.asyncProperty(anyFields, fc.constantFrom(...FAULTS), async (fields, fails) => {
      fc.pre(fails(fields));
      const { input, isComplete } = await shrink(fields, fails);
      expect([isComplete, fails(input)]).toEqual([true, true]);
      expect([...singleRemovals(input)].filter(fails)).toEqual([]);
    }),
  );
});

test("big steps come first, so a large input takes few tries", async () => {
  const fields = Array(20).fill(Array(100).fill("*.".repeat(50)));
  const { input, tries } = await shrink(fields, (candidate) => candidate.some(([row]) => row.length === 100));
  expect(input).toEqual([[".".repeat(100)]]);
  expect(tries).toBeLessThan(24);
});

test("shrinking stops when the effort is spent, and says so", async () => {
  const result = await shrink(
    [Array(30).fill("*".repeat(30))],
    (input) => input.join().split("*").length > 800,
    10,
  );
  expect(result).toMatchObject({ tries: 10, isComplete: false });
});
