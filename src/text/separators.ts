/** `\s` covers the no-break and ideographic spaces and a stray byte-order mark; `\cZ` is DOS's end of file. */
const SEPARATORS = String.raw`\s\x85,，;"\cZ`;
const SEPARATOR = `[${SEPARATORS}]`;
const OTHER = `[^${SEPARATORS}]`;

const EACH_SEPARATOR = new RegExp(SEPARATOR, "g");
const EACH_GAP = new RegExp(`${SEPARATOR}+`, "g");
const ANY_OTHER = new RegExp(OTHER);
const TWO_TOGETHER = new RegExp(`${OTHER}${OTHER}`);
const TWO_APART = new RegExp(`${OTHER}${SEPARATOR}+${OTHER}`);

/** Only these are folded: Unicode normalisation would also make digits of `²` and `①`. */
const FULL_WIDTH = /[０-９＊．]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

/** One character of a line, and its column in the text as it was saved. */
export interface Spot {
  column: number;
  character: string;
}

export function toHalfWidth(text: string): string {
  return text.replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET));
}

/** The line with no separators, and with full-width digits and cells made plain. */
export function withoutSeparators(text: string): string {
  return toHalfWidth(text).replace(EACH_SEPARATOR, "");
}

/** The same, but with one space where separators stood between two words. */
export function withSingleSpaces(text: string): string {
  return toHalfWidth(text).replace(EACH_GAP, " ").trim();
}

export function isSeparator(character: string): boolean {
  return isBlank(character);
}

export function isBlank(text: string): boolean {
  return !ANY_OTHER.test(text);
}

/** True of `1234` and of `1 2 3 4`, but not of `12 34`, where a character may have been lost. */
export function isEvenlySeparated(text: string): boolean {
  return !(TWO_TOGETHER.test(text) && TWO_APART.test(text));
}

export function findSpot(text: string, isAtFault: (character: string) => boolean): Spot | undefined {
  let column = 0;
  for (const character of text) {
    column++;
    if (isAtFault(character)) return { column, character };
  }
  return undefined;
}
