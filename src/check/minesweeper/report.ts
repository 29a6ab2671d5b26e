import { writeFileSync } from "node:fs";
import { annotate } from "../../minesweeper/rule.js";
import type { Paint } from "../../text/page.js";
import { plural, quote, showFileName } from "../../text/wording.js";
import { describeEnding, FLOOD_IN_JSON, type Report, startAndEnd, wrap } from "../report.js";
import { isCleanExit, VERDICTS } from "../verdict.js";
import type { Failure, Outcome } from "./check.js";
import { compare } from "./comparison.js";
import { inputText } from "./inputs.js";
import { isSevere, type Trial } from "./judge.js";

const INTRODUCTIONS: Record<Failure["shrinking"], string> = {
  complete: "The smallest input that shows it:",
  "cut-short": "The smallest input found in the time allowed:",
  unrepeatable: "The input that showed it:",
};

/** The findings that the older key `mistake` knows by name. */
const MISTAKES_IN_ROWS = ["no-diagonals", "edges-wrap", "zeros-as-dots", "carried-over"];
const MISTAKES_IN_LAYOUT = ["field-numbers", "blank-after-last", "no-blank-between"];

const LONGEST_LOOP = 16;

export function reportOn(outcome: Outcome, isLoose: boolean, paint: Paint): Report {
  const { seed, runs, failure } = outcome;
  const nothing = { input: null, expected: null, actual: null, mistake: null, findings: [] };
  const event = { type: "verdict", verdict: failure?.trial.verdict ?? "accepted", seed, runs, ...nothing };
  if (!failure) {
    const summary = `The output was right for all ${runs} inputs (seed ${seed}).`;
    return {
      verdict: "accepted",
      summary,
      blocks: [],
      events: [{ ...event, message: `Accepted. ${summary}` }],
    };
  }

  const { trial, shrinking } = failure;
  const { verdict, expected, output } = trial;
  const reasons = reasonsFor(failure, outcome);
  const quoted = [
    titled("It repeats these lines without end:", loopIn(trial)),
    titled("Its stderr:", trial.stderr),
  ];
  const { columns, notes } = compare(trial, isLoose, paint);
  const details = {
    input: inputText(trial.input),
    expected,
    actual: verdict === "output-limit" ? output.slice(0, FLOOD_IN_JSON) : output,
    mistake: mistakeOf(failure),
    findings: namesOf(failure),
    message: `${VERDICTS[verdict]}. ${[...reasons, ...quoted.flat()].join("\n")}`.trimEnd(),
  };
  const why = reasons.flatMap((reason) => wrap(reason, reasons.length > 1 ? "- " : ""));
  const blocks = [columns, notes.flatMap((note) => wrap(note)), why, ...quoted];
  return { verdict, summary: INTRODUCTIONS[shrinking], blocks, events: [{ ...event, ...details }] };
}

export function saveInput({ failure }: Outcome, file: string): void {
  try {
    if (failure) writeFileSync(file, inputText(failure.trial.input));
  } catch (cause) {
    throw new Error(`cannot write ${showFileName(file)}`, { cause });
  }
}

function reasonsFor(
  { trial, shrinking, cause, layout }: Failure,
  { runs, isLooselyRight }: Outcome,
): string[] {
  const ending = isCleanExit(trial.ending) ? [] : [describeEnding(trial.ending)];
  if (shrinking === "unrepeatable") {
    return [...ending, "It fails only sometimes: a second run on the same input gave another verdict."];
  }
  const isLooseEnough =
    isLooselyRight && !isSevere(trial) && layout.some(({ name }) => name === "extra-text");
  return [
    ...(isSevere(trial) ? [] : [`The rows are right on all ${plural(runs, "input")}.`]),
    ...ending,
    ...(cause ? [cause.sentence] : describeWrongRows(trial)),
    ...layout.map(({ sentence }) => sentence),
    ...(isLooseEnough
      ? ["A judge allows no such text. If your assignment does, --loose-output accepts this solution."]
      : []),
  ];
}

/** With no cause found, the faults of the layout must not pass for the whole story. */
function describeWrongRows({ input, rows, ending, hasRightRows }: Trial): string[] {
  if (hasRightRows || !isCleanExit(ending)) return [];
  const wanted = input.flatMap(annotate);
  if (rows.length !== wanted.length)
    return [`It must print ${plural(wanted.length, "row")} of cells, but prints ${rows.length}.`];
  const index = rows.findIndex(({ cells }, at) => cells !== wanted[at]);
  return [
    `A row that must be ${quote(String(wanted[index]))} is printed as ${quote(String(rows[index]?.cells))}.`,
  ];
}

function namesOf({ cause, layout }: Failure): string[] {
  return [...(cause ? [cause] : []), ...layout].map(({ name }) => name);
}

function mistakeOf(failure: Failure): string | null {
  const [first, second] = namesOf(failure);
  if (first === undefined) return null;
  if (MISTAKES_IN_ROWS.includes(first)) return first;
  if (isSevere(failure.trial) || !isCleanExit(failure.trial.ending)) return null;
  return MISTAKES_IN_LAYOUT.includes(first) && !second ? first : "layout";
}

function titled(title: string, text: string): string[] {
  const lines = startAndEnd(text);
  return lines.length > 0 ? [title, ...lines] : [];
}

/** The last lines of endless output, if they are the same as those before them but for a number that counts up. */
function loopIn({ ending, actual, expected }: Trial): string {
  if (ending.by === "exit" || actual.length <= expected.length) return "";
  const all = actual.slice(-20_000).split("\n").slice(1, -1);
  if (all.length === 0) return actual.slice(-70);
  const lines = all.filter((line) => line.trim() !== "").slice(-3 * LONGEST_LOOP);
  const shapes = lines.map((line) => line.replace(/\d+/g, "0"));
  for (let length = 1; 3 * length <= lines.length; length++) {
    const repeats = shapes.every((shape, index) => index < length || shape === shapes[index - length]);
    if (repeats) return lines.slice(-length).join("\n");
  }
  return "";
}
