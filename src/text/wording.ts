const LONGEST_QUOTE = 40;
const CONTROL = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const UNUSUAL_SPACE = /[^\S ]/g;
const SHORT_ESCAPES: Record<string, string> = { "\t": "\\t", "\n": "\\n", "\r": "\\r" };

export function escapeCharacter(character: string): string {
  const codePoint = character.codePointAt(0);
  if (codePoint === undefined) throw new RangeError("expected a character, found none");
  const hex = codePoint.toString(16);
  if (hex.length <= 2) return SHORT_ESCAPES[character] ?? `\\x${hex.padStart(2, "0")}`;
  return `\\u{${hex}}`;
}

/** Makes a user's text safe to show: nothing in it can drive a terminal or start a line. */
export function escapeControls(text: string): string {
  return text.replace(CONTROL, escapeCharacter);
}

/** For a file that is written for people: its lines and tabs stay, and so do the invisible letters of a name. */
export function escapeInFile(text: string): string {
  return text.replace(/[^\P{Cc}\r\n\t]/gu, escapeCharacter);
}

/** A backslash is left alone, since Windows has it in every path. */
export function showFileName(name: string): string {
  return escapeControls(name).replaceAll('"', '\\"');
}

/** Also exposes the spaces that would pass for plain ones. */
export function escapeInvisible(text: string): string {
  return escapeControls(text).replace(UNUSUAL_SPACE, escapeCharacter);
}

export function quote(text: string): string {
  // Most texts fit, and are escaped in one go. A longer one must be cut between two characters, not inside an escape.
  const whole = escapeInQuotes(text.slice(0, LONGEST_QUOTE + 1));
  if (whole.length <= LONGEST_QUOTE) return `"${whole}"`;
  let shown = "";
  for (const character of text) {
    if (shown.length >= LONGEST_QUOTE) return `"${shown}"…`;
    shown += escapeInQuotes(character);
  }
  return `"${shown}"`;
}

function escapeInQuotes(text: string): string {
  return escapeInvisible(text.replace(/["\\]/g, "\\$&"));
}

/** Also escapes the controls that JSON allows, but that a terminal obeys or a reader takes for line ends. */
export function toJson(value: object | string): string {
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029]/g, escapeUnit);
}

/** What follows "found" in a message about a line or a character. */
export function describeText(text: string): string {
  if (text === "") return "an empty line";
  return text.includes("\ufffd") ? `${quote(text)} (bytes that are not UTF-8)` : quote(text);
}

/** Groups thousands by hand, since `toLocaleString` takes milliseconds to load its tables. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`;
}
