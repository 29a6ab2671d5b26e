// The experiment that finds the size from which a solution fails.
import { MINE, SAFE } from "../../../../minesweeper/rule.js";
import { withCommas } from "../../../../text/wording.js";
import { countMines, crop, type Fields, longestSide, padToSquare } from "../../run/fields.js";
import { type Evidence, type Found, holdsForAll, passes, scatter } from "./evidence.js";
import { advice, type Note, seen } from "./notes.js";

/** A solution that fails from 3 mines on more likely miscounts some pattern than lacks room. */
const LEAST_LIMIT = 10;

/** One kind of size that a solution may have too little room for. */
interface Measure {
  sizeOf(fields: Fields): number;
  /** A failing input, cut down to `size`. */
  cut(fields: Fields, size: number): Fields;
  /**
   * These two give inputs of about this size that are otherwise unlike the failing one. If the size is really the
   * cause, the first passes and the others fail.
   */
  passing(fields: Fields, size: number): Fields;
  failing(fields: Fields, size: number): Fields[];
  say(size: string): string;
  /** Another cause that would make just this size the first to fail. */
  causeAt?: Record<number, string>;
}

/** The largest size that was seen to pass, and the smallest that was seen to fail. */
interface Limit {
  passesWith: number;
  failsWith: number;
}

const MEASURES: Measure[] = [
  {
    sizeOf: (fields) => fields.length,
    cut: (fields, size) => fields.slice(0, size),
    // Output that is cut off after some number of bytes also fails from some number of fields on. So the fewer
    // fields that must pass are the larger ones, and have the longer output.
    passing: (_, size) => Array(size).fill(scatter(3, 3)),
    failing: (_, size) => [Array(size + 1).fill([SAFE])],
    say: (size) => `${size} fields`,
  },
  {
    sizeOf: (fields) => countMines(fields.flat()),
    cut: (fields, size) => redraw(fields, (cell, _, minesBefore) => cell === MINE && minesBefore < size),
    passing: withLastMined,
    failing: (fields, size) => [withLastMined(fields, size)],
    say: (size) => `${size} mines`,
  },
  {
    sizeOf: longestSide,
    cut: crop,
    // A field of 1×20 may fail only because it is thin, so these fields are square.
    passing: (_, size) => [scatter(size, size)],
    failing(fields, size) {
      const [longest = []] = crop(fields, size).filter((rows) => longestSide([rows]) === size);
      return [[padToSquare(longest)], [padToSquare(longest, size + 1)]];
    },
    say: (size) => `a side of ${size}`,
    causeAt: { 10: "The dimensions may be read as one digit each." },
  },
];

export async function sizeLimit(evidence: Evidence): Promise<Found> {
  for (const measure of MEASURES) {
    if (measure.sizeOf(evidence.shown.fields) < LEAST_LIMIT) continue;
    const limit = await bisect(measure, evidence);
    if (await isConfirmed(limit, measure, evidence)) return describeLimit(limit, measure, evidence);
  }
  return false;
}

async function bisect({ sizeOf, cut }: Measure, evidence: Evidence): Promise<Limit> {
  const { fields } = evidence.shown;
  const limit = { passesWith: 0, failsWith: sizeOf(fields) };
  // Shrinking has often found the limit already, so the next smaller size is tried first.
  let size = limit.failsWith - 1;
  while (limit.passesWith + 1 < limit.failsWith) {
    if (await passes(evidence, cut(fields, size))) limit.passesWith = size;
    else limit.failsWith = size;
    if (evidence.isSpent()) break;
    size = Math.floor((limit.passesWith + limit.failsWith) / 2);
  }
  return limit;
}

/**
 * One input may fail from some size on by chance, as when a mine lies just there. Other inputs must show the same
 * limit.
 */
async function isConfirmed(limit: Limit, measure: Measure, evidence: Evidence): Promise<boolean> {
  const { passesWith, failsWith } = limit;
  const { first, shown } = evidence;
  if (passesWith === 0 || failsWith < LEAST_LIMIT) return false;
  const isRight = (fields: Fields) => passes(evidence, fields);
  const isWrong = async (fields: Fields) => !(await isRight(fields));
  const shouldPass = [measure.passing(shown.fields, passesWith), measure.cut(first.fields, passesWith)];
  const shouldFail = measure.failing(shown.fields, failsWith);
  return (await holdsForAll(shouldPass, isRight)) && (await holdsForAll(shouldFail, isWrong));
}

function describeLimit(limit: Limit, { say, causeAt }: Measure, { shown }: Evidence): Note[] {
  const passing = say(withCommas(limit.passesWith));
  const failing = say(withCommas(limit.failsWith));
  const notes = [seen(`On inputs like this one, it passes with ${passing}, and fails with ${failing}.`)];
  const specialCause = causeAt?.[limit.failsWith];
  if (specialCause) notes.push(advice(specialCause));
  if (shown.ending.by === "time-limit") notes.push(advice("Its work may grow too fast with the size."));
  else notes.push(advice("An array, a buffer or a bound may have room for no more."));
  return notes;
}

/** The same fields with this many mines, all in their last squares. */
function withLastMined(fields: Fields, mines: number): Fields {
  const cells = fields.flat().join("").length;
  return redraw(fields, (_, cellsBefore) => cellsBefore >= cells - mines);
}

function redraw(
  fields: Fields,
  isMine: (cell: string, cellsBefore: number, minesBefore: number) => boolean,
): Fields {
  let cells = 0;
  let mines = 0;
  const draw = (cell: string) => {
    const drawn = isMine(cell, cells, mines) ? MINE : SAFE;
    cells++;
    if (cell === MINE) mines++;
    return drawn;
  };
  return fields.map((rows) => rows.map((row) => [...row].map(draw).join("")));
}
