// Why a solution fails. A finding is never a guess: a model prints what the solution printed, or more runs show it.
// To add one, write a function that returns its notes, and give it a line in FINDINGS.
import { drawField } from "../../../../minesweeper/generate.js";
import { plural, withCommas } from "../../../../text/wording.js";
import { isCleanExit } from "../../../verdict.js";
import { shapeOf } from "../../judge/rules.js";
import { cellsOf, endedNormally, solves, type Trial } from "../../judge/trial.js";
import { areRows } from "../../read/rows.js";
import { MIXED, padToSquare } from "../../run/fields.js";
import { type Evidence, type Found, failingRuns, holdsForAll, passes, scatter } from "./evidence.js";
import { inputForm, noOutput, readsAhead } from "./misreading.js";
import { counting, DIRECTIONS, type Model, SIDES_ONLY, WRAPS, zerosAs } from "./models.js";
import { advice, EARLY_EXIT, type Note, seen } from "./notes.js";
import { sizeLimit } from "./size-limit.js";

/** A failure gets the first that fits. */
const FINDINGS: Record<string, (evidence: Evidence) => Found | Promise<Found>> = {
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

export async function findCause(evidence: Evidence): Promise<{ name: string; notes: Note[] } | undefined> {
  for (const [name, find] of Object.entries(FINDINGS)) {
    const notes = await find(evidence);
    if (notes) return { name, notes };
  }
  return undefined;
}

function exitStatus(evidence: Evidence): Found {
  return (
    failingRuns(evidence).every((trial) => solves(trial) && endedNormally(trial)) && [
      seen("It prints nothing on stderr."),
      advice(
        'It may end with no status of its own choosing, which a judge takes for a crash. In C, write "int main" and end it with "return 0".',
      ),
    ]
  );
}

/** How many fields at the start are right. */
function rightFields({ solved, rows }: Trial): number {
  let at = 0;
  const wrong = solved.findIndex((field) => !field.every((row) => row === rows[at++]?.cells));
  return wrong < 0 ? solved.length : wrong;
}

function stopsEarly(evidence: Evidence): Found {
  const stops = (trial: Trial) => {
    const solvedFields = trial.solved.slice(0, rightFields(trial));
    const isPart = solvedFields.length > 0 && solvedFields.length < trial.solved.length;
    return isCleanExit(trial.ending) && isPart && areRows(trial.rows, solvedFields.flat());
  };
  const { shown } = evidence;
  return (
    failingRuns(evidence).every(stops) && [
      seen(
        `It solves ${plural(rightFields(shown), "field")} of ${withCommas(shown.fields.length)}, and prints no more rows.`,
      ),
      advice('Its main loop may be missing, or may end too soon. It should go on until it reads "0 0".'),
      EARLY_EXIT,
    ]
  );
}

/** A field with few mines may fit several models, and one with many tells them apart. */
async function fits(model: Model, evidence: Evidence): Promise<boolean> {
  const predicts = (trial: Trial) =>
    trial.ending.by === "exit" && areRows(trial.rows, trial.fields.flatMap(model));
  return (
    !evidence.shown.hasRightRows &&
    failingRuns(evidence).every(predicts) &&
    predicts(await evidence.examiner.examine(MIXED))
  );
}

/** A model shows no more than this: the same rows may come about in another way. */
function seenAsIf(mistake: string): Note {
  return seen(`Here and on a field with many mines, its rows are just what comes out if ${mistake}.`);
}

async function noDiagonals(evidence: Evidence): Promise<Found> {
  return (
    (await fits(SIDES_ONLY, evidence)) && [
      seenAsIf("diagonal neighbours are not counted"),
      advice("It may visit only four of a square's eight neighbours."),
    ]
  );
}

/** Around a lone mine, each square shows how often one direction is counted. */
async function neighbours(evidence: Evidence): Promise<Found> {
  const { held, shown, examiner } = evidence;
  if (held.includes("one-mine") || held.length === 0 || shown.ending.by !== "exit") return false;
  const middle = examiner.settings.maxSize < 5 ? 1 : 2;
  const side = 2 * middle + 1;
  const printed = cellsOf(
    await examiner.examine([drawField(side, side, (y, x) => y === middle && x === middle)]),
  );
  const counted = (times: string) =>
    DIRECTIONS.filter(({ down, right }) => printed[middle - down]?.[middle - right] === times);
  const [never, once, twice] = [counted("0"), counted("1"), counted("2")];
  const isEachKnown = never.length + once.length + twice.length === DIRECTIONS.length;
  if (!isEachKnown || !(await fits(counting([...once, ...twice, ...twice]), evidence))) return false;
  if (never.length === DIRECTIONS.length) {
    return [
      seenAsIf("no neighbour is ever counted"),
      advice("The cause may be the test for a mine, or where a count is raised and kept."),
    ];
  }
  const say = (directions: typeof DIRECTIONS, how: string) =>
    directions.length > 0
      ? [`${how} a mine in these directions: ${directions.map(({ name }) => name).join(", ")}`]
      : [];
  return [
    seenAsIf(`a square ${[...say(never, "never counts"), ...say(twice, "counts twice")].join("; and ")}`),
    advice("One of the eight offsets, or a bound of the loops over them, may be wrong."),
  ];
}

async function edgesWrap(evidence: Evidence): Promise<Found> {
  for (const { look, mistake, cause } of WRAPS) {
    if (await fits(counting(DIRECTIONS, look), evidence)) return [seenAsIf(mistake), advice(cause)];
  }
  return false;
}

async function zerosAsDots(evidence: Evidence): Promise<Found> {
  for (const [character, name] of Object.entries({ ".": "a dot", " ": "a space" })) {
    if (!(await fits(zerosAs(character), evidence))) continue;
    return [
      seenAsIf(`each 0 is printed as ${name}`),
      advice("A square with no mine around it may keep what it started with. It should show 0."),
    ];
  }
  return false;
}

async function carriedOver(evidence: Evidence): Promise<Found> {
  // If every field is right and more rows follow, the last field counts as the wrong one.
  const firstWrong = (trial: Trial) => Math.min(rightFields(trial), trial.fields.length - 1);
  const isRightAlone = async (trial: Trial) => {
    const index = firstWrong(trial);
    const field = trial.fields[index];
    const hasWrongCounts = !trial.hasRightRows && trial.rows.length >= trial.solved.flat().length;
    return index > 0 && field !== undefined && hasWrongCounts && (await passes(evidence, [field]));
  };
  return (
    (await holdsForAll(failingRuns(evidence), isRightAlone)) && [
      seen(`Field #${firstWrong(evidence.shown) + 1} is wrong here, but right as an input of its own.`),
      advice(
        "Something may be left from an earlier field: an array, a string or a counter that does not start afresh.",
      ),
      advice("It may read squares outside the field, where an earlier one has left its mines."),
    ]
  );
}

async function notSquare(evidence: Evidence): Promise<Found> {
  const failing = failingRuns(evidence).map(({ fields }) => fields);
  const sidesDiffer = failing.every((fields) => fields.some((rows) => shapeOf(rows) !== "square"));
  if (evidence.held.includes("shapes") || !sidesDiffer) return false;
  // If the failing fields pass once they are made square, neither their size nor their mines are the cause.
  const squares = [...failing.map((fields) => fields.map((rows) => padToSquare(rows))), MIXED];
  // A single row or column may fail for being thin, so a field with two of each must fail too.
  const isOblong = evidence.shown.fields.some((rows) => shapeOf(rows) === "oblong");
  return (
    (await holdsForAll(squares, (fields) => passes(evidence, fields))) &&
    (isOblong ||
      !(await passes(evidence, [scatter(2, 3)])) ||
      !(await passes(evidence, [scatter(3, 2)]))) && [
      seen(
        "It fails here, where the sides differ, but passes once safe squares are added to make them equal.",
      ),
      advice("Somewhere, the number of rows may stand for the number of columns, or the other way round."),
    ]
  );
}
