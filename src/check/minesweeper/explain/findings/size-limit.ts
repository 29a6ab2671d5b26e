// The experiment that finds the size from which a solution fails.
import { MINE, SAFE } from "../../../../minesweeper/rule.js";
import { withCommas } from "../../../../text/wording.js";
import { countMines, crop, type Fields, longestSide, padToSquare } from "../../run/fields.js";
import { type Evidence, type Found, holdsForAll, passes, scatter } from "./evidence.js";
import { advice, seen } from "./notes.js";

/** A solution that fails from 3 mines on more likely miscounts some pattern than lacks room. */
const LEAST_LIMIT = 10;

interface Measure {
  of(fields: Fields): number;
  /** A failing input, cut down to `size`. */
  cut(fields: Fields, size: number): Fields;
  /** Inputs that differ from the failing one in all but size. If the size is the cause, one passes and the others fail. */
  passing(fields: Fields, size: number): Fields;
  failing(fields: Fields, size: number): Fields[];
  say(size: string): string;
  /** Another cause that would make just this size the first to fail. */
  causeAt?: Record<number, string>;
}

const MEASURES: Measure[] = [
  {
    of: (fields) => fields.length,
    cut: (fields, size) => fields.slice(0, size),
    // The passing input has larger fields and so the longer output. Output that is cut off then looks like no limit.
    passing: (_, size) => Array(size).fill(scatter(3, 3)),
    failing: (_, size) => [Array(size + 1).fill([SAFE])],
    say: (size) => `${size} fields`,
  },
  {
    of: (fields) => countMines(fields.flat()),
    cut: (fields, size) => redraw(fields, (cell, _, minesBefore) => cell === MINE && minesBefore < size),
    passing: withLastMined,
    failing: (fields, size) => [withLastMined(fields, size)],
    say: (size) => `${size} mines`,
  },
  {
    of: longestSide,
    cut: crop,
    // A thin field can fail from some length on for its shape alone.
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
  const { first, shown } = evidence;
  const isRight = (fields: Fields) => passes(evidence, fields);
  const isWrong = async (fields: Fields) => !(await isRight(fields));
  for (const { of, cut, passing, failing, say, causeAt } of MEASURES) {
    if (of(shown.fields) < LEAST_LIMIT) continue;
    const passesAt = (size: number) => isRight(cut(shown.fields, size));
    const [most, least] = await bisect(of(shown.fields), passesAt, evidence);
    const isLimit =
      most > 0 &&
      least >= LEAST_LIMIT &&
      (await holdsForAll([passing(shown.fields, most), cut(first.fields, most)], isRight)) &&
      (await holdsForAll(failing(shown.fields, least), isWrong));
    if (!isLimit) continue;
    const isSlow = shown.ending.by === "time-limit";
    const usual = isSlow
      ? "Its work may grow too fast with the size."
      : "An array, a buffer or a bound may have room for no more.";
    return [
      seen(
        `On inputs like this one, it passes with ${say(withCommas(most))}, and fails with ${say(withCommas(least))}.`,
      ),
      ...[causeAt?.[least] ?? [], usual].flat().map(advice),
    ];
  }
  return false;
}

/** The largest size that was seen to pass, and the smallest to fail. It tries `size - 1` first: shrinking often found the limit. */
async function bisect(size: number, passesAt: (size: number) => Promise<boolean>, { isSpent }: Evidence) {
  let [passing, failing] = [0, size];
  for (let next = size - 1; passing + 1 < failing; next = Math.floor((passing + failing) / 2)) {
    if (await passesAt(next)) passing = next;
    else failing = next;
    if (isSpent()) break;
  }
  return [passing, failing] as const;
}

function withLastMined(fields: Fields, mines: number): Fields {
  const cells = fields.flat().join("").length;
  return redraw(fields, (_, cellsBefore) => cellsBefore >= cells - mines);
}

function redraw(
  fields: Fields,
  isMine: (cell: string, cellsBefore: number, minesBefore: number) => boolean,
): Fields {
  let [cells, mines] = [0, 0];
  const draw = (cell: string) => {
    const drawn = isMine(cell, cells, mines) ? MINE : SAFE;
    cells++;
    if (cell === MINE) mines++;
    return drawn;
  };
  return fields.map((rows) => rows.map((row) => [...row].map(draw).join("")));
}
