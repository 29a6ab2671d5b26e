// Read this first: the ladder that a solution climbs. Each rule adds one idea to those before it, so the first
// that is broken says where the fault is, whatever it is.
import { drawField, edgeCases } from "../../../minesweeper/generate.js";
import { type Rows, widthOf } from "../../../minesweeper/rule.js";
import { seeded } from "../../../random/seeded.js";
import { isCleanExit } from "../../verdict.js";
import { countMines, type Fields, randomInputs, SAMPLE, tinyFields } from "../run/fields.js";
import { solves, type Trial } from "./trial.js";

/** The input of one run, with its name in a report. */
interface Case {
  label: string;
  fields: Fields;
}

/** What the user chooses about the inputs. */
export interface InputSettings {
  ownInputs: readonly Fields[];
  seed: number;
  /** How many random inputs. */
  runs: number;
  maxSize: number;
}

type RowRuleName = "no-mines" | "one-mine" | "counts" | "edges" | "shapes" | "several-fields" | "any-field";
export type RuleName = RowRuleName | "clean-exit" | "layout" | "invalid-input";

export interface Rule {
  name: RuleName;
  /** What it asks, for the list of rules. */
  brief: string;
  /** A possible cause, if it is broken and no finding fits. */
  advice?: string;
  /** True if a smaller input is still about this rule. For example, one for `several-fields` must have two fields. */
  keeps?(fields: Fields, first: Fields): boolean;
  /** The report says which cases pass, of the comparison that has the failing input. */
  compares?: Comparison[];
}

/**
 * Cases that differ in one thing only. In "It passes with a mine in the middle or on the top edge", "a mine " is the
 * `lead`, and "on the top edge" is the label of a case. "in the middle" is among the inputs that `passedBefore`.
 */
interface Comparison {
  cases: Case[];
  lead: string;
  passedBefore: string[];
}

