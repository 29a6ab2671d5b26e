// The findings on how a solution reads: too far ahead, in another form, or not from stdin at all.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { edgeCases, linesOfField, TERMINATOR } from "../../../../minesweeper/generate.js";
import { MINE, type Rows, SAFE, widthOf } from "../../../../minesweeper/rule.js";
import { isCleanExit } from "../../../verdict.js";
import type { Change } from "../../judge/examiner.js";
import type { RuleName } from "../../judge/rules.js";
import { cellsOf, solves, type Trial } from "../../judge/trial.js";
import { allRowsIn } from "../../read/rows.js";
import { inputText, MIXED, SAMPLE } from "../../run/fields.js";
import { type Evidence, type Found, failingRuns, holdsForAll } from "./evidence.js";
import { advice, NEVER_PRINTS, NEVER_READS, OWN_FIELDS, OWN_FILES, seen } from "./notes.js";

/** A solution that holds these rules has shown that it can read its input. */
const RULES_OF_READING: RuleName[] = ["no-mines", "one-mine", "several-fields"];
const MOST_SLOW_LINES = 40;

const joined = (writeField: (rows: Rows) => string): Change => {
  return (fields) => ({ input: [...fields.map(writeField), TERMINATOR, ""].join("\n") });
};
const LINE_END_AS_CELL = 'It may take a line end for a cell, as scanf("%c") and getchar() do.';

/** Each form of input, and what may be the cause if it helps. */
const FORMS: { change: Change; form: string; cause: string }[] = [
  {
    change: (fields) => ({ input: inputText(fields).replaceAll("\n", "\r\n") }),
    form: "the lines end in CRLF, as on Windows",
    cause:
      "It may count on the CR, or read one character past the end of a row. A judge's lines end in LF alone.",
  },
  {
    change: joined((rows) => linesOfField(rows).join("")),
    form: "no line end comes before a cell",
    cause: LINE_END_AS_CELL,
  },
  {
    change: joined((rows) => `${rows.length} ${widthOf(rows)}\n${rows.join("")}`),
    form: "no line end comes between the rows",
    cause: LINE_END_AS_CELL,
  },
  {
    change: (fields) => ({ input: `${fields.length}\n${inputText(fields)}` }),
    form: "the number of fields comes first",
    cause: 'It may expect such a line. The kata has none: fields follow until "0 0".',
  },
  {
    change: () => ({ namesInput: true }),
    form: "the path of the input is its last argument",
    cause: "It may read only a file that it is given. A judge gives the input on stdin.",
  },
];

export async function readsAhead(evidence: Evidence): Promise<Found> {
  const { first, shown } = evidence;
  if (!mayMisread(evidence) || first.input.split("\n").length > MOST_SLOW_LINES) return false;
  const timeoutMs = timeAllowed(evidence, 1 / 2);
  // The second line must not arrive before the solution has started and read the first.
  const startMs = Math.min(400 + 2 * shown.ms, timeoutMs / 2);
  const slowly: Change = (fields) => {
    const gapMs = Math.min(80, timeoutMs / 4 / inputText(fields).split("\n").length);
    return { timeoutMs, pace: { startMs, gapMs } };
  };
  return (
    (await helps(slowly, timeoutMs, evidence)) && [
      seen("It gets the rows right when the lines arrive slowly, as when typed, but not from a file."),
      advice(
        "A reader may take in more than one line, and the rest may be lost with it. Make one Scanner or " +
          "BufferedReader, and use it for all the input.",
      ),
    ]
  );
}

export async function inputForm(evidence: Evidence): Promise<Found> {
  if (!mayMisread(evidence)) return false;
  const timeoutMs = timeAllowed(evidence, 1 / 2 / FORMS.length);
  for (const { change, form, cause } of FORMS) {
    const inTime: Change = (fields) => ({ ...change(fields), timeoutMs });
    if (!(await helps(inTime, timeoutMs, evidence))) continue;
    // A field of zeros can be right by luck, so one with mines must pass too.
    if (solves(await evidence.examiner.experiment(MIXED, inTime))) {
      return [seen(`It gets the rows right when ${form}.`), advice(cause)];
    }
  }
  return false;
}

/** True if a rule of reading is broken. If `--max-size` has left one out, the fault shows at `any-field` instead. */
function mayMisread({ rule, held, shown }: Evidence): boolean {
  if (shown.hasRightRows) return false;
  if (rule.name === "any-field") return !RULES_OF_READING.every((name) => held.includes(name));
  return RULES_OF_READING.includes(rule.name);
}

/** After a hang, all these experiments share one timeout, so that the report comes soon. */
function timeAllowed({ shown, examiner }: Evidence, share: number): number {
  return examiner.settings.timeoutMs * (shown.ending.by === "time-limit" ? share : 1);
}

/** A command such as `go run` may have failed only because it was still compiling. So it must fail unchanged once more. */
async function helps(change: Change, timeoutMs: number, evidence: Evidence): Promise<boolean> {
  const { examiner, shown } = evidence;
  return (
    (await holdsForAll(failingRuns(evidence), async ({ fields }) =>
      solves(await examiner.experiment(fields, change)),
    )) && !solves(await examiner.experiment(shown.fields, () => ({ timeoutMs })))
  );
}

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
  return linesOfCells(one) !== "" && linesOfCells(one) === linesOfCells(other);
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
