// Sorts the pieces that are no rows by where they stand: before a field, inside one, or after the last.
import type { Fields } from "../run/fields.js";
import type { Row } from "./cells.js";
import { ANY_HEADING, HEADING, isBlank, type Piece } from "./pieces.js";

/** What stands before a field's first row, or after the last field. */
export interface Gap {
  heading: Piece | undefined;
  /** How many empty lines come before the heading, and how many after it. */
  blanksBefore: number;
  blanksAfter: number;
  /** Any other text, such as prompts. */
  extra: Piece[];
}

export interface Surroundings {
  /** One for each field. */
  gaps: Gap[];
  end: Gap;
  /** What stands between two rows of one field. */
  inside: Piece[];
  /** True if each heading is printed after the rows of its field. It is in that field's gap all the same. */
  areHeadingsLate: boolean;
}

/** A longer line is no heading, and would take the patterns below too long. */
const LONGEST_HEADING = 200;

/** From the surest to the least sure: "Field #1:", "field 1", something like "Case 1" or "#1", and a bare "1". */
const SIGNS_OF_A_HEADING = [
  HEADING,
  ANY_HEADING,
  /^\W*field(\W*$|\s*#)|\p{L}\W*\d+\W*$|#\s*\d/iu,
  /^\W*\d+\W*$/,
];

/** `rows` must be as many as the fields have. */
export function surroundingsOf(fields: Fields, rows: Row[], pieces: Piece[]): Surroundings {
  const isFirstRow = fields.flatMap((field) => field.map((_, y) => y === 0));
  const allRows = new Set(rows.map(({ piece }) => piece));
  const firstRows = new Set(rows.filter((_, index) => isFirstRow[index]).map(({ piece }) => piece));
  const gaps: Gap[] = [];
  const inside: Piece[][] = [];
  let sinceLastRow: Piece[] = [];
  for (const piece of pieces) {
    if (!allRows.has(piece)) {
      sinceLastRow.push(piece);
      continue;
    }
    if (firstRows.has(piece)) gaps.push(gapOf(sinceLastRow, findHeading(sinceLastRow)));
    else inside.push(sinceLastRow);
    sinceLastRow = [];
  }
  // After the last field, "Done in 3" is no heading. Only a line that is worded like the first heading is one.
  const usualWording = wordingOf(gaps[0]?.heading?.text ?? "Field #1:");
  const lastHeading = sinceLastRow.find(({ text }) => wordingOf(text) === usualWording);
  const found = {
    gaps,
    inside: inside.flat(),
    end: gapOf(sinceLastRow, lastHeading),
    areHeadingsLate: false,
  };
  const [first, ...later] = [...gaps, found.end];
  const areHeadingsLate = !first?.heading && later.length > 0 && later.every(({ heading }) => heading);
  return areHeadingsLate ? withLateHeadings(found) : found;
}

/** Gives each field the heading that follows it. */
function withLateHeadings({ gaps, end, inside }: Surroundings): Surroundings {
  const withHeading = (gap: Gap, heading: Piece | undefined): Gap => {
    return { ...gap, heading, blanksBefore: gap.blanksBefore + gap.blanksAfter, blanksAfter: 0 };
  };
  return {
    gaps: gaps.map((gap, index) => withHeading(gap, (gaps[index + 1] ?? end).heading)),
    end: withHeading(end, undefined),
    inside,
    areHeadingsLate: true,
  };
}

function wordingOf(heading: string): string {
  return heading.replace(/-?\d+/, "N");
}

function findHeading(pieces: Piece[]): Piece | undefined {
  const short = pieces.filter(({ text }) => text.length <= LONGEST_HEADING);
  for (const sign of SIGNS_OF_A_HEADING) {
    const heading = short.findLast(({ text }) => sign.test(text));
    if (heading) return heading;
  }
  return undefined;
}

function gapOf(pieces: Piece[], heading: Piece | undefined): Gap {
  const blanks = pieces.filter(isBlank);
  const blanksAfter = blanks.filter(({ line }) => heading && line > heading.line).length;
  const extra = pieces.filter((piece) => piece !== heading && !isBlank(piece));
  return { heading, blanksBefore: blanks.length - blanksAfter, blanksAfter, extra };
}
