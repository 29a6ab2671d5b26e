/** `\s` covers the no-break and ideographic spaces and a stray byte-order mark; `\cZ` is DOS's end of file. */
const SEPARATORS = /[\s\x85,，;"\cZ]+/;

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

/** What stands between the separators of a line, with full-width digits and cells made plain. */
export function wordsOf(text: string): string[] {
  return toHalfWidth(text)
    .split(SEPARATORS)
    .filter((word) => word !== "");
}

export function isSeparator(character: string): boolean {
  return SEPARATORS.test(character);
}

export function isBlank(text: string): boolean {
  return wordsOf(text).length === 0;
}

/** True of `1234` and of `1 2 3 4`, but not of `12 34`, where a character may have been lost. */
export function isEvenlySeparated(words: readonly string[]): boolean {
  return words.length === 1 || words.every((word) => word.length === 1);
}

export function findSpot(text: string, isAtFault: (character: string) => boolean): Spot | undefined {
  let column = 0;
  for (const character of text) {
    column++;
    if (isAtFault(character)) return { column, character };
  }
  return undefined;
}
