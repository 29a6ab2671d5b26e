// Why a solution fails. A finding is never a guess: a model prints what the solution printed, or more runs show it.
// To add one, write a function that returns its sentence, and give it a line in FINDINGS.
import { drawField } from "../../../../minesweeper/generate.js";
import { MINE, type Rows, widthOf } from "../../../../minesweeper/rule.js";
import { plural } from "../../../../text/wording.js";
import { isCleanExit } from "../../../verdict.js";
import { MIXED } from "../../read/fields.js";
import { endedNormally, type Finding } from "../../read/layout.js";
import { areRows } from "../../read/rows.js";
import { cellsOf, solves, type Trial } from "../../read/trial.js";
import { isOblong } from "../../rules.js";
import { type Evidence, failingRuns, holdsForAll, passes, type Sentence, scatter } from "./evidence.js";
import { counting, DIRECTIONS, type Model, SIDES_ONLY, WRAPS, zerosAs } from "./models.js";
import { noOutput } from "./no-output.js";
import { inputForm, readsAhead } from "./reading.js";
import { sizeLimit } from "./size-limit.js";

/** A failure gets the first that fits. */
const FINDINGS: Record<string, (evidence: Evidence) => Sentence | Promise<Sentence>> = {
  "exit-status": exitStatus,
  "reads-ahead": readsAhead,
  "input-form": inputForm,
  "no-output": noOutput,
  "stops-early": stopsEarly,
  "no-diagonals": noDiagonals,
  neighbours,
  "edges-wrap": edgesWrap,
  "zeros-as-dots": zerosAsDots,
  "carried-over": carriedOver,
  "not-square": notSquare,
  "size-limit": sizeLimit,
};

export async function findCause(evidence: Evidence): Promise<Finding | undefined> {
  for (const [name, find] of Object.entries(FINDINGS)) {
    const sentence = await find(evidence);
    if (sentence) return { name, sentence };
  }
  return undefined;
}

function exitStatus(evidence: Evidence): Sentence {
  return (
    failingRuns(evidence).every((trial) => solves(trial) && endedNormally(trial)) &&
    'A judge takes any status but 0 for a crash. In C, write "int main" and end it with "return 0".'
  );
}

/** How many fields at the start are right. */
function rightFields(trial: Trial): number {
  const printed = cellsOf(trial);
  const wrong = trial.solved.findIndex((rows) => printed.splice(0, rows.length).join() !== rows.join());
  return wrong < 0 ? trial.solved.length : wrong;
}

function stopsEarly(evidence: Evidence): Sentence {
  const stops = (trial: Trial) => {
    const solvedFields = trial.solved.slice(0, rightFields(trial));
    const isPart = solvedFields.length > 0 && solvedFields.length < trial.solved.length;
    return isCleanExit(trial.ending) && isPart && areRows(trial.rows, solvedFields.flat());
  };
  const { shown } = evidence;
  return (
    failingRuns(evidence).every(stops) &&
    `It solves ${plural(rightFields(shown), "field")} of ${shown.fields.length}, and prints no more rows. It must ` +
      'go on until it reads "0 0", so look at what ends its main loop.'
  );
}

/** A field with few mines may fit several models, and one with many tells them apart. */
async function fits(model: Model, evidence: Evidence): Promise<boolean> {
  const predicts = (trial: Trial) => areRows(trial.rows, trial.fields.flatMap(model));
  return (
    !evidence.shown.hasRightRows &&
    failingRuns(evidence).every(predicts) &&
    predicts(await evidence.examiner.examine(MIXED))
  );
}

async function noDiagonals(evidence: Evidence): Promise<Sentence> {
  return (
    (await fits(SIDES_ONLY, evidence)) &&
    "Diagonal neighbours are not counted. A square has eight neighbours."
  );
}

/** Around a lone mine, each square shows how often one direction is counted. */
async function neighbours(evidence: Evidence): Promise<Sentence> {
  const { held, shown, examiner } = evidence;
  if (held.includes("one-mine") || held.length === 0 || shown.ending.by !== "exit") return false;
  const middle = examiner.conditions.maxSize < 5 ? 1 : 2;
  const side = 2 * middle + 1;
  const printed = cellsOf(
    await examiner.examine([drawField(side, side, (y, x) => y === middle && x === middle)]),
  );
  const counted = (times: string) =>
    DIRECTIONS.filter(({ down, right }) => printed[middle - down]?.[middle - right] === times);
  const [never, once, twice] = [counted("0"), counted("1"), counted("2")];
  const isEachKnown = never.length + once.length + twice.length === DIRECTIONS.length;
  if (!isEachKnown || !(await fits(counting([...once, ...twice, ...twice]), evidence))) return false;
  if (never.length === DIRECTIONS.length)
    return "No neighbour is ever counted. Look at the test for a mine, and at where a count is raised and kept.";

  const say = (directions: typeof DIRECTIONS, how: string) => {
    const names = directions.map(({ name }) => name).join(", ");
    return names && `Seen from a square, a mine in this direction is ${how}: ${names}. `;
  };
  return `${say(never, "never counted")}${say(twice, "counted twice")}Check each of the eight offsets.`;
}

async function edgesWrap(evidence: Evidence): Promise<Sentence> {
  for (const [look, how] of WRAPS) {
    if (await fits(counting(DIRECTIONS, look), evidence)) return `The edges wrap: ${how}`;
  }
  return false;
}

async function zerosAsDots(evidence: Evidence): Promise<Sentence> {
  return (
    ((await fits(zerosAs("."), evidence)) || (await fits(zerosAs(" "), evidence))) &&
    "A square with no mine around it must show 0, not a dot or a space."
  );
}

async function carriedOver(evidence: Evidence): Promise<Sentence> {
  // With rows to spare, the last field is the one that has them.
  const firstWrong = (trial: Trial) => Math.min(rightFields(trial), trial.fields.length - 1);
  const isRightAlone = async (trial: Trial) => {
    const index = firstWrong(trial);
    const hasWrongCounts = !trial.hasRightRows && trial.rows.length >= trial.solved.flat().length;
    return index > 0 && hasWrongCounts && (await passes(evidence, trial.fields.slice(index, index + 1)));
  };
  return (
    (await holdsForAll(failingRuns(evidence), isRightAlone)) &&
    `Field #${firstWrong(evidence.shown) + 1} is right alone, but wrong here. Something is carried over from an ` +
      "earlier field: clear your arrays and counters for each field, and keep within its size."
  );
}

async function notSquare(evidence: Evidence): Promise<Sentence> {
  const failing = failingRuns(evidence).map(({ fields }) => fields);
  if (evidence.held.includes("shapes") || !failing.every((fields) => fields.some(isNotSquare))) return false;
  // The failing fields, made square, rule out that their size or their mines are the cause.
  const squares = [...failing.map((fields) => fields.map(padToSquare)), MIXED];
  return (
    (await holdsForAll(squares, (fields) => passes(evidence, fields))) &&
    (evidence.shown.fields.some(isOblong) || !(await passes(evidence, [scatter(2, 3), scatter(3, 2)]))) &&
    "It solves the square fields that were tried, but fails here, where the sides differ. Look for a place where " +
      "the number of rows stands for the number of columns, or the other way round."
  );
}

function isNotSquare(rows: Rows): boolean {
  return rows.length !== widthOf(rows);
}

function padToSquare(rows: Rows): Rows {
  const side = Math.max(rows.length, widthOf(rows));
  return drawField(side, side, (y, x) => rows[y]?.[x] === MINE);
}
