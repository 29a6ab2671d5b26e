import { edgeCases } from "../minesweeper/edge-cases.js";
import { linesOfRandomField } from "../minesweeper/generate.js";
import { DEFAULT_MAX_SIZE } from "../minesweeper/rule.js";
import { type Random, seeded } from "../random/random.js";
import type { Input } from "./input.js";

const SAMPLE = [
  ["*...", "....", ".*..", "...."],
  ["**...", ".....", ".*..."],
];
const MOST_RANDOM_FIELDS = 8;

/** The sample and the edge cases, which come before the random inputs. */
export const FIXED_INPUTS = 2;

export interface Plan {
  seed: number;
  /** How many random inputs. */
  runs: number;
  maxSize: number;
}

export function* builtInInputs({ seed, runs, maxSize }: Plan): Generator<Input> {
  const crop = (input: Input) =>
    input.map((rows) => rows.slice(0, maxSize).map((row) => row.slice(0, maxSize)));
  yield crop(SAMPLE);
  yield crop(edgeCases());
  const random = seeded(seed);
  for (let run = 0; run < runs; run++) {
    yield crop(Array.from({ length: random.integer(1, MOST_RANDOM_FIELDS) }, () => randomField(random)));
  }
}

/** Half are small: drawn evenly up to 100, nearly all would be large. */
function randomField(random: Random): string[] {
  const sides = { least: 1, most: random.fraction() < 0.5 ? 10 : DEFAULT_MAX_SIZE };
  const [, ...rows] = linesOfRandomField({ rows: sides, columns: sides, density: random.fraction() }, random);
  return rows;
}
