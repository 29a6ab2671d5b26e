// The faults of all that stands around the rows. To name another, add it to LAYOUT_FAULTS.
import { quote } from "../../../text/wording.js";
import { firstNonCell } from "../read/cells.js";
import { ANY_HEADING, HEADING, isBlank, STRAY_CHARACTERS, withoutStrayCharacters } from "../read/pieces.js";
import { hasShape } from "../read/rows.js";
import { type Gap, type Surroundings, surroundingsOf } from "../read/surroundings.js";
import { endedNormally, type Trial } from "./trial.js";

/** `lines` are those of the output, without its stray characters. */
type Layout = Trial & Surroundings & { lines: string[] };

/**
 * What follows "The output" in a sentence, such as "lacks the heading". It is false or undefined if the fault is
 * not there.
 */
type Fact = string | false | undefined;

export interface LayoutFault {
  name: string;
  look(layout: Layout): Fact;
  advice?: string;
  /** Even `--loose-output` does not overlook it. */
  isAlwaysWrong?: true;
  /** The name of another fault that hides this one. With spaced cells, a blank after a row is not worth a sentence. */
  hiddenBy?: string;
}

const BETWEEN_FIELDS =
  "The empty line may be printed in the wrong place. It belongs before each field but the first.";

export const EXTRA_TEXT_ADVICE =
  "The other text may be a prompt or a debugging line, and a judge allows neither. If your assignment does, use " +
  "--loose-output, or --dialogue, which also tests that invalid lines are ignored.";

export const LAYOUT_FAULTS: LayoutFault[] = [
  wrongNumbers({ from: 1, to: 1 }, "The fields may be counted from another number than 1."),
  wrongNumbers({ from: 2, to: 9 }, "The number may not be raised just once for each field."),
  wrongNumbers({ from: 10, to: Infinity }, "The number may be kept in too small a type, or be overwritten."),
  { name: "heading", look: describeHeading, isAlwaysWrong: true },
  {
    name: "terminator-as-field",
    look: ({ end }) => end.heading && "has a heading after the last field",
    advice: 'It may take "0 0" for a field. It should stop as soon as it has read that line.',
  },
  {
    name: "blank-before-first",
    look: ({ gaps: [first] }) =>
      first && first.blanksBefore > 0 && "has an empty line before the first field",
    advice: BETWEEN_FIELDS,
  },
  {
    name: "blank-after-last",
    look: ({ end }) =>
      (end.heading ? end.blanksAfter : end.blanksBefore) > 0 && "has an empty line after the last field",
    advice: BETWEEN_FIELDS,
  },
  {
    name: "no-blank-between",
    look: ({ gaps }) => gaps.slice(1).some(lacksBlank) && "lacks the empty line between two fields",
    advice: BETWEEN_FIELDS,
  },
  {
    name: "spaced-cells",
    look: describeSpacedCells,
    advice:
      "It may print a row as a list, or a gap after each cell. The cells should have nothing between them.",
    isAlwaysWrong: true,
  },
  {
    name: "line-breaks",
    // A field of 3×1 that is printed as "*10" may as well come from a mix-up of rows and columns, so that is left out.
    look: ({ rows }) =>
      rows.some(({ piece, cells }, index) => cells.length > 1 && piece === rows[index + 1]?.piece) &&
      "has the rows of a field run together on one line",
    advice: "The line end may be printed after each field, and not after each row.",
    isAlwaysWrong: true,
  },
  {
    name: "stray-characters",
    look: describeStrayCharacters,
    advice:
      "Such a character may come from past the end of a row, from an item that was never set, or from a setting for colours or the encoding.",
    isAlwaysWrong: true,
  },
  {
    name: "extra-text",
    look: describeExtraText,
    advice: EXTRA_TEXT_ADVICE,
  },
  {
    name: "layout",
    look: ({ gaps, inside }) =>
      (inside.some(isBlank) ||
        gaps.some(({ blanksAfter, extra }) => blanksAfter > 0 && extra.length === 0)) &&
      "has an empty line inside a field, or under its heading",
  },
  {
    name: "layout",
    look: ({ gaps }) =>
      gaps.slice(1).some(({ blanksBefore, extra }) => blanksBefore > 1 && extra.length === 0) &&
      "has more than one empty line between two fields",
  },
  {
    name: "layout",
    look: ({ rows }) =>
      rows.some(({ piece, cells }) => piece.text !== cells && piece.text.trim() === cells) &&
      "has blanks before or after a row",
    hiddenBy: "spaced-cells",
  },
  {
    name: "layout",
    look: ({ rows, lines }) =>
      rows.some(({ piece }) => HEADING.test(lines[piece.line] ?? "")) &&
      "has a heading and a row on one line",
  },
  { name: "layout", look: describePaddedLines },
  {
    name: "layout",
    look: ({ rows, lines }) =>
      rows.at(-1)?.piece.line === lines.length - 1 && "has no newline after the last row",
  },
];

