// The faults of all that stands around the rows. To name another, add a line to LAYOUT.
import { quote } from "../../text/wording.js";
import { isCleanExit } from "../verdict.js";
import type { Trial } from "./judge.js";
import { ANY_HEADING, HEADING, hasShape, type Piece } from "./rows.js";

/** What stands before a field's first row, or after the last field. */
interface Gap {
  heading: Piece | undefined;
  /** How many empty lines come before the heading, and how many after it. */
  before: number;
  after: number;
  extra: Piece[];
}

interface Layout {
  trial: Trial;
  gaps: Gap[];
  end: Gap;
  /** What stands between two rows of one field. */
  inside: Piece[];
}

export interface Finding {
  name: string;
  /** Tells a beginner what to look for. */
  sentence: string;
}

/** A name, and a look that gives the sentence if the fault is there. */
const LAYOUT: [string, (layout: Layout) => string | false | undefined][] = [
  [
    "field-numbers",
    ({ gaps }) => hasWrongNumber(gaps) && 'The numbers after "Field #" must go 1, 2, 3 and so on.',
  ],
  ["heading", ({ gaps }) => describeHeading(gaps)],
  [
    "terminator-as-field",
    ({ end }) =>
      end.heading && '"0 0" gets a heading of its own. It is no field: stop as soon as you read it.',
  ],
  [
    "blank-before-first",
    ({ gaps: [first] }) =>
      Boolean(first?.before) &&
      "There is an empty line before the first field. One belongs only between two fields.",
  ],
  [
    "blank-after-last",
    ({ end }) =>
      (end.heading ? end.after : end.before) > 0 &&
      "There is an empty line after the last field. Print it before each field but the first.",
  ],
  [
    "no-blank-between",
    ({ gaps }) => gaps.slice(1).some(lacksBlank) && "The empty line between two fields is missing.",
  ],
  [
    "spaced-cells",
    ({ trial }) =>
      trial.rows.some(({ piece, cells }) => !piece.text.includes(cells)) &&
      "The cells of a row are separated. Print them with nothing between.",
  ],
  ["extra-text", describeExtraText],
  [
    "layout",
    ({ gaps, inside }) =>
      (inside.some(isBlank) || gaps.some(({ after, extra }) => after > 0 && extra.length === 0)) &&
      "There is an empty line inside a field, or under its heading.",
  ],
  [
    "layout",
    ({ gaps }) =>
      gaps.slice(1).some(({ before, extra }) => before > 1 && extra.length === 0) &&
      "There is more than one empty line between two fields.",
  ],
  ["layout", ({ trial }) => describeLineEnds(trial)],
];

/** The faults that one run shows: none unless it ended normally, and its rows can be told from the rest. */
export function layoutFindings(trial: Trial): Finding[] {
  const { ending, input, rows } = trial;
  const hasOnlyBadStatus =
    ending.by === "exit" && !ending.signal && trial.hasRightRows && trial.stderr === "";
  if (trial.verdict === "accepted" || !(isCleanExit(ending) || hasOnlyBadStatus) || !hasShape(rows, input))
    return [];
  const layout = layoutOf(trial);
  return LAYOUT.flatMap(([name, look]) => {
    const sentence = look(layout);
    return sentence ? { name, sentence } : [];
  });
}

/** Each finding once, in the table's order. A row of one spaced cell looks like a blank at a line's end. */
export function summarise(findings: Finding[]): Finding[] {
  const isSpaced = findings.some(({ name }) => name === "spaced-cells");
  const kept = findings.filter(({ sentence }) => !(isSpaced && sentence === BLANKS_AROUND_ROWS));
  return [...new Set(LAYOUT.map(([name]) => name))].flatMap((name) => {
    const sentences = [
      ...new Set(kept.filter((found) => found.name === name).map(({ sentence }) => sentence)),
    ];
    return sentences.length === 0
      ? []
      : { name, sentence: sentences.slice(0, name === "layout" ? 3 : 1).join(" ") };
  });
}

