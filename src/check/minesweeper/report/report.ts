// Words the outcome of the check, as text and as JSON.
import type { Paint } from "../../../text/page.js";
import { FLOOD_IN_JSON, type Report, startAndEnd, wrap } from "../../report.js";
import { describeTally, listRules, tally } from "../../rule-list.js";
import { VERDICTS } from "../../verdict.js";
import type { Outcome } from "../check.js";
import type { Failure } from "../explain/explain.js";
import type { Trial } from "../read/trial.js";
import { compare } from "./comparison.js";

const INTRODUCTIONS: Record<Failure["shrinking"], string> = {
  none: "This input shows it:",
  complete: "A smallest input that fails in the same way:",
  "cut-short": "The smallest input found in the time allowed:",
  unrepeatable: "This input showed it:",
};

const LONGEST_LOOP = 16;

export function reportOn({ seed, runs, rules, failure }: Outcome, isLoose: boolean, paint: Paint): Report {
  const verdict = failure?.verdict ?? "accepted";
  const summary = failure
    ? `${describeTally(rules)}.`
    : `${describeTally(rules)}, on ${runs} inputs (seed ${seed}).`;
  const quoted = failure ? quotesFrom(failure.trial) : [];
  const event = {
    type: "verdict",
    verdict,
    seed,
    runs,
    input: failure?.trial.input ?? null,
    expected: failure?.trial.expected ?? null,
    actual: failure ? outputInJson(failure.trial) : null,
    findings: failure?.findings ?? [],
    message: `${VERDICTS[verdict]}. ${[...(failure?.sentences ?? [summary]), ...quoted.flat()].join("\n")}`,
    rules: rules.map(({ name, result }) => ({ rule: name, result })),
    ...tally(rules),
  };
  const blocks = [
    listRules(rules, paint),
    ...(failure ? showFailure(failure, isLoose, paint) : []),
    ...quoted,
  ];
  return { verdict, summary, blocks, events: [event] };
}

function showFailure(
  { rule, trial, shrinking, sentences }: Failure,
  isLoose: boolean,
  paint: Paint,
): string[][] {
  const { columns, notes } = compare(trial, isLoose, paint);
  return [
    wrap(`The rule ${rule.name} is broken. ${INTRODUCTIONS[shrinking]}`),
    columns,
    notes.flatMap((note) => wrap(note)),
    sentences.flatMap((sentence) => wrap(sentence, sentences.length > 1 ? "- " : "")),
  ];
}

function outputInJson({ verdict, output }: Trial): string {
  return verdict === "output-limit" ? output.slice(0, FLOOD_IN_JSON) : output;
}

function quotesFrom(trial: Trial): string[][] {
  return [titled("It repeats these lines without end:", loopIn(trial)), titled("Its stderr:", trial.stderr)];
}

function titled(title: string, text: string): string[] {
  const lines = startAndEnd(text);
  return lines.length > 0 ? [title, ...lines] : [];
}

/** The last lines of endless output, if they are the same as those before them but for a number that counts up. */
function loopIn({ ending, actual, expected }: Trial): string {
  if (ending.by === "exit" || actual.length <= expected.length) return "";
  // The first and the last of these may be cut.
  const wholeLines = actual.slice(-20_000).split("\n").slice(1, -1);
  if (wholeLines.length === 0) return ending.by === "output-limit" ? actual.slice(-70) : "";
  const lines = wholeLines.map((line) => line.trim() || "(empty line)").slice(-3 * LONGEST_LOOP);
  const shapes = lines.map((line) => line.replace(/\d+/g, "0"));
  for (let length = 1; 3 * length <= lines.length; length++) {
    const repeats = shapes.every((shape, index) => index < length || shape === shapes[index - length]);
    if (repeats && lines.length === 3 * LONGEST_LOOP) return lines.slice(-length).join("\n");
  }
  return "";
}
