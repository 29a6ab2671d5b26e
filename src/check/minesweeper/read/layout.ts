// The faults of all that stands around the rows. To name another, add a line to FAULTS.
import { quote } from "../../../text/wording.js";
import { isCleanExit } from "../../verdict.js";
import type { Sentence } from "../explain/findings/evidence.js";
import { type Gap, type Surroundings, surroundingsOf } from "./gaps.js";
import { ANY_HEADING, HEADING, isBlank, STRAY_CHARACTERS, withoutStrayCharacters } from "./pieces.js";
import { hasShape } from "./rows.js";
import type { Trial } from "./trial.js";

export interface Finding {
  name: string;
  /** Tells a beginner what to look for. */
  sentence: string;
}

type Layout = Trial & Surroundings;

const BLANKS_AROUND_ROWS = "There are blanks before or after a row.";
const MOST_OTHER_FAULTS = 3;

/** A name, and a look that gives the sentence if the fault is there. */
const FAULTS: [string, (layout: Layout) => Sentence][] = [
  [
    "field-numbers",
    ({ gaps }) => hasWrongNumber(gaps) && 'The numbers after "Field #" do not go 1, 2, 3 and so on.',
  ],
  ["heading", describeHeading],
  [
    "terminator-as-field",
    ({ end }) =>
      end.heading && 'A heading follows the last field. "0 0" is no field: stop as soon as you read it.',
  ],
  [
    "blank-before-first",
    ({ gaps }) =>
      gaps.slice(0, 1).some(({ blanksBefore }) => blanksBefore > 0) &&
      "There is an empty line before the first field. One belongs only between two fields.",
  ],
  [
    "blank-after-last",
    ({ end }) =>
      (end.heading ? end.blanksAfter : end.blanksBefore) > 0 &&
      "There is an empty line after the last field. Print it before each field but the first.",
  ],
  [
    "no-blank-between",
    ({ gaps }) => gaps.slice(1).some(lacksBlank) && "The empty line between two fields is missing.",
  ],
  [
    "spaced-cells",
    ({ rows }) =>
      rows.some(({ piece, cells }) => !piece.text.includes(cells)) &&
      "The cells of a row are separated. Print them with nothing between.",
  ],
  [
    "line-breaks",
    ({ rows }) =>
      rows.some(({ piece }, index) => piece === rows[index + 1]?.piece) &&
      "The rows of a field are run together on one line. Print a line end after each row.",
  ],
  ["stray-characters", describeStrayCharacters],
  ["extra-text", describeExtraText],
  [
    "layout",
    ({ gaps, inside }) =>
      (inside.some(isBlank) ||
        gaps.some(({ blanksAfter, extra }) => blanksAfter > 0 && extra.length === 0)) &&
      "There is an empty line inside a field, or under its heading.",
  ],
  [
    "layout",
    ({ gaps }) =>
      gaps.slice(1).some(({ blanksBefore, extra }) => blanksBefore > 1 && extra.length === 0) &&
      "There is more than one empty line between two fields.",
  ],
  ["layout", describeLineEnds],
];

/** The others are no faults under `--loose-output`. */
const NOT_OVERLOOKED = [
  "field-numbers",
  "heading",
  "terminator-as-field",
  "spaced-cells",
  "line-breaks",
  "stray-characters",
];

/** With status 0, or with another status but no sign of a crash. */
export function endedNormally({ ending, hasRightRows, stderr }: Trial): boolean {
  return isCleanExit(ending) || (ending.by === "exit" && !ending.signal && hasRightRows && stderr === "");
}

/** The faults that one run shows: none unless it ended normally, and its rows can be told from the rest. */
export function layoutFindings(trial: Trial, isLoose: boolean): Finding[] {
  if (trial.textVerdict === "accepted" || !endedNormally(trial) || !hasShape(trial.rows, trial.fields))
    return [];
  const layout = { ...trial, ...surroundingsOf(trial) };
  return FAULTS.filter(([name]) => !isLoose || NOT_OVERLOOKED.includes(name)).flatMap(([name, look]) => {
    const sentence = look(layout);
    return sentence ? { name, sentence } : [];
  });
}

/** Each finding once, in the table's order. One that the run shown lacks says that it is about another. */
export function summariseLayout(shown: Finding[], elsewhere: Finding[]): Finding[] {
  const others = elsewhere
    .filter(({ sentence }) => !shown.some((found) => found.sentence === sentence))
    .map(({ name, sentence }) => ({
      name,
      sentence: `On another input, ${sentence.replace(/^./, (first) => first.toLowerCase())}`,
    }));
  const all = [...shown, ...others];
  // Spaced cells are no news as blanks around a row too.
  const isSpaced = all.some(({ name }) => name === "spaced-cells");
  const kept = all.filter(({ sentence }) => !(isSpaced && sentence.endsWith(BLANKS_AROUND_ROWS.slice(1))));
  return [...new Set(FAULTS.map(([name]) => name))].flatMap((name) => {
    const sentences = kept.filter((found) => found.name === name).map(({ sentence }) => sentence);
    const most = name === "layout" ? MOST_OTHER_FAULTS : 1;
    return sentences.length > 0 ? { name, sentence: sentences.slice(0, most).join(" ") } : [];
  });
}

/** A prompt that has no newline of its own may have taken the empty line's. */
function lacksBlank({ heading, blanksBefore, extra }: Gap): boolean {
  return blanksBefore === 0 && !extra.some(({ line, text }) => line !== heading?.line && /[ :>]$/.test(text));
}

function hasWrongNumber(gaps: Gap[]): boolean {
  const numbers = gaps.map(({ heading }) => heading && ANY_HEADING.exec(heading.text)?.[1]);
  return numbers.some((number, index) => number !== undefined && number !== `${index + 1}`);
}

function describeHeading({ gaps }: Layout): Sentence {
  const index = gaps.findIndex(({ heading }) => !heading || !HEADING.test(heading.text));
  if (index < 0) return false;
  const found = gaps[index]?.heading;
  const wanted = `"Field #${index + 1}:"`;
  return found
    ? `The heading must be exactly ${wanted}, not ${quote(found.text)}.`
    : `The heading ${wanted} is missing.`;
}

function describeStrayCharacters({ actual }: Layout): Sentence {
  const names = STRAY_CHARACTERS.filter(({ pattern }) => actual.search(pattern) >= 0).map(({ name }) => name);
  return names.length > 0 && `It prints what a terminal may hide: ${names.join(", and ")}.`;
}

function describeExtraText({ gaps, end, inside }: Layout): Sentence {
  const extra = [...[...gaps, end].flatMap((gap) => gap.extra), ...inside].find((piece) => !isBlank(piece));
  return extra && `It prints text that is neither a heading nor a row, such as ${quote(extra.text.trim())}.`;
}

function describeLineEnds({ actual, rows }: Layout): Sentence {
  const lines = withoutStrayCharacters(actual).split("\n");
  const isPaddedRow = rows.some(({ piece, cells }) => piece.text !== cells && piece.text.trim() === cells);
  if (isPaddedRow) return BLANKS_AROUND_ROWS;
  if (rows.some(({ piece }) => lines[piece.line] !== piece.text)) return "A heading and a row share a line.";

  const linesOfRows = new Set(rows.map(({ piece }) => piece.line));
  const isPadded = (line: string) => line !== line.trim() && /^(Field #\d+:)?$/.test(line.trim());
  if (lines.some((line, index) => !linesOfRows.has(index) && isPadded(line))) {
    return "There are blanks around a heading, or on a line that should be empty.";
  }
  return linesOfRows.has(lines.length - 1) && "The last row has no newline after it.";
}
