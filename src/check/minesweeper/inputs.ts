import { edgeCases, linesOfField, linesOfRandomField, TERMINATOR } from "../../minesweeper/generate.js";
import { annotate, DEFAULT_MAX_SIZE, type Rows, widthOf } from "../../minesweeper/rule.js";
import { type Random, seeded } from "../../random/seeded.js";

/** The fields that a solution gets in one run. */
export type Fields = readonly Rows[];

export const SAMPLE: Fields = [
  ["*...", "....", ".*..", "...."],
  ["**...", ".....", ".*..."],
];

/** More than an array of 1,000 or 1,024 holds. */
const TINY_FIELDS = 1100;
const MOST_RANDOM_FIELDS = 8;

/** The sample, the edge cases and the tiny fields, which come before the random inputs. */
export const FIXED_INPUTS = 3;

export { widthOf };

export function inputText(input: Fields): string {
  return `${[...input.flatMap(linesOfField), TERMINATOR].join("\n")}\n`;
}

export function expectedOutput(input: Fields): string {
  return input.map((rows, index) => `Field #${index + 1}:\n${annotate(rows).join("\n")}\n`).join("\n");
}

export function crop(input: Fields, side: number): Fields {
  return input.map((rows) => rows.slice(0, side).map((row) => row.slice(0, side)));
}

/** `runs` is the number of random inputs. */
export function* builtInInputs(seed: number, runs: number): Generator<Fields> {
  const random = seeded(seed);
  yield SAMPLE;
  yield edgeCases();
  yield Array.from({ length: TINY_FIELDS }, () => randomField(3, random));
  for (let run = 0; run < runs; run++) {
    // Half are small: drawn evenly up to 100, nearly all would be large.
    const field = () => randomField(random.fraction() < 0.5 ? 10 : DEFAULT_MAX_SIZE, random);
    yield Array.from({ length: random.integer(1, MOST_RANDOM_FIELDS) }, field);
  }
}

function randomField(most: number, random: Random): Rows {
  const sides = { least: 1, most };
  const [, ...rows] = linesOfRandomField({ rows: sides, columns: sides, density: random.fraction() }, random);
  return rows;
}
