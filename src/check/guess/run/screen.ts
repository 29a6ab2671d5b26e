// From what a program sends to its terminal to the text that a player would read there.
import { stripVTControlCharacters } from "node:util";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: escape codes start with ESC.
/** Windows sends these two of itself, and Node's own function leaves them in. */
const TITLE_OR_ERASE = /\x1b\][^\x07\x1b]*(\x07|\x1b\\|$)|\x1b\[\d*X/g;
const MOVE_TO_ROW = /\x1b\[\d+;\d+H/g;
const MOVE_RIGHT = /\x1b\[\d*C/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: escape codes start with ESC.

/** The text without escape codes, and without the echo of what was typed, which a line editor may repeat. */
export function replyIn(raw: string, typed: string | null): string {
  const text = raw.replace(TITLE_OR_ERASE, "").replace(MOVE_TO_ROW, "\n").replace(MOVE_RIGHT, " ");
  const lines = stripVTControlCharacters(text).replaceAll("\r", "").split("\n");
  // The echo may not have arrived whole yet.
  const isEcho = (line: string, index: number) =>
    typed !== null &&
    (line.trim() === typed.trim() || (index === lines.length - 1 && typed.startsWith(line)));
  const first = lines.findIndex((line, index) => line.trim() !== "" && !isEcho(line, index));
  return first < 0 ? "" : lines.slice(first).join("\n").trimEnd();
}
