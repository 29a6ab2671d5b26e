// From what a program sends to its terminal to the text that a player would read there.

import { anyOf } from "../../patterns.js";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: escape codes are made of them.
/** The standard ECMA-48 defines these kinds of escape code. One at the end of the text may not be whole yet. */
const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*(?:[@-~]|$)/;
const CONTROL_STRING = /\x1b[\]PX^_][^\x07\x1b\x9c]*/;
const OTHER_ESCAPE = /\x1b[ -/]*(?:[0-~]|$)/;
const LONE_CONTROL = /[^\P{Cc}\n\t]/u;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: escape codes are made of them.
const CODE = anyOf([CONTROL_SEQUENCE, CONTROL_STRING, OTHER_ESCAPE, LONE_CONTROL], "gu");

/** The last letter of a control sequence says what it does. */
const MOVES_TO_ANOTHER_LINE = /[HfdBE]$/;
const MOVES_RIGHT = /C$/;

/** True if the text switches to the second screen, which a full-screen program such as an editor draws on. */
export function entersFullScreen(raw: string): boolean {
  return raw.includes("\x1b[?1049h");
}

/** A code that moves the cursor leaves a line end or a space, so that the text before and after it stays apart. */
export function withoutCodes(raw: string): string {
  return raw.replace(CODE, (code) => {
    if (!CONTROL_SEQUENCE.test(code)) return "";
    if (MOVES_TO_ANOTHER_LINE.test(code)) return "\n";
    return MOVES_RIGHT.test(code) ? " " : "";
  });
}

/** The text without escape codes, and without the echo of what was typed, which a line editor may repeat. */
export function replyIn(raw: string, typed: string | null): string {
  const lines = withoutCodes(raw).split("\n");
  const isEcho = (line: string, index: number) => {
    if (typed === null) return false;
    // A line editor draws its prompt again with each key, so its echo may read "> 1> 12> 123> 1234".
    if (index === 0 && typed !== "" && line.trimEnd().endsWith(typed)) return true;
    const isEchoSoFar = index === lines.length - 1 && typed.startsWith(line);
    return line.trim() === typed.trim() || isEchoSoFar;
  };
  const first = lines.findIndex((line, index) => line.trim() !== "" && !isEcho(line, index));
  return first < 0 ? "" : lines.slice(first).join("\n").trimEnd();
}