function layoutOf(trial: Trial): Layout {
  const rows = new Set(trial.rows.map(({ piece }) => piece));
  const opensField = trial.input.flatMap((field) => field.map((_, row) => row === 0));
  const gaps: Gap[] = [];
  const inside: Piece[] = [];
  const between: Piece[] = [];
  let row = 0;
  for (const piece of trial.pieces) {
    if (!rows.has(piece)) between.push(piece);
    else if (opensField[row++]) gaps.push(gapOf(between.splice(0), findHeading));
    else inside.push(...between.splice(0));
  }
  // After the last field, only a line like the other headings is one.
  const shapeOf = (piece?: Piece) => piece?.text.replace(/-?\d+/, "N");
  const isHeading = (piece: Piece) => shapeOf(piece) === (shapeOf(gaps[0]?.heading) ?? "Field #N:");
  return { trial, gaps, inside, end: gapOf(between, (pieces) => pieces.find(isHeading)) };
}

function findHeading(pieces: Piece[]): Piece | undefined {
  const last = (pattern: RegExp) => pieces.findLast(({ text }) => pattern.test(text));
  return last(HEADING) ?? last(ANY_HEADING) ?? last(/^\W*field\W*$|\p{L}\W*\d+\W*$|#\s*\d/iu);
}

function gapOf(pieces: Piece[], find: (pieces: Piece[]) => Piece | undefined): Gap {
  const heading = find(pieces);
  const blanks = pieces.filter(isBlank);
  const after = blanks.filter(({ line }) => heading && line > heading.line).length;
  const extra = pieces.filter((piece) => piece !== heading && !isBlank(piece));
  return { heading, before: blanks.length - after, after, extra };
}

function isBlank({ text }: Piece): boolean {
  return text.trim() === "";
}

/** A prompt that has no newline of its own may have taken the empty line's. */
function lacksBlank({ heading, before, extra }: Gap): boolean {
  return before === 0 && !extra.some(({ line, text }) => line !== heading?.line && /[ :>]$/.test(text));
}

function hasWrongNumber(gaps: Gap[]): boolean {
  const numbers = gaps.map(({ heading }) => heading && ANY_HEADING.exec(heading.text)?.[1]);
  return numbers.some((number, index) => number !== undefined && number !== `${index + 1}`);
}

function describeHeading(gaps: Gap[]): string | undefined {
  const index = gaps.findIndex(({ heading }) => !heading || !HEADING.test(heading.text));
  if (index < 0) return undefined;
  const found = gaps[index]?.heading;
  const wanted = `"Field #${index + 1}:"`;
  return found
    ? `The heading must be exactly ${wanted}, not ${quote(found.text)}.`
    : `The heading ${wanted} is missing.`;
}

function describeExtraText({ gaps, end, inside }: Layout): string | undefined {
  const extra = [...[...gaps, end].flatMap((gap) => gap.extra), ...inside].find((piece) => !isBlank(piece));
  return extra && `It prints text that is neither a heading nor a row, such as ${quote(extra.text.trim())}.`;
}

const BLANKS_AROUND_ROWS = "There are blanks before or after a row.";

function describeLineEnds({ actual, pieces, rows }: Trial): string | false {
  const lines = actual.split("\n");
  if (rows.some(({ piece, cells }) => piece.text !== cells && piece.text.trim() === cells))
    return BLANKS_AROUND_ROWS;
  if (rows.some(({ piece }) => lines[piece.line] !== piece.text)) return "A heading and a row share a line.";
  const isRow = new Set(rows.map(({ piece }) => piece));
  const isPadded = (line: string) => line !== line.trim() && /^(Field #\d+:)?$/.test(line.trim());
  if (pieces.some((piece) => !isRow.has(piece) && isPadded(String(lines[piece.line])))) {
    return "There are blanks around a heading, or on a line that should be empty.";
  }
  return rows.at(-1)?.piece.line === lines.length - 1 && "The last row has no newline after it.";
}
