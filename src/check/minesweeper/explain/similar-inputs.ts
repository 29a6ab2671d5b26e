// Inputs that differ from the failing one in one thing. If they pass, that thing is what the fault needs.
import { drawField } from "../../../minesweeper/generate.js";
import { MINE, type Rows, widthOf } from "../../../minesweeper/rule.js";
import { inputText, longestSide } from "../run/fields.js";
import { type Evidence, passes } from "./findings/evidence.js";
import { type Note, seen } from "./findings/notes.js";

/** Tries each case of a rule that compares its cases. */
export async function compareCases(evidence: Evidence): Promise<Note[]> {
  if (!evidence.rule.compares) return [];
  const { cases, lead, passedBefore } = evidence.rule.compares;
  // The climb has tried these.
  const failedAt = cases.findIndex(({ fields }) => inputText(fields) === evidence.first.input);
  const right = [passedBefore];
  const wrong: string[] = [];
  for (const [index, { label, fields }] of cases.entries()) {
    if (index > failedAt && evidence.isSpent()) break;
    const isRight = index < failedAt || (index > failedAt && (await passes(evidence, fields)));
    (isRight ? right : wrong).push(label);
  }
  const list = (labels: string[]) => lead + new Intl.ListFormat("en", { type: "disjunction" }).format(labels);
  return [seen(`Of the inputs tried, it fails with ${list(wrong)}. It passes with ${list(right)}.`)];
}

/** With a border, no mine is at an edge, and no field is thin. */
export async function tryWithBorder(evidence: Evidence): Promise<Note[]> {
  const { rule, held, shown, examiner } = evidence;
  const fits = longestSide(shown.fields) + 2 <= examiner.settings.maxSize;
  // If no rule held, nothing is known to pass.
  if (rule.compares || held.length === 0 || !fits) return [];
  const result = (await passes(evidence, shown.fields.map(withBorder))) ? "passes" : "fails too";
  return [
    seen(
      `With a border of safe squares around ${shown.fields.length > 1 ? "each" : "the"} field, it ${result}.`,
    ),
  ];
}

function withBorder(rows: Rows): Rows {
  return drawField(rows.length + 2, widthOf(rows) + 2, (y, x) => rows[y - 1]?.[x - 1] === MINE);
}
