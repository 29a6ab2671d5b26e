// The findings on how a solution counts. Each has a model of the mistake, which must print what the solution printed.
import { drawField } from "../../../../minesweeper/generate.js";
import { cellsOf, type Trial } from "../../judge/trial.js";
import { areRows } from "../../read/rows.js";
import { MIXED } from "../../run/fields.js";
import { type Evidence, type Found, failingRuns } from "./evidence.js";
import { counting, DIRECTIONS, type Model, SIDES_ONLY, WRAPS, zerosAs } from "./models.js";
import { advice, type Note, seen } from "./notes.js";

/**
 * A field with few mines may fit several models. So the solution is also run on one with many, which tells them
 * apart.
 */
async function fits(model: Model, evidence: Evidence): Promise<boolean> {
  const predicts = (trial: Trial) =>
    trial.ending.by === "exit" && areRows(trial.rows, trial.fields.flatMap(model));
  return (
    !evidence.shown.hasRightRows &&
    failingRuns(evidence).every(predicts) &&
    predicts(await evidence.examiner.examine(MIXED))
  );
}

/** The sentence claims no more than the model shows, since the same rows may come about in another way. */
function seenAsIf(mistake: string): Note {
  return seen(`Here and on a field with many mines, its rows are just what comes out if ${mistake}.`);
}

export async function noDiagonals(evidence: Evidence): Promise<Found> {
  if (!(await fits(SIDES_ONLY, evidence))) return false;
  return [
    seenAsIf("diagonal neighbours are not counted"),
    advice("It may visit only four of a square's eight neighbours."),
  ];
}

export async function neighbours(evidence: Evidence): Promise<Found> {
  const { held, shown } = evidence;
  // Such a mistake cannot show before the rule `one-mine`, and cannot get past it.
  if (held.length === 0 || held.includes("one-mine") || shown.ending.by !== "exit") return false;
  const { never, once, twice } = await directionsByCount(evidence);
  if (never.length + once.length + twice.length < DIRECTIONS.length) return false;
  if (!(await fits(counting([...once, ...twice, ...twice]), evidence))) return false;

  if (never.length === DIRECTIONS.length) {
    return [
      seenAsIf("no neighbour is ever counted"),
      advice("The cause may be the test for a mine, or where a count is raised and kept."),
    ];
  }
  const mistakes: string[] = [];
  if (never.length > 0) mistakes.push(`never counts a mine in these directions: ${namesOf(never)}`);
  if (twice.length > 0) mistakes.push(`counts twice a mine in these directions: ${namesOf(twice)}`);
  return [
    seenAsIf(`a square ${mistakes.join("; and ")}`),
    advice("One of the eight offsets, or a bound of the loops over them, may be wrong."),
  ];
}

/**
 * Around a lone mine, each square shows how often one direction is counted. If the square below the mine is 0, a mine
 * above is never counted.
 */
async function directionsByCount({ examiner }: Evidence) {
  const middle = examiner.settings.maxSize < 5 ? 1 : 2;
  const side = 2 * middle + 1;
  const field = drawField(side, side, (y, x) => y === middle && x === middle);
  const printed = cellsOf(await examiner.examine([field]));
  const counted = (times: string) =>
    DIRECTIONS.filter(({ down, right }) => printed[middle - down]?.[middle - right] === times);
  return { never: counted("0"), once: counted("1"), twice: counted("2") };
}

function namesOf(directions: typeof DIRECTIONS): string {
  return directions.map(({ name }) => name).join(", ");
}

export async function edgesWrap(evidence: Evidence): Promise<Found> {
  for (const { look, mistake, cause } of WRAPS) {
    if (await fits(counting(DIRECTIONS, look), evidence)) return [seenAsIf(mistake), advice(cause)];
  }
  return false;
}

export async function zerosAsDots(evidence: Evidence): Promise<Found> {
  for (const [character, name] of Object.entries({ ".": "a dot", " ": "a space" })) {
    if (!(await fits(zerosAs(character), evidence))) continue;
    return [
      seenAsIf(`each 0 is printed as ${name}`),
      advice("A square with no mine around it may keep what it started with. It should show 0."),
    ];
  }
  return false;
}
