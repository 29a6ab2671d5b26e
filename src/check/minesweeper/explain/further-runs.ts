// Further runs that describe any failure: the same input again, and inputs that differ from it in one thing.
import { drawField } from "../../../minesweeper/generate.js";
import { MINE, type Rows, widthOf } from "../../../minesweeper/rule.js";
import { isCleanExit } from "../../verdict.js";
import type { Examiner } from "../judge/examiner.js";
import { passesRule, type Rule } from "../judge/rules.js";
import { cellsOf, kindOfResult, type Trial } from "../judge/trial.js";
import { hasShape } from "../read/rows.js";
import { type Fields, inputText, longestSide } from "../run/fields.js";
import { type Evidence, passes } from "./findings/evidence.js";
import { type Note, seen } from "./findings/notes.js";

const REPEATS = 4;

/** `trial`, and further runs on its input. A limit ends them, since each would take a whole timeout. */
export async function repeat(trial: Trial, examiner: Examiner): Promise<Trial[]> {
  const runs = [trial];
  while (runs.length <= REPEATS) {
    const again = await examiner.examine(trial.fields);
    runs.push(again);
    if (again.ending.by !== "exit") break;
  }
  return runs;
}

/** True if these runs on one input did not all give the same. An experiment could then pass by luck. */
export function vary(runs: readonly Trial[]): boolean {
  return new Set(runs.map(resultOf)).size > 1;
}

/** Two runs on one input have given the same if this text is the same. */
function resultOf(trial: Trial): string {
  if (!isCleanExit(trial.ending)) return kindOfResult(trial);
  // A row with garbage after it, such as "000$k", is not read as a row. But that garbage may be just what varies. So
  // where rows are missing, all lines that start like one are compared.
  const nearRows = hasShape(trial.rows, trial.fields) ? [] : trial.actual.match(/^[\d*.].*/gm);
  return `${kindOfResult(trial)} ${cellsOf(trial)} ${nearRows}`;
}

export function describeVarying(runs: readonly Trial[], rule: Rule): Note {
  const passed = runs.filter((run) => passesRule(run, rule)).length;
  return seen(
    passed > 0
      ? `It fails only sometimes: ${passed} of ${runs.length} runs on this input passed this rule.`
      : `It fails every time, but differently: ${runs.length} runs on this input did not all give the same.`,
  );
}

/** For `edges` and `shapes`: tries the rule's inputs that are like the failing one, and says which of them pass. */
export async function compareCases(evidence: Evidence): Promise<Note[]> {
  const isFailing = ({ fields }: { fields: Fields }) => inputText(fields) === evidence.first.input;
  const comparison = evidence.rule.compares?.find(({ cases }) => cases.some(isFailing));
  if (!comparison) return [];
  const { cases, lead, passedBefore } = comparison;
  // The cases before the failing one passed in the climb, and need no new run.
  const failedAt = cases.findIndex(isFailing);
  const right = [...passedBefore];
  const wrong: string[] = [];
  for (const [index, { label, fields }] of cases.entries()) {
    if (index < failedAt) right.push(label);
    else if (index === failedAt) wrong.push(label);
    else if (evidence.isSpent()) break;
    else if (await passes(evidence, fields)) right.push(label);
    else wrong.push(label);
  }
  const list = (labels: string[]) => lead + new Intl.ListFormat("en", { type: "disjunction" }).format(labels);
  return [seen(`Of the inputs tried, it fails with ${list(wrong)}. It passes with ${list(right)}.`)];
}

/** With a border, no mine is at an edge, and no field is thin. */
export async function tryWithBorder(evidence: Evidence): Promise<Note[]> {
  const { rule, held, shown, examiner } = evidence;
  const fits = longestSide(shown.fields) + 2 <= examiner.settings.maxSize;
  // `compareCases` says more than this could. And if no rule held, it is no news that another input fails too.
  if (rule.compares || held.length === 0 || !fits) return [];
  const result = (await passes(evidence, shown.fields.map(withBorder))) ? "passes" : "fails too";
  const which = shown.fields.length > 1 ? "each" : "the";
  return [seen(`With a border of safe squares around ${which} field, it ${result}.`)];
}

function withBorder(rows: Rows): Rows {
  return drawField(rows.length + 2, widthOf(rows) + 2, (y, x) => rows[y - 1]?.[x - 1] === MINE);
}
