// Why a solution fails. A finding is never a guess: a model prints what the solution printed, or more runs show it.
// To add one, write a function that returns its sentence, and give it a line in FINDINGS.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { drawField, edgeCases } from "../../minesweeper/generate.js";
import { annotate, type Rows } from "../../minesweeper/rule.js";
import { plural } from "../../text/wording.js";
import { isCleanExit } from "../verdict.js";
import { type Evidence, passes, scatter } from "./evidence.js";
import { type Fields, inputText, SAMPLE, widthOf } from "./inputs.js";
import { isSevere, printed, type Trial } from "./judge.js";
import type { Finding } from "./layout.js";
import { counting, DIRECTIONS, type Model, SIDES_ONLY, WRAPS, zerosAs } from "./models.js";
import { rowsIn, spacedCells } from "./rows.js";
import { sizeLimit } from "./size-limit.js";

type Sentence = string | false | undefined;

/** A failure gets the first that fits. */
const FINDINGS: Record<string, (evidence: Evidence) => Sentence | Promise<Sentence>> = {
  "exit-status": exitStatus,
  "reads-ahead": readsAhead,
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

function exitStatus({ first, shrunk }: Evidence): Sentence {
  const isQuiet = (trial: Trial) => trial.ending.by === "exit" && !trial.ending.signal && trial.stderr === "";
  return (
    [first, shrunk].every((trial) => !isSevere(trial) && isQuiet(trial)) &&
    'A judge takes any status but 0 for a crash. In C, write "int main" and end it with "return 0".'
  );
}

const MOST_SLOW_LINES = 20;

async function readsAhead(evidence: Evidence): Promise<Sentence> {
  const { input, ms } = evidence.shrunk;
  if (inputText(input).split("\n").length > MOST_SLOW_LINES) return false;
  // The second line must not arrive before the solution has started and read the first.
  const [start, gap] = [400 + Math.min(2 * ms, 2000), 80 + Math.min(ms, 200)];
  return (
    (await passes(evidence, input, (line) => [0, start][line] ?? gap)) &&
    "It is right when the lines arrive slowly, as when typed, but not from a file. A reader takes in more than " +
      "one line, and the rest is lost with it: make one Scanner or BufferedReader, and use it for all the input."
  );
}

const MISSING_FILE =
  /no such file|file ?not ?found|NoSuchFile|cannot find the (file|path)|(n't|not|unable to|failed to|error) open(ing)? .*file/i;
const FIXED_NAMES =
  "It should read stdin and print to stdout. If it has files of its own, name them with --reads and --writes.";

async function noOutput({ first, shrunk, judge, command }: Evidence): Promise<Sentence> {
  if ([first, shrunk].every((trial) => diesOfMissingFile(trial, command))) {
    return `It stops at a file that is not there. ${FIXED_NAMES}`;
  }
  const cellsOf = ({ pieces }: Trial) =>
    rowsIn(pieces, spacedCells)
      .map(({ cells }) => cells)
      .join();
  const isAlike = (trial: Trial) => isCleanExit(trial.ending) && cellsOf(trial) === cellsOf(first);
  return (
    isAlike(first) &&
    isAlike(shrunk) &&
    isAlike(await judge(SAMPLE)) &&
    isAlike(await judge(edgeCases())) &&
    `Whatever the input, it prints ${cellsOf(first) ? "the same" : "no"} rows. ${FIXED_NAMES}`
  );
}

/** If the command names the file, as in `python3 typo.py`, the command is what is wrong. */
function diesOfMissingFile({ ending, stderr, actual, rows }: Trial, [, ...args]: readonly string[]): boolean {
  const namesIn = (text: string) => text.split(/[\s'"`:(),;<>]+/).filter((word) => /\w/.test(word));
  const paths = args.flatMap((arg) => namesIn(arg).filter((word) => word === arg || /[./]/.test(word)));
  const missing = paths.filter((path) => !existsSync(path)).map((path) => basename(path));
  const line = `${stderr}\n${actual}`.split("\n").find((text) => MISSING_FILE.test(text));
  if (line === undefined || isCleanExit(ending) || rows.length > 0 || line.includes("shared lib"))
    return false;
  return !namesIn(line).some((word) => missing.includes(basename(word)));
}

/** How many fields at the start are right. */
function rightFields({ input, rows }: Trial): number {
  let row = 0;
  const wrong = input.findIndex((field) => annotate(field).some((cells) => rows[row++]?.cells !== cells));
  return wrong < 0 ? input.length : wrong;
}

function stopsEarly({ first, shrunk }: Evidence): Sentence {
  const stops = (trial: Trial) =>
    isCleanExit(trial.ending) &&
    !trial.hasRightRows &&
    printed(trial, trial.input.slice(0, rightFields(trial)).flatMap(annotate));
  const shown = [shrunk, first].find((trial) => rightFields(trial) > 0);
  return (
    stops(first) &&
    stops(shrunk) &&
    shown &&
    `It solves ${plural(rightFields(shown), "field")} of ${shown.input.length} and then stops. It must go on ` +
      'until it reads "0 0", so look at what ends its main loop.'
  );
}

/** A small input of the user's own may fit several models, and the sample tells them apart. */
async function fits(model: Model, { first, shrunk, judge }: Evidence): Promise<boolean> {
  const predicts = (trial: Trial) => printed(trial, trial.input.flatMap(model));
  return !shrunk.hasRightRows && predicts(shrunk) && predicts(first) && predicts(await judge(SAMPLE));
}

async function noDiagonals(evidence: Evidence): Promise<Sentence> {
  return (
    (await fits(SIDES_ONLY, evidence)) &&
    "Diagonal neighbours are not counted. A square has eight neighbours."
  );
}

/** Around a lone mine, each square shows how often one direction is counted. */
async function neighbours(evidence: Evidence): Promise<Sentence> {
  if (evidence.shrunk.ending.by !== "exit") return false;
  const middle = evidence.maxSize < 5 ? 1 : 2;
  const { rows } = await evidence.judge([
    drawField(2 * middle + 1, 2 * middle + 1, (y, x) => y === middle && x === middle),
  ]);
  const counted = (times: string) =>
    DIRECTIONS.filter(({ down, right }) => rows[middle - down]?.cells[middle - right] === times);
  const [never, once, twice] = [counted("0"), counted("1"), counted("2")];
  const isRead = never.length + once.length + twice.length === DIRECTIONS.length;
  if (!isRead || !(await fits(counting([...once, ...twice, ...twice]), evidence))) return false;
  const say = (directions: typeof DIRECTIONS, how: string) =>
    directions.length > 0
      ? `Seen from a square, a mine in this direction is ${how}: ${directions.map(({ name }) => name).join(", ")}. `
      : "";
  return `${say(never, "never counted")}${say(twice, "counted twice")}Check each of the eight offsets.`;
}

async function edgesWrap(evidence: Evidence): Promise<Sentence> {
  for (const [look, how] of WRAPS)
    if (await fits(counting(DIRECTIONS, look), evidence)) return `The edges wrap: ${how}`;
  return false;
}

async function zerosAsDots(evidence: Evidence): Promise<Sentence> {
  return (
    ((await fits(zerosAs("."), evidence)) || (await fits(zerosAs(" "), evidence))) &&
    "A square with no mine around it must show 0, not a dot or a space."
  );
}

async function carriedOver(evidence: Evidence): Promise<Sentence> {
  const { input, rows, hasRightRows } = evidence.shrunk;
  const index = Math.min(rightFields(evidence.shrunk), input.length - 1);
  if (hasRightRows || index < 1 || rows.length < input.flat().length) return false;
  return (
    (await passes(evidence, input.slice(index, index + 1))) &&
    `Field #${index + 1} is right alone, but wrong after the others. Something is carried over: clear your ` +
      "arrays and counters for each field."
  );
}

async function notSquare(evidence: Evidence): Promise<Sentence> {
  const oblongs = evidence.shrunk.input.filter((rows) => rows.length !== widthOf(rows));
  if (oblongs.length === 0) return false;
  // The failing fields, made square, rule out that their size or their mines are the cause.
  const squares: Fields = [
    ...[1, 2, 3, 4, 7, 9].map((side) => scatter(side, side)),
    ...oblongs.slice(0, 2).map(padToSquare),
  ];
  return (
    (await passes(evidence, squares)) &&
    !(await passes(evidence, [scatter(2, 3), scatter(3, 2), scatter(4, 9), scatter(9, 4)])) &&
    "It is right on square fields, but not where the sides differ. Look for a place where the number of rows " +
      "stands for the number of columns, or the other way round."
  );
}

function padToSquare(rows: Rows): Rows {
  const side = Math.max(rows.length, widthOf(rows));
  return drawField(side, side, (y, x) => rows[y]?.[x] === "*");
}
