// The findings on how a solution reads: too far ahead, or in another form than the kata's.
import { linesOfField, TERMINATOR } from "../../../../minesweeper/generate.js";
import { type Rows, widthOf } from "../../../../minesweeper/rule.js";
import type { Change } from "../../judge/examiner.js";
import type { RuleName } from "../../judge/rules.js";
import { solves, type Trial } from "../../judge/trial.js";
import { inputText, MIXED } from "../../run/fields.js";
import { type Evidence, type Found, failingRuns, holdsForAll } from "./evidence.js";
import { advice, seen } from "./notes.js";

/** A solution that holds these rules has shown that it can read its input. */
const RULES_OF_READING: RuleName[] = ["no-mines", "one-mine", "several-fields"];
/** More lines than this would take too long to send one at a time. */
const MOST_SLOW_LINES = 40;

/** The input with each field written in this way. */
function withEachField(write: (rows: Rows) => string): Change {
  return (fields) => ({ input: `${[...fields.map(write), TERMINATOR].join("\n")}\n` });
}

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
    change: withEachField((rows) => linesOfField(rows).join("")),
    form: "no line end comes before a cell",
    cause: LINE_END_AS_CELL,
  },
  {
    change: withEachField((rows) => `${rows.length} ${widthOf(rows)}\n${rows.join("")}`),
    form: "no line end comes between the rows",
    cause: LINE_END_AS_CELL,
  },
  {
    change: withEachField((rows) => `${rows.length} ${widthOf(rows)}${rows.join("\n")}`),
    form: "no line end comes after the dimensions",
    cause:
      'It may take that line end for the first row, as fgets does after scanf("%d %d"), and getline after cin >>.',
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
  if (!(await helps(slowly, timeoutMs, evidence))) return false;
  return [
    seen("It gets the rows right when the lines arrive slowly, as when typed, but not from a file."),
    advice(
      "A reader may take in more than one line, and the rest may be lost with it. Make one Scanner or " +
        "BufferedReader, and use it for all the input.",
    ),
  ];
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

/**
 * A solution that hangs would take a whole timeout for each experiment. So after a hang, each gets only its `share` of
 * one: half goes to the slow lines, and the other half to all the forms together.
 */
function timeAllowed({ shown, examiner }: Evidence, share: number): number {
  return examiner.settings.timeoutMs * (shown.ending.by === "time-limit" ? share : 1);
}

/** True if each failing input passes with this change, and the one that is shown still fails without it. */
async function helps(change: Change, timeoutMs: number, evidence: Evidence): Promise<boolean> {
  const { examiner, shown } = evidence;
  const passesChanged = async ({ fields }: Trial) => solves(await examiner.experiment(fields, change));
  if (!(await holdsForAll(failingRuns(evidence), passesChanged))) return false;
  // A command such as `go run` may have failed only because it was still compiling. It would now pass unchanged too.
  return !solves(await examiner.experiment(shown.fields, () => ({ timeoutMs })));
}
