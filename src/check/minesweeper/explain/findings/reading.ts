// The experiments that give the same fields in another way, to show a fault in how a solution reads.
import { linesOfField, TERMINATOR } from "../../../../minesweeper/generate.js";
import type { Rows } from "../../../../minesweeper/rule.js";
import { type Fields, inputText, MIXED } from "../../read/fields.js";
import { solves } from "../../read/trial.js";
import type { Task } from "../../run/solution.js";
import { type Evidence, failingRuns, holdsForAll, type Sentence } from "./evidence.js";

/** A solution for which these hold can read. */
const RULES_OF_READING = ["no-mines", "one-mine", "several-fields"];
const MOST_SLOW_LINES = 40;

type Change = (fields: Fields) => Partial<Task>;

const joined = (writeField: (rows: Rows) => string): Change => {
  return (fields) => ({ input: [...fields.map(writeField), TERMINATOR, ""].join("\n") });
};
const LINE_END_AS_CELL =
  'It seems to take a line end for a cell, as scanf("%c") and getchar() do: skip line ends.';

/** Each form of input, and what to say if it helps. */
const FORMS: [Change, string][] = [
  [
    (fields) => ({ input: inputText(fields).replaceAll("\n", "\r\n") }),
    "the lines end in CRLF, as on Windows; a judge's end in LF alone. Either it counts on the CR, or it looks one " +
      "character past the end of a row.",
  ],
  [joined((rows) => linesOfField(rows).join("")), `no line end comes before a cell. ${LINE_END_AS_CELL}`],
  [
    joined((rows) =>
      linesOfField(rows)
        .join("\n")
        .replace(/(?<=[*.])\n/g, ""),
    ),
    `no line end comes between the rows. ${LINE_END_AS_CELL}`,
  ],
  [
    (fields) => ({ input: `${fields.length}\n${inputText(fields)}` }),
    'the number of fields comes first. The kata has no such line: read fields until "0 0".',
  ],
  [
    () => ({ namesInput: true }),
    "the path of the input is its last argument. A judge gives the input on stdin, so read that.",
  ],
];

export async function readsAhead(evidence: Evidence): Promise<Sentence> {
  const { first, shown } = evidence;
  if (!mayMisread(evidence) || first.input.split("\n").length > MOST_SLOW_LINES) return false;
  const timeoutMs = timeAllowed(evidence, 1 / 2);
  // The second line must not arrive before the solution has started and read the first.
  const startMs = Math.min(400 + 2 * shown.ms, timeoutMs / 2);
  const slowly: Change = (fields) => {
    const laterLines = inputText(fields).split("\n").length - 3;
    const gapMs = Math.min(80, timeoutMs / 4 / Math.max(laterLines, 1));
    return { timeoutMs, pausesMs: [0, startMs, ...Array<number>(Math.max(laterLines, 0)).fill(gapMs)] };
  };
  return (
    (await helps(slowly, timeoutMs, evidence)) &&
    "It gets the rows right when the lines arrive slowly, as when typed, but not from a file. A reader takes in more " +
      "than one line, and the rest is lost with it: make one Scanner or BufferedReader, and use it for all the input."
  );
}

export async function inputForm(evidence: Evidence): Promise<Sentence> {
  if (!mayMisread(evidence)) return false;
  const timeoutMs = timeAllowed(evidence, 1 / 2 / FORMS.length);
  for (const [form, sentence] of FORMS) {
    const change: Change = (fields) => ({ ...form(fields), timeoutMs });
    if (!(await helps(change, timeoutMs, evidence))) continue;
    // Zeros can be right by luck.
    if (solves(await evidence.examiner.examine(MIXED, change)))
      return `It gets the rows right when ${sentence}`;
  }
  return false;
}

/** True if a rule of reading is the broken one, or was left out on the way to the last rule. */
function mayMisread({ rule, held }: Evidence): boolean {
  if (rule === "any-field") return !RULES_OF_READING.every((name) => held.includes(name));
  return RULES_OF_READING.includes(rule);
}

/** After a hang, all these experiments share one timeout, so that the report comes soon. */
function timeAllowed({ shown, examiner }: Evidence, share: number): number {
  return examiner.conditions.timeoutMs * (shown.ending.by === "time-limit" ? share : 1);
}

/** A program that was only building itself passes by now without the change too, so that is tried last. */
async function helps(change: Change, timeoutMs: number, evidence: Evidence): Promise<boolean> {
  const { examiner, shown } = evidence;
  return (
    (await holdsForAll(failingRuns(evidence), async ({ fields }) =>
      solves(await examiner.examine(fields, change)),
    )) && !solves(await examiner.examine(shown.fields, () => ({ timeoutMs })))
  );
}
