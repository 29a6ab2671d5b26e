// The experiment that finds the size from which a solution fails.
import { drawField } from "../../../../minesweeper/generate.js";
import { MINE, SAFE, widthOf } from "../../../../minesweeper/rule.js";
import { withCommas } from "../../../../text/wording.js";
import { countMines, crop, type Fields, longestSide } from "../../read/fields.js";
import { type Evidence, passes, scatter } from "./evidence.js";

/** A smaller number is more likely a pattern than a limit. */
const LEAST_LIMIT = 10;

interface Measure {
  of(fields: Fields): number;
  /** The failing input, cut down to `size`. */
  cut(fields: Fields, size: number): Fields;
  /** Other inputs, one of the size that passes and one of at least the size that fails. They must do the same. */
  others(fields: Fields, passing: number, failing: number): [Fields, Fields];
  say(size: string): string;
  /** Another cause that would make just this size the first to fail. */
  orElse?: Record<number, string>;
}

const MEASURES: Measure[] = [
  {
    of: (fields) => fields.length,
    cut: (fields, size) => fields.slice(0, size),
    others: (fields, passing, failing) => [
      fields.slice(-passing),
      [...fields.slice(0, failing), ...fields.slice(0, 1)],
    ],
    say: (size) => `${size} fields`,
  },
  {
    of: (fields) => countMines(fields.flat()),
    cut: (fields, size) => redraw(fields, (cell, _, minesBefore) => cell === MINE && minesBefore < size),
    others: (fields, passing, failing) => [withLastMined(fields, passing), withLastMined(fields, failing)],
    say: (size) => `${size} mines`,
  },
  {
    of: longestSide,
    cut: crop,
    others: (fields, passing, failing) => [
      crop(fields, passing).map((rows) => scatter(rows.length, widthOf(rows))),
      crop(fields, failing).map((rows) => {
        const grow = (side: number) => (side === failing ? side + 1 : side);
        return drawField(grow(rows.length), grow(widthOf(rows)), (y, x) => rows[y]?.[x] === MINE);
      }),
    ],
    say: (size) => `a side of ${size}`,
    orElse: { 10: "dimensions that are read as one digit each, or " },
  },
];

export async function sizeLimit(evidence: Evidence): Promise<string | undefined> {
  const { fields } = evidence.shown;
  for (const { of, cut, others, say, orElse } of MEASURES) {
    if (of(fields) < LEAST_LIMIT) continue;
    const [passing, failing] = await bisect(
      of(fields),
      (size) => passes(evidence, cut(fields, size)),
      evidence,
    );
    if (passing === 0 || failing < LEAST_LIMIT) continue;
    const [smaller, larger] = others(fields, passing, failing);
    if (!(await passes(evidence, smaller)) || (await passes(evidence, larger))) continue;
    const sizes = `On inputs like this one, it passes with ${say(withCommas(passing))}, and fails with ${say(withCommas(failing))}.`;
    const tooSlow = evidence.shown.ending.by === "time-limit" ? "work that grows too fast, or " : "";
    return `${sizes} Look for ${tooSlow}${orElse?.[failing] ?? ""}an array, a buffer or a bound that has room for no more.`;
  }
  return undefined;
}

/** The largest size that was seen to pass, and the smallest to fail. After a full shrinking, the first try decides. */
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
