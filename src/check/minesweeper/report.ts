import type { Page } from "../../text/page.js";
import { escapeControls, plural } from "../../text/wording.js";
import { showWord } from "../report.js";
import type { Failure, Outcome } from "./check.js";
import { compare } from "./comparison.js";
import { inputText } from "./inputs.js";
import { MISTAKES } from "./mistakes.js";
import type { Trial, Verdict } from "./verdict.js";

const TITLES: Record<Verdict, string> = {
  accepted: "Accepted",
  "presentation-error": "Presentation error",
  "wrong-answer": "Wrong answer",
  "runtime-error": "Runtime error",
  "time-limit": "Time limit exceeded",
  "output-limit": "Output limit exceeded",
};

const INTRODUCTIONS: Record<Failure["shrinking"], string> = {
  complete: "The smallest input that shows it:",
  "cut-short": "The smallest input found in the time allowed:",
  unrepeatable: "The input that showed it:",
};

const STDERR_LINES = 20;
const FLOOD_IN_JSON = 4096;
const LINE_OF_WORDS = /(.{1,79})(?: |$)/g;
const PIECE_OF_STDERR = /.{1,76}(?= |$)|.{1,76}/gu;

function describeSuccess({ runs, seed }: Outcome): string {
  return `The output was right for all ${runs} inputs (seed ${seed}).`;
}

function describeEnding({ ending }: Trial): string[] {
  if (ending.by === "output-limit") return ["It printed far more than the right output, and was stopped."];
  if (ending.by === "time-limit") {
    return [`It, or a process that it started, was still running after ${plural(ending.seconds, "second")}.`];
  }
  if (ending.signal) return [`It was ended by the signal ${ending.signal}.`];
  return ending.status === 0 ? [] : [`It exited with status ${ending.status}.`];
}

function describeFailure({ trial, shrinking, mistake }: Failure): string[] {
  const findings = describeEnding(trial);
  if (shrinking === "unrepeatable")
    findings.push("It fails only sometimes: a second run on the same input gave another verdict.");
  if (mistake) findings.push(MISTAKES[mistake]);
  return findings;
}

/** Only a crash is explained by stderr; otherwise it holds prompts and debugging. */
function endOfStderr({ verdict, stderr }: Trial): string[] {
  if (verdict !== "runtime-error") return [];
  const pieces = stderr
    .split(/\r?\n/)
    .flatMap((line) => escapeControls(line.replaceAll("\t", "    ")).match(PIECE_OF_STDERR) ?? []);
  return pieces.length === 0
    ? []
    : ["The end of its stderr:", ...pieces.slice(-STDERR_LINES).map((piece) => `  ${piece}`)];
}

export function printReport(outcome: Outcome, options: string[], page: Page): void {
  const { failure } = outcome;
  if (!failure) {
    page.writeLine(`${page.paint("green", TITLES.accepted)}. ${describeSuccess(outcome)}`);
    return;
  }
  const { trial, shrinking } = failure;
  const { lines, notes } = compare(trial, page.paint);
  page.writeLine(`${page.paint("red", TITLES[trial.verdict])}. ${INTRODUCTIONS[shrinking]}\n`);
  page.writeLine(`${lines.join("\n")}\n`);

  for (const note of [...notes, ...describeFailure(failure)]) page.write(note.replace(LINE_OF_WORDS, "$1\n"));
  for (const line of endOfStderr(trial)) page.writeLine(line);
  page.writeLine(`Repeat with: kata minesweeper check ${options.map(showWord).join(" ")}`);
}

export function verdictToJson(outcome: Outcome): object {
  const { seed, runs, failure } = outcome;
  const trial = failure?.trial;
  const verdict = trial?.verdict ?? "accepted";
  const findings = failure
    ? [...describeFailure(failure), ...endOfStderr(failure.trial)]
    : [describeSuccess(outcome)];
  return {
    type: "verdict",
    verdict,
    seed,
    runs,
    input: trial ? inputText(trial.input) : null,
    expected: trial?.expected ?? null,
    actual: trial?.stdout.slice(0, verdict === "output-limit" ? FLOOD_IN_JSON : undefined) ?? null,
    mistake: failure?.mistake ?? null,
    message: `${TITLES[verdict]}. ${findings.join("\n")}`.trimEnd(),
  };
}
