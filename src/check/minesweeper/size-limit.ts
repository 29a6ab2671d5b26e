// The experiment that finds the size from which a solution fails.
import { drawField } from "../../minesweeper/generate.js";
import { MINE, SAFE } from "../../minesweeper/rule.js";
import { withCommas } from "../../text/wording.js";
import { type Evidence, passes, scatter } from "./evidence.js";
import { crop, type Fields, widthOf } from "./inputs.js";
import { countMines } from "./shrink.js";

/** A smaller number is more likely a pattern than a limit. */
const LEAST_LIMIT = 10;

interface Measure {
  of(input: Fields): number;
  /** The failing input, cut down to `size`. */
  cut(input: Fields, size: number): Fields;
  /** Other inputs, one of the size that passes and one of at least the size that fails. They must do the same. */
  others(input: Fields, passing: number, failing: number): [Fields, Fields];
  say(size: string): string;
  /** Another cause that would make just this size the first to fail. */
  orElse?: Record<number, string>;
}

const MEASURES: Measure[] = [
  {
    of: (input) => input.length,
    cut: (input, size) => input.slice(0, size),
    others: (input, passing, failing) => [
      input.slice(-passing),
      [...input.slice(0, failing), ...input.slice(0, 1)],
    ],
    say: (size) => `${size} fields`,
  },
  {
    of: (input) => countMines(input.flat()),
    cut: (input, size) => redraw(input, (cell, _, minesBefore) => cell === MINE && minesBefore < size),
    others: (input, passing, failing) => [withLastMined(input, passing), withLastMined(input, failing)],
    say: (size) => `${size} mines`,
  },
  {
    of: (input) => Math.max(...input.map((rows) => Math.max(rows.length, widthOf(rows)))),
    cut: crop,
    others: (input, passing, failing) => [
      crop(input, passing).map((rows) => scatter(rows.length, widthOf(rows))),
      crop(input, failing).map((rows) => {
        const grow = (side: number) => (side === failing ? side + 1 : side);
        return drawField(grow(rows.length), grow(widthOf(rows)), (y, x) => rows[y]?.[x] === MINE);
      }),
    ],
    say: (size) => `a side of ${size}`,
    orElse: { 10: "dimensions that are read as one digit each, or " },
  },
];

export async function sizeLimit(evidence: Evidence): Promise<string | undefined> {
  const { input } = evidence.shrunk;
  for (const { of, cut, others, say, orElse } of MEASURES) {
    if (of(input) < LEAST_LIMIT) continue;
    const [passing, failing] = await bisect(
      of(input),
      (size) => passes(evidence, cut(input, size)),
      evidence,
    );
    if (passing === 0 || failing < LEAST_LIMIT) continue;
    const [smaller, larger] = others(input, passing, failing);
    if (!(await passes(evidence, smaller)) || (await passes(evidence, larger))) continue;
    const sizes = `It is right with ${say(withCommas(passing))}, and fails with ${say(withCommas(failing))}.`;
    const tooSlow = evidence.shrunk.ending.by === "time-limit" ? "work that grows too fast, or " : "";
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

function withLastMined(input: Fields, mines: number): Fields {
  const cells = input.flat().join("").length;
  return redraw(input, (_, cellsBefore) => cellsBefore >= cells - mines);
}

function redraw(
  input: Fields,
  isMine: (cell: string, cellsBefore: number, minesBefore: number) => boolean,
): Fields {
  let [cells, mines] = [0, 0];
  const draw = (cell: string) => (isMine(cell, cells++, cell === MINE ? mines++ : mines) ? MINE : SAFE);
  return input.map((rows) => rows.map((row) => [...row].map(draw).join("")));
}
