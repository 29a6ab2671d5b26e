// Read this first: the ladder that a solution climbs. Each rule adds one idea to those before it, so the first
// that is broken says where the fault is, whatever it is.
import { drawField, edgeCases } from "../../minesweeper/generate.js";
import { type Rows, widthOf } from "../../minesweeper/rule.js";
import { seeded } from "../../random/seeded.js";
import { countMines, crop, type Fields, randomInputs, SAMPLE, tinyFields } from "./read/fields.js";

/** The input of one run. */
export interface Case {
  /** Such as "a mine on the top edge". */
  label: string;
  fields: Fields;
}

/** What the user chooses about the inputs. */
export interface Choices {
  ownInputs: readonly Fields[];
  seed: number;
  /** How many random inputs. */
  runs: number;
  maxSize: number;
}

export interface Rule {
  name: string;
  /** What it asks, for the list of rules. */
  brief: string;
}

/** A rule that judges the rows alone: beginners make two mistakes at once, and the layout must not hide the counts. */
export interface RowRule extends Rule {
  cases(choices: Choices): Iterable<Case>;
  /** Where to look, if it is broken and no finding fits. */
  advice: string;
  /** If its cases differ in one thing only, the report says which pass. This is the like case that passed before. */
  comparesWith?: string;
  /** What a smaller input must keep, to be about this rule still. */
  keeps?(fields: Fields): boolean;
}

const NO_MINES = drawField(3, 3, () => false);
const withMineAt = (y: number, x: number) => drawField(5, 5, (row, column) => row === y && column === x);
const ONE_MINE = withMineAt(2, 2);
const TWO_BY_TWO = ["......", "......", "..**..", "..**..", "......", "......"];
// biome-ignore format: a field is easier to see with one row on each line.
const EVERY_COUNT = [
  ".........",
  ".........",
  "...***...",
  ".........",
  "...****..",
  "..*.*.*..",
  "..*****..",
  ".........",
  ".........",
];
const WIDE = ["*...*.", "..*...", ".....*"];
const TALL = ["*..", "...", ".*.", "...", "*..", "..*"];

const oneField = (label: string, rows: Rows): Case => ({ label, fields: [rows] });

export const ROW_RULES: readonly RowRule[] = [
  {
    name: "no-mines",
    brief: "a square field without a mine",
    cases: ({ maxSize }) => [{ label: "a field without a mine", fields: crop([NO_MINES], maxSize) }],
    advice:
      "Look at how it reads a field, at what a count starts from, and at the loops that print the cells.",
  },
  {
    name: "one-mine",
    brief: "one mine in the middle",
    cases: () => [oneField("one mine in the middle of a 5×5 field", ONE_MINE)],
    advice:
      "Look at how it reads and keeps a mine, at which neighbours it visits, and at how it raises a count.",
  },
  {
    name: "counts",
    brief: "mines side by side, with counts up to 8",
    cases: () => [
      oneField("four mines in a block", TWO_BY_TWO),
      oneField("every count up to 8", EVERY_COUNT),
    ],
    keeps: (fields) => countMines(fields.flat()) > 1,
    advice:
      "Look at how the counts add up, at a mine that has a mine beside it, and at the order of row and column in each index.",
  },
  {
    name: "edges",
    brief: "a mine on each edge and in each corner",
    cases: () => [
      oneField("a mine on the top edge", withMineAt(0, 2)),
      oneField("a mine on the bottom edge", withMineAt(4, 2)),
      oneField("a mine on the left edge", withMineAt(2, 0)),
      oneField("a mine on the right edge", withMineAt(2, 4)),
      oneField("a mine in the top left corner", withMineAt(0, 0)),
      oneField("a mine in the top right corner", withMineAt(0, 4)),
      oneField("a mine in the bottom left corner", withMineAt(4, 0)),
      oneField("a mine in the bottom right corner", withMineAt(4, 4)),
    ],
    comparesWith: "a mine in the middle",
    advice: "Look at the bounds of its loops, and at the tests that keep an index inside the field.",
  },
  {
    name: "shapes",
    brief: "a wide field, and a tall one",
    cases: () => [oneField("a wide field (3×6)", WIDE), oneField("a tall field (6×3)", TALL)],
    comparesWith: "square fields",
    keeps: (fields) => fields.some(isOblong),
    advice: "Look for a place where the numbers of rows and of columns are mixed up.",
  },
  {
    name: "several-fields",
    brief: "several fields in one input",
    // Large before small, so that what one field leaves behind shows in the next.
    cases: () => [{ label: "several fields", fields: [TWO_BY_TWO, WIDE, NO_MINES, EVERY_COUNT, ONE_MINE] }],
    keeps: (fields) => fields.length > 1,
    advice: "Look at what it must start afresh for each field, and at what it leaves unread after one.",
  },
  {
    name: "any-field",
    brief: "the sample, large, tiny and random fields",
    *cases({ ownInputs, seed, runs, maxSize }) {
      const random = seeded(seed);
      const cropped = (label: string, fields: Fields) => ({ label, fields: crop(fields, maxSize) });
      for (const fields of ownInputs) yield { label: "your own fields", fields };
      yield cropped("the kata's sample", SAMPLE);
      yield cropped("the edge cases", edgeCases());
      yield cropped("many tiny fields", tinyFields(random));
      for (const fields of randomInputs(runs, random)) yield cropped("random fields", fields);
    },
    advice: "Look at what is special here: the size or shape of a field, or where its mines are.",
  },
];

/** These two are judged on every run of the rules above. */
export const CLEAN_EXIT: Rule = { name: "clean-exit", brief: "it exits with status 0" };
export const LAYOUT: Rule = { name: "layout", brief: "the text around the rows is right" };

/** Only for `--dialogue`. Its inputs are in `invalid-input.ts`. */
export const INVALID_INPUT: Rule = {
  name: "invalid-input",
  brief: "an invalid line gets a reply, and is ignored",
};

/** Its sides differ, and neither is 1. */
export function isOblong(rows: Rows): boolean {
  return rows.length !== widthOf(rows) && Math.min(rows.length, widthOf(rows)) > 1;
}
