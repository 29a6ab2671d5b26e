// The finding for a solution that takes no notice of its stdin, most often because it has files of its own.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { edgeCases } from "../../../../minesweeper/generate.js";
import { MINE, SAFE } from "../../../../minesweeper/rule.js";
import { isCleanExit } from "../../../verdict.js";
import { cellsOf, type Trial } from "../../judge/trial.js";
import { SAMPLE } from "../../run/fields.js";
import { type Evidence, type Found, failingRuns, holdsForAll } from "./evidence.js";
import { NEVER_READS, OWN_FILES, seen } from "./notes.js";

const MISSING_FILE =
  /no such file|file ?not ?found|NoSuchFile|cannot find the (file|path)|(n't|not|unable to|failed to|error) open(ing)? .*file/i;

export async function noOutput(evidence: Evidence): Promise<Found> {
  const { first, examiner, command } = evidence;
  if (failingRuns(evidence).every((trial) => diesOfMissingFile(trial, command))) {
    return [seen("It ends with a message about a missing file, which the command does not name."), OWN_FILES];
  }
  const hasSameRows = (trial: Trial) =>
    isCleanExit(trial.ending) && cellsOf(trial).join() === cellsOf(first).join();
  if (!failingRuns(evidence).every(hasSameRows)) return false;

  const swap = (cell: string) => (cell === MINE ? SAFE : MINE);
  const inverse = first.fields.map((rows) => rows.map((row) => [...row].map(swap).join("")));
  return (
    (await examiner.examine(inverse)).actual === first.actual &&
    (await holdsForAll([SAMPLE, edgeCases()], async (fields) =>
      hasSameRows(await examiner.examine(fields)),
    )) && [
      seen(
        `Here and on other inputs, large and small, it prints ${first.rows.length > 0 ? "the same" : "no"} rows.`,
      ),
      NEVER_READS,
    ]
  );
}

/** If the command names the file, as in `python3 typo.py`, the command is what is wrong. */
function diesOfMissingFile({ ending, stderr, actual, rows }: Trial, [, ...args]: readonly string[]): boolean {
  const complaint = `${stderr}\n${actual}`.split("\n").find((line) => MISSING_FILE.test(line));
  if (isCleanExit(ending) || rows.length > 0 || !complaint || complaint.includes("shared lib")) return false;

  // An argument is a path, or a script that holds some.
  const paths = args.flatMap((arg) => namesIn(arg).filter((word) => word === arg || /[./]/.test(word)));
  const missing = paths.filter((path) => !existsSync(path)).map((path) => basename(path));
  return !namesIn(complaint).some((word) => missing.includes(basename(word)));
}

function namesIn(text: string): string[] {
  return text.split(/[\s'"`:(),;<>]+/).filter((word) => /\w/.test(word));
}
