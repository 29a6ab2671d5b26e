// Words the result of the check, as text and as JSON.
import type { Paint } from "../../../text/page.js";
import type { SolutionVerdictEvent } from "../../events.js";
import {
  describeTally,
  FLOOD_IN_JSON,
  listRules,
  type Report,
  startAndEnd,
  tally,
  titled,
  WHERE_TO_LOOK,
  wrap,
} from "../../report.js";
import { VERDICTS, type Verdict } from "../../verdict.js";
import type { CheckedSolution } from "../check.js";
import type { Failure, Shrinking } from "../explain/failure.js";
import { textsOf } from "../explain/findings/notes.js";
import type { Trial } from "../judge/trial.js";
import { columnsOf } from "./columns.js";

/** None says "smallest". A field of 50×1 may be as far as shrinking gets, while one of 10×1 fails in another way. */
const INTRODUCTIONS: Record<Shrinking, string> = {
  none: "This input shows it:",
  complete: "This input, cut down from a larger one, shows it:",
  "cut-short": "This input, cut down as far as time allowed, shows it:",
};

export function reportOn(checked: CheckedSolution, isLoose: boolean, paint: Paint): Report {
  const { seed, runs, rules, failure } = checked;
  const verdict = failure?.verdict ?? "accepted";
  const summary = failure
    ? `${describeTally(rules)}.`
    : `${describeTally(rules)}, on ${runs} inputs (seed ${seed}).`;
  const blocks = [
    listRules(rules, paint),
    ...(failure ? showFailure(failure, isLoose, paint) : []),
    ...listsOf(checked, (sentence) => wrap(sentence, "- ")),
  ];
  return { verdict, summary, blocks, events: [eventOf(checked, verdict, summary)] };
}

/** What was seen, where to look, and the solution's stderr. `show` gives the lines of one sentence. */
function listsOf(checked: CheckedSolution, show: (sentence: string) => string[]): string[][] {
  const notes = checked.failure?.notes ?? [];
  return [
    titled("Seen:", textsOf(notes, "seen").flatMap(show)),
    titled(WHERE_TO_LOOK, textsOf(notes, "advice").flatMap(show)),
    quoteStderr(checked),
  ];
}

function eventOf(checked: CheckedSolution, verdict: Verdict, summary: string): SolutionVerdictEvent {
  const { seed, runs, rules, failure } = checked;
  const notes = failure?.notes ?? [];
  const lists = listsOf(checked, (sentence) => [sentence]);
  return {
    type: "verdict",
    verdict,
    seed,
    runs,
    input: failure?.trial.input ?? null,
    expected: failure?.trial.expected ?? null,
    actual: failure ? outputInJson(failure.trial) : null,
    stderr: failure?.trial.stderr ?? null,
    findings: textsOf(notes, "finding"),
    message: [`${VERDICTS[verdict]}. ${summary}`, ...lists.flat()].join("\n"),
    rules: rules.map(({ name, result }) => ({ rule: name, result })),
    ...tally(rules),
    seen: textsOf(notes, "seen"),
    advice: textsOf(notes, "advice"),
  };
}

function showFailure({ rule, trial, shrinking }: Failure, isLoose: boolean, paint: Paint): string[][] {
  const { columns, legend } = columnsOf(trial, isLoose, paint);
  return [
    wrap(`The rule ${rule.name} is broken. ${INTRODUCTIONS[shrinking]}`),
    columns,
    legend.flatMap((sentence) => wrap(sentence)),
  ];
}

function outputInJson({ verdict, output }: Trial): string {
  return verdict === "output-limit" ? output.slice(0, FLOOD_IN_JSON) : output;
}

function quoteStderr({ failure, stderr }: CheckedSolution): string[] {
  const own = startAndEnd(failure?.trial.stderr ?? "");
  if (own.length > 0) return titled("Its stderr:", own);
  return titled(`Its stderr, on ${failure ? "another run" : "one of the inputs"}:`, startAndEnd(stderr));
}
