// Why a solution fails. A finding is never a guess: a model prints what the solution printed, or more runs show it.
// To add one, write a function that returns its notes, and give it a line in FINDINGS.
import { plural, withCommas } from "../../../../text/wording.js";
import { isCleanExit } from "../../../verdict.js";
import { shapeOf } from "../../judge/rules.js";
import { endedNormally, solves, type Trial } from "../../judge/trial.js";
import { areRows } from "../../read/rows.js";
import { type Fields, MIXED, padToSquare } from "../../run/fields.js";
import { type Evidence, type Found, failingRuns, holdsForAll, passes, scatter } from "./evidence.js";
import { edgesWrap, neighbours, noDiagonals, zerosAsDots } from "./miscounting.js";
import { inputForm, readsAhead } from "./misreading.js";
import { noOutput } from "./no-output.js";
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
  if (!failingRuns(evidence).every((trial) => solves(trial) && endedNormally(trial))) return false;
  return [
    seen("It prints nothing on stderr."),
    advice(
      "It may call exit with a status other than 0, or return one from main. A judge takes that for a crash.",
    ),
    advice('In C, "void main" may leave the status to chance. Write "int main", and end it with "return 0".'),
  ];
}

/** How many fields at the start are right. */
function rightFields({ solved, rows }: Trial): number {
  let rowsBefore = 0;
  for (const [index, field] of solved.entries()) {
    if (!areRows(rows.slice(rowsBefore, rowsBefore + field.length), field)) return index;
    rowsBefore += field.length;
  }
  return solved.length;
}

function stopsEarly(evidence: Evidence): Found {
  const stops = (trial: Trial) => {
    const solvedFields = trial.solved.slice(0, rightFields(trial));
    const isPart = solvedFields.length > 0 && solvedFields.length < trial.solved.length;
    return isCleanExit(trial.ending) && isPart && areRows(trial.rows, solvedFields.flat());
  };
  if (!failingRuns(evidence).every(stops)) return false;
  const { shown } = evidence;
  const solved = plural(rightFields(shown), "field");
  return [
    seen(`It solves ${solved} of ${withCommas(shown.fields.length)}, and prints no more rows.`),
    advice('Its main loop may be missing, or may end too soon. It should go on until it reads "0 0".'),
    EARLY_EXIT,
  ];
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
  if (!(await holdsForAll(failingRuns(evidence), isRightAlone))) return false;
  return [
    seen(`Field #${firstWrong(evidence.shown) + 1} is wrong here, but right as an input of its own.`),
    advice(
      "Something may be left from an earlier field: an array, a string or a counter that does not start afresh.",
    ),
    advice("It may read squares outside the field, where an earlier one has left its mines."),
  ];
}

async function notSquare(evidence: Evidence): Promise<Found> {
  const failing = failingRuns(evidence).map(({ fields }) => fields);
  const sidesDiffer = failing.every((fields) => fields.some((rows) => shapeOf(rows) !== "square"));
  if (evidence.held.includes("shapes") || !sidesDiffer) return false;
  // If the failing fields pass once they are made square, neither their size nor their mines are the cause.
  const squares = [...failing.map((fields) => fields.map((rows) => padToSquare(rows))), MIXED];
  const isRight = (fields: Fields) => passes(evidence, fields);
  if (!(await holdsForAll(squares, isRight))) return false;

  // A single row or column may fail for being thin. So if the input shown is such a one, 2×3 or 3×2 must fail too.
  const isOblong = evidence.shown.fields.some((rows) => shapeOf(rows) === "oblong");
  if (!isOblong && (await holdsForAll([[scatter(2, 3)], [scatter(3, 2)]], isRight))) return false;
  return [
    seen("It fails here, where the sides differ, but passes once safe squares are added to make them equal."),
    advice("Somewhere, the number of rows may stand for the number of columns, or the other way round."),
  ];
}
