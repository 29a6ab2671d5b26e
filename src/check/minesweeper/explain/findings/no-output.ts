// The finding on a solution that seems not to use stdin and stdout at all.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { edgeCases } from "../../../../minesweeper/generate.js";
import { MINE, SAFE } from "../../../../minesweeper/rule.js";
import { isCleanExit } from "../../../verdict.js";
import { cellsOf, type Trial } from "../../judge/trial.js";
import { allRowsIn } from "../../read/rows.js";
import { SAMPLE } from "../../run/fields.js";
import { type Evidence, type Found, failingRuns, holdsForAll } from "./evidence.js";
import { NEVER_PRINTS, NEVER_READS, OWN_FIELDS, OWN_FILES, seen } from "./notes.js";

const MISSING_FILE =
  /no such file|file ?not ?found|NoSuchFile|cannot find the (file|path)|(n't|not|unable to|failed to|error) open(ing)? .*file/i;

export async function noOutput(evidence: Evidence): Promise<Found> {
  const { first, command } = evidence;
  if (failingRuns(evidence).every((trial) => diesOfMissingFile(trial, command))) {
    return [seen("It ends with a message about a missing file, which the command does not name."), OWN_FILES];
  }
  if (!(await ignoresInput(evidence))) return false;
  const elsewhere = "Here and on other inputs, large and small,";
  if (first.rows.length > 0) return [seen(`${elsewhere} it prints the same rows.`), OWN_FIELDS];
  return [seen(`${elsewhere} it prints no rows.`), NEVER_READS, NEVER_PRINTS];
}

/** True if neither the mines nor the sizes of the fields change the rows that it prints. */
async function ignoresInput(evidence: Evidence): Promise<boolean> {
  const { first, examiner } = evidence;
  const isLikeFirst = (trial: Trial) => isCleanExit(trial.ending) && haveSameRows(trial, first);
  if (!failingRuns(evidence).every(isLikeFirst)) return false;

  const swap = (cell: string) => (cell === MINE ? SAFE : MINE);
  const inverse = first.fields.map((rows) => rows.map((row) => [...row].map(swap).join("")));
  if ((await examiner.examine(inverse)).actual !== first.actual) return false;
  return holdsForAll([SAMPLE, edgeCases()], async (fields) => isLikeFirst(await examiner.examine(fields)));
}

/**
 * Which lines are taken for rows depends on the input: under a heading, a field of 1×1 takes only the first of
 * four lines. So the same output can give other rows on another input, and all its lines of cells are compared too.
 */
function haveSameRows(one: Trial, other: Trial): boolean {
  const linesOfCells = ({ pieces }: Trial) => cellsOf({ rows: allRowsIn(pieces) }).join();
  if (cellsOf(one).join() === cellsOf(other).join()) return true;
  const lines = linesOfCells(one);
  return lines !== "" && lines === linesOfCells(other);
}

/** If the command names the file, as in `python3 typo.py`, the command is what is wrong. */
function diesOfMissingFile({ ending, stderr, actual, rows }: Trial, [, ...args]: readonly string[]): boolean {
  const complaint = `${stderr}\n${actual}`.split("\n").find((line) => MISSING_FILE.test(line));
  if (isCleanExit(ending) || rows.length > 0 || !complaint) return false;
  // The system says "error while loading shared libraries: … No such file" of a program that it cannot start.
  if (complaint.includes("shared lib")) return false;

  // An argument may be a path itself, or hold some, as in `sh -c "cat ./in.txt"`.
  const paths = args.flatMap((arg) => namesIn(arg).filter((word) => word === arg || /[./]/.test(word)));
  const missing = paths.filter((path) => !existsSync(path)).map((path) => basename(path));
  return !namesIn(complaint).some((word) => missing.includes(basename(word)));
}

function namesIn(text: string): string[] {
  return text.split(/[\s'"`:(),;<>]+/).filter((word) => /\w/.test(word));
}
