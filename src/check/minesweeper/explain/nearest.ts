// The inputs nearest to a failing one that pass. What they lack is what the fault needs.
import { drawField } from "../../../minesweeper/generate.js";
import { MINE, type Rows, SAFE, widthOf } from "../../../minesweeper/rule.js";
import { countMines, type Fields, longestSide } from "../read/fields.js";
import type { Case } from "../rules.js";
import { type Evidence, passes } from "./findings/evidence.js";

const MOST_NAMED = 2;

/** Tries each case of the broken rule. `passedBefore` names one of an earlier rule. */
export async function compareCases(
  cases: Iterable<Case>,
  passedBefore: string,
  evidence: Evidence,
): Promise<string> {
  const right = [passedBefore];
  const wrong: string[] = [];
  for (const { label, fields } of cases) {
    const isFirst = fields.join() === evidence.first.fields.join();
    if (isFirst) wrong.push(label);
    else if (!evidence.isSpent()) ((await passes(evidence, fields)) ? right : wrong).push(label);
  }
  return `Of the inputs tried, it fails with ${listOf(wrong)}. It passes with ${listOf(right)}.`;
}

/** Tries the input shown with one thing changed. */
export async function describeNearest(evidence: Evidence): Promise<string[]> {
  // Nothing is known to pass, and a solution that always hangs would take a timeout for each try.
  if (evidence.held.length === 0) return [];
  const right: string[] = [];
  for (const { label, fields } of changesOf(evidence.shown.fields)) {
    if (right.length === MOST_NAMED || evidence.isSpent()) break;
    const fits = longestSide(fields) <= evidence.examiner.conditions.maxSize;
    if (fits && (await passes(evidence, fields))) right.push(label);
  }
  return right.length > 0 ? [`It solves this input ${right.join(", and also ")}.`] : [];
}

function changesOf(fields: Fields): Case[] {
  const [rows] = fields;
  if (!rows || fields.length > 1) {
    return [
      { label: "without its first field", fields: fields.slice(1) },
      { label: "without its last field", fields: fields.slice(0, -1) },
    ];
  }
  const mines = countMines(rows);
  const changes: [string, Rows | false][] = [
    [mines === 1 ? "without its mine" : "without its first mine", mines > 0 && withoutFirstMine(rows)],
    ["with a border of safe squares around it", withBorder(rows)],
    ["without its last row", rows.length > 1 && rows.slice(0, -1)],
    ["without its last column", widthOf(rows) > 1 && rows.map((row) => row.slice(0, -1))],
  ];
  return changes.flatMap(([label, changed]) => (changed ? { label, fields: [changed] } : []));
}

function withoutFirstMine(rows: Rows): Rows {
  return rows.join("\n").replace(MINE, SAFE).split("\n");
}

function withBorder(rows: Rows): Rows {
  return drawField(rows.length + 2, widthOf(rows) + 2, (y, x) => rows[y - 1]?.[x - 1] === MINE);
}

/** "a mine on the top edge, or in the top left corner": the words that all share are said once. */
function listOf(labels: string[]): string {
  const short = labels.map((label, index) => (index > 0 ? label.replace(/^a mine /, "") : label));
  return new Intl.ListFormat("en", { type: "disjunction" }).format(short);
}