/** The faults that one run shows: none unless it ended normally, and its rows can be told from the rest. */
export function layoutFaultsOf(trial: Trial, isLoose: boolean): Map<LayoutFault, string> {
  const faults = new Map<LayoutFault, string>();
  if (trial.textVerdict === "accepted" || !endedNormally(trial) || !hasShape(trial.rows, trial.fields))
    return faults;
  const lines = withoutStrayCharacters(trial.actual).split("\n");
  const layout = { ...trial, ...surroundingsOf(trial.fields, trial.rows, trial.pieces), lines };
  for (const fault of LAYOUT_FAULTS) {
    const fact = (!isLoose || fault.isAlwaysWrong) && fault.look(layout);
    if (fact) faults.set(fault, fact);
  }
  return faults;
}

/**
 * After a prompt such as "Size: " with no newline, the newline that was meant for the empty line only ends the line of
 * the prompt. The solution has printed it, so it is not said to lack it.
 */
function lacksBlank({ heading, blanksBefore, extra }: Gap): boolean {
  const hasOpenPrompt = extra.some(({ line, text }) => line !== heading?.line && /[ :>]$/.test(text));
  return blanksBefore === 0 && !hasOpenPrompt;
}

/** The fault of numbers that first go wrong at one of these fields. The likely cause depends on which field that is. */
function wrongNumbers({ from, to }: { from: number; to: number }, advice: string): LayoutFault {
  const look = ({ gaps }: Layout): Fact => {
    const numbers = gaps.map(({ heading }) => heading && ANY_HEADING.exec(heading.text)?.[1]);
    const wrongAt = numbers.findIndex((number, index) => number !== undefined && number !== `${index + 1}`);
    const field = wrongAt + 1;
    if (field < from || field > to) return false;
    return `has numbers after "Field #" that first stray from 1, 2, 3 at field ${field}, which gets ${numbers[wrongAt]}`;
  };
  return { name: "field-numbers", look, advice, isAlwaysWrong: true };
}

function describeHeading({ gaps, areHeadingsLate }: Layout): Fact {
  if (areHeadingsLate) return "has the heading after the rows of a field, and not before them";
  const index = gaps.findIndex(({ heading }) => !heading || !HEADING.test(heading.text));
  if (index < 0) return false;
  const found = gaps[index]?.heading;
  const wanted = `"Field #${index + 1}:"`;
  return found ? `has ${quote(found.text)} in place of the heading ${wanted}` : `lacks the heading ${wanted}`;
}

function describeSpacedCells({ rows }: Layout): Fact {
  const row = rows.find(({ piece, cells }) => !piece.text.includes(cells))?.piece.text;
  const gap = row && firstNonCell(row);
  return gap && `has the cells of a row separated, as in ${quote(row)}: ${quote(gap)} is no cell`;
}

function describeStrayCharacters({ actual }: Layout): Fact {
  const names = STRAY_CHARACTERS.filter(({ pattern }) => actual.search(pattern) >= 0).map(({ name }) => name);
  return names.length > 0 && `has what a terminal does not show: ${names.join(", and ")}`;
}

function describeExtraText({ gaps, end, inside }: Layout): Fact {
  const extra = [...[...gaps, end].flatMap((gap) => gap.extra), ...inside].find((piece) => !isBlank(piece));
  return extra && `has text besides the headings and the rows, such as ${quote(extra.text.trim())}`;
}

function describePaddedLines({ rows, lines }: Layout): Fact {
  const linesOfRows = new Set(rows.map(({ piece }) => piece.line));
  const isPadded = (line: string) => line !== line.trim() && /^(Field #\d+:)?$/.test(line.trim());
  const isThere = lines.some((line, index) => isPadded(line) && !linesOfRows.has(index));
  return isThere && "has blanks around a heading, or on a line that should be empty";
}
