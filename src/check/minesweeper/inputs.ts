import { edgeCases, linesOfField, linesOfRandomField, TERMINATOR } from "../../minesweeper/generate.js";
import { annotate, DEFAULT_MAX_SIZE, type Rows } from "../../minesweeper/rule.js";
import { type Random, seeded } from "../../random/seeded.js";

/** The fields that a solution gets in one run. */
export type Input = readonly Rows[];

export function widthOf(rows: Rows): number {
  return rows[0]?.length ?? 0;
}

export function inputText(input: Input): string {
  return `${[...input.flatMap(linesOfField), TERMINATOR].join("\n")}\n`;
}

export function expectedOutput(input: Input): string {
  return input.map((rows, index) => `Field #${index + 1}:\n${annotate(rows).join("\n")}\n`).join("\n");
}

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
