// A mistake is named only when what it would print is what the solution printed.
import { annotate, type Rows } from "../../minesweeper/rule.js";
import { hasRightRows, type Judge, rowsOf, type Trial } from "./verdict.js";

export const MISTAKES = {
  "no-diagonals": "Diagonal neighbours are not counted.",
  "edges-wrap":
    "Neighbours past an edge are taken from the opposite edge. A negative index does that in some languages.",
  "zeros-as-dots": "A square with no mine around it must show 0, not a dot or a space.",
  "carried-over":
    "A field that is solved right alone comes out wrong after another: something is carried over.",
  "field-numbers": 'The rows are right, but the numbers after "Field #" must go 1, 2, 3 and so on.',
  "blank-after-last":
    "The rows are right, but an empty line belongs only between fields, not after the last.",
  "no-blank-between": "The rows are right, but the empty line between fields is missing.",
  layout:
    'The rows are right, but not the text around them: "Field #N:" before each field, an empty line between fields, and nothing else.',
};

export type Mistake = keyof typeof MISTAKES;

/** Each field that is confirmed as right alone costs a run. */
const MOST_FIELDS_RUN_ALONE = 50;

function transpose(rows: Rows): string[] {
  return Array.from(rows[0] ?? "", (_, column) => rows.map((row) => row[column]).join(""));
}

/** A row counted alone has only its left and right neighbours; a column, only those above and below. */
function withoutDiagonals(rows: Rows): string[] {
  const countEach = (lines: Rows) => lines.flatMap((line) => annotate([line]));
  const down = transpose(countEach(transpose(rows)));
  return countEach(rows).map((row, y) =>
    row.replace(/\d/g, (across, x: number) => `${+across + Number(down[y]?.[x])}`),
  );
}

/** Counts inside a border that repeats the opposite edge: `before` on top and left, `after` on the others. */
function wrapping(before: boolean, after: boolean): (rows: Rows) => string[] {
  const addBorder = (rows: Rows) => {
    const copyOf = (row = "", isCopied: boolean) => (isCopied ? row : ".".repeat(row.length));
    return transpose([copyOf(rows.at(-1), before), ...rows, copyOf(rows[0], after)]);
  };
  return (rows) =>
    annotate(addBorder(addBorder(rows)))
      .slice(1, -1)
      .map((row) => row.slice(1, -1));
}

function zerosAs(character: string): (rows: Rows) => string[] {
  return (rows) => annotate(rows).map((row) => row.replaceAll("0", character));
}

const WRONG_WAYS: [Mistake, (rows: Rows) => string[]][] = [
  ["no-diagonals", withoutDiagonals],
  ["edges-wrap", wrapping(true, true)],
  // A negative index where squares look for mines, and one where mines add to their neighbours.
  ["edges-wrap", wrapping(true, false)],
  ["edges-wrap", wrapping(false, true)],
  ["zeros-as-dots", zerosAs(".")],
  ["zeros-as-dots", zerosAs(" ")],
];

function printed({ compared, stdout }: Trial, predicted: string[]): boolean {
  if (rowsOf(compared).join() !== rowsOf(predicted.join("\n")).join()) return false;
  // That overlooked the rows with spaces, so each must also be found as it is.
  let at = 0;
  return predicted.every((row) => {
    at = stdout.indexOf(row, at) + row.length;
    return at >= row.length;
  });
}

async function isCarriedOver({ input, compared }: Trial, judge: Judge): Promise<boolean> {
  const actual = rowsOf(compared);
  if (actual.length !== input.flat().length) return false;
  let at = 0;
  const wrong = input.filter((rows) => {
    at += rows.length;
    return actual.slice(at - rows.length, at).join() !== annotate(rows).join();
  });
  if (wrong[0] === input[0] || wrong.length > MOST_FIELDS_RUN_ALONE) return false;
  for (const rows of wrong) if (!hasRightRows(await judge([rows]))) return false;
  return true;
}

function layoutMistake({ compared, expected }: Trial): Mistake {
  const withoutNumbers = (text: string) => text.replace(/^Field #-?\d+:$/gm, "Field #0:");
  if (compared === `${expected}\n`) return "blank-after-last";
  if (compared === expected.replaceAll("\n\n", "\n")) return "no-blank-between";
  return withoutNumbers(compared) === withoutNumbers(expected) ? "field-numbers" : "layout";
}

/** The one mistake that fits the first failing trial and the shrunk one alike, if there is one. */
export async function nameMistake(first: Trial, shrunk: Trial, judge: Judge): Promise<Mistake | undefined> {
  if (first.verdict !== "wrong-answer" && first.verdict !== "presentation-error") return undefined;
  if (hasRightRows(first)) {
    if (!hasRightRows(shrunk)) return undefined;
    return layoutMistake(first) === layoutMistake(shrunk) ? layoutMistake(first) : "layout";
  }

  const fits = WRONG_WAYS.filter(([, solve]) =>
    [shrunk, first].every((trial) => printed(trial, trial.input.flatMap(solve))),
  );
  const [mistake, rival] = new Set(fits.map(([name]) => name));
  if (mistake) return rival ? undefined : mistake;
  return (await isCarriedOver(shrunk, judge)) && (await isCarriedOver(first, judge))
    ? "carried-over"
    : undefined;
}