/** A rule that judges the rows alone: beginners make two mistakes at once, and the layout must not hide the counts. */
export interface RowRule extends Rule {
  /** Each is given in a run of its own. */
  inputs(settings: InputSettings): Iterable<Fields>;
  /** Its fields are cut down to `--max-size`. Any other rule is left out if they exceed that. */
  mayBeCropped?: true;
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

const EDGES = [
  oneField("on the top edge", withMineAt(0, 2)),
  oneField("on the bottom edge", withMineAt(4, 2)),
  oneField("on the left edge", withMineAt(2, 0)),
  oneField("on the right edge", withMineAt(2, 4)),
  oneField("in the top left corner", withMineAt(0, 0)),
  oneField("in the top right corner", withMineAt(0, 4)),
  oneField("in the bottom left corner", withMineAt(4, 0)),
  oneField("in the bottom right corner", withMineAt(4, 4)),
];
const fiveByFive = (label: string, isMine: (y: number, x: number) => boolean) =>
  oneField(label, drawField(5, 5, isMine));
/**
 * Beginners write a case for each edge and corner, and make a slip in one of them. That shows only if a square there is
 * safe, and has a mine in just the right direction. The labels count rows and columns from 1.
 */
const PATTERNS = [
  // These two show a neighbour that is left out, or counted twice.
  fiveByFive("its even rows full of mines", (y) => y % 2 === 1),
  fiveByFive("its even columns full of mines", (_, x) => x % 2 === 1),
  // The first two are their own mirror images, so they do not show x - 1 in place of x + 1. This one does.
  fiveByFive("just two mines on its diagonal", (y, x) => y === x && y % 2 === 1),
  // Here every neighbour of a safe square is a mine. That shows an `else if` in place of an `if`.
  fiveByFive("both its even rows and its even columns full of mines", (y, x) => y % 2 === 1 || x % 2 === 1),
];
const SHAPES = [
  oneField("a wide field", WIDE),
  oneField("a tall field", TALL),
  oneField("a single row", ["*..*.."]),
  oneField("a single column", [..."*..*.."]),
  oneField("a single square", ["."]),
];

export const ANY_FIELD: RowRule = {
  name: "any-field",
  brief: "the sample, large, tiny and random fields",
  *inputs({ ownInputs, seed, runs }) {
    const random = seeded(seed);
    yield* ownInputs;
    yield SAMPLE;
    yield edgeCases();
    yield tinyFields(random);
    yield* randomInputs(runs, random);
  },
  mayBeCropped: true,
  advice: "The cause may lie in what is special here: the size or shape of a field, or where its mines are.",
};

export const ROW_RULES: readonly RowRule[] = [
  {
    name: "no-mines",
    brief: "a square field without a mine",
    inputs: () => [[NO_MINES]],
    mayBeCropped: true,
    advice:
      "The cause may be how it reads a field, what a count starts from, or the loops that print the cells.",
  },
  {
    name: "one-mine",
    brief: "one mine in the middle",
    inputs: () => [[ONE_MINE]],
    advice:
      "The cause may be how it reads and keeps a mine, which neighbours it visits, or how it raises a count.",
  },
  {
    name: "counts",
    brief: "mines side by side, with counts up to 8",
    inputs: () => [[TWO_BY_TWO], [EVERY_COUNT]],
    keeps: (fields) => countMines(fields.flat()) > 1,
    advice:
      "The cause may be how the counts add up, a mine that has a mine beside it, or a row and a column that have changed places.",
  },
  {
    name: "edges",
    brief: "mines and counts on each edge and in each corner",
    inputs: () => [...EDGES, ...PATTERNS].map(({ fields }) => fields),
    compares: [
      { cases: EDGES, lead: "a mine ", passedBefore: ["in the middle"] },
      {
        cases: PATTERNS,
        lead: "a field of 5×5 that has ",
        passedBefore: ["one mine in a corner", "one mine halfway along an edge"],
      },
    ],
    // In a single row, a square is on the top and the bottom edge at once, so it would hide which case has the slip.
    keeps: (fields, first) =>
      countMines(first.flat()) === 1 || fields.every((rows) => rows.length > 1 && widthOf(rows) > 1),
    advice:
      "The cause may be the bounds of a loop, the tests that keep an index inside the field, or the case for one edge or corner: it may leave out a neighbour, count one twice, or look at the wrong one.",
  },
  {
    name: "shapes",
    brief: "wide, tall and thin fields, and a single square",
    inputs: () => SHAPES.map(({ fields }) => fields),
    compares: [{ cases: SHAPES, lead: "", passedBefore: ["a square field of 5×5"] }],
    keeps: (fields, first) => fields.map(shapeOf).join() === first.map(shapeOf).join(),
    advice:
      "It may mix up the numbers of rows and of columns, or count on a second row or column that is not always there.",
  },
  {
    name: "several-fields",
    brief: "several fields in one input",
    // Large before small, so that what one field leaves behind shows in the next.
    inputs: () => [[TWO_BY_TWO, WIDE, NO_MINES, EVERY_COUNT, ONE_MINE]],
    keeps: (fields) => fields.length > 1,
    advice: "Something may not start afresh for each field, or a part of one field may be left unread.",
  },
  ANY_FIELD,
];

/** These two are judged on every run of the rules above. */
export const CLEAN_EXIT: Rule = {
  name: "clean-exit",
  brief: "it exits with status 0",
  advice:
    'The cause may be what it does after the last field. It should stop at "0 0", and exit with status 0.',
};
export const LAYOUT: Rule = { name: "layout", brief: "the text around the rows is right" };

/** Only for `--dialogue`. Its inputs are in `invalid-input.ts`. */
export const INVALID_INPUT: Rule = {
  name: "invalid-input",
  brief: "an invalid line gets a reply, and is ignored",
};

/** True if a run is free of the rule's fault. The exit status and the layout count only for their own rules. */
export function passesRule(trial: Trial, { name }: Rule): boolean {
  if (name === "layout") return trial.textVerdict === "accepted";
  return solves(trial) && (name !== "clean-exit" || isCleanExit(trial.ending));
}

export function shapeOf(rows: Rows): "square" | "row" | "column" | "oblong" {
  if (rows.length === widthOf(rows)) return "square";
  if (rows.length === 1) return "row";
  return widthOf(rows) === 1 ? "column" : "oblong";
}
