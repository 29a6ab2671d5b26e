import { Transform } from "node:stream";
import { setImmediate } from "node:timers/promises";
import split2 from "split2";
import { Latin1Encoder } from "../text/latin1.js";
import { ONE_AT_A_TIME } from "./bytes.js";
import type { Shortcut } from "./machine.js";
import { MAX_LINE_LENGTH } from "./problem.js";

const LF = "\n".charCodeAt(0);
const CR = "\r".charCodeAt(0);

/** The lines of one piece travel together: one by one, the stream would cost more than the game. */
export interface Lines {
  /** Whole lines. Each ends in LF or CRLF, except perhaps the last of the input. */
  text: string;
  /** What is wrong with the line after them. */
  fault?: "line-too-long" | "not-text" | undefined;
}

/** Gets each line once: as a string, or by the shortcut. */
export interface LineVisitor extends Shortcut {
  takeText(text: string): void;
}

const encoder = new Latin1Encoder();

/** Cuts each line when it is due: making an array of them first is slower on small fields. */
export function forEachLine({ text }: Lines, visitor: LineVisitor): void {
  const bytes = encoder.encode(text);
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf("\n", start);
    const lf = found < 0 ? text.length : found;
    const end = text.charCodeAt(lf - 1) === CR ? lf - 1 : lf;
    visitor.takeText(text.slice(start, end));
    // The loop would be right with just `start = lf + 1`.
    start = takeShortcut(visitor, bytes, lf + 1, text.length);
  }
}

/**
 * After the line "4 9", rows of 9 cells are due. So there is no need to search for their ends, or to make strings of
 * them: if a line ends after 9 bytes, those are offered. Gives the start of the first line that is not taken.
 */
function takeShortcut(shortcut: Shortcut, bytes: DataView, from: number, limit: number): number {
  const { lengthDue } = shortcut;
  for (let start = from; ; ) {
    const end = start + lengthDue;
    if (end >= limit) return start;
    // A CR is always followed by an LF here.
    const lf = bytes.getUint8(end) === CR ? end + 1 : end;
    if (bytes.getUint8(lf) !== LF || !shortcut.takeBytes(bytes, start, end)) return start;
    start = lf + 1;
  }
}

/** Text in, `Lines` out. A line may end in LF, CRLF or CR. */
export function splitIntoLines(): Transform {
  let afterCr = false;
  const mapper = (text: string) => {
    // A CR ends its line at once: waiting for an LF would stall a program that plays through two pipes.
    const lines = toLines(afterCr && text.startsWith("\n") ? text.slice(1) : text);
    afterCr = text.endsWith("\r");
    return lines;
  };
  const options = { decodeStrings: false, readableHighWaterMark: 1 };
  return split2({ [Symbol.split]: cutAfterLastLine }, mapper, options);
}

/** split2 maps the first part, and keeps the second. Its own `maxLength` would lose the earlier lines. */
function cutAfterLastLine(text: string): string[] {
  const afterLf = text.lastIndexOf("\n") + 1;
  const end = afterLf + text.slice(afterLf).lastIndexOf("\r") + 1;
  const unfinished = text.slice(end);
  if (isTooLong(unfinished) || unfinished.includes("\0")) return [text, ""];
  return [text.slice(0, end), unfinished];
}

function toLines(text: string): Lines {
  const nul = text.indexOf("\0");
  const readable = withoutLoneCr(nul < 0 ? text : text.slice(0, nul));
  // A piece is no longer than a line may be, so only the line that began in an earlier one can be too long.
  if (readable.split(/\r?\n/, 1).some(isTooLong)) return { text: "", fault: "line-too-long" };
  if (nul >= 0) return { text: readable.slice(0, readable.lastIndexOf("\n") + 1), fault: "not-text" };
  return { text: readable };
}

/** Looking for a character is far quicker than looking for a pattern. */
function withoutLoneCr(text: string): string {
  return text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text;
}

/** `length` counts some characters twice, but is known at once. */
function isTooLong(line: string): boolean {
  return line.length > MAX_LINE_LENGTH && [...line].length > MAX_LINE_LENGTH;
}

/** `Lines` in; out, each line alone, with time for its result to be written before the next. */
export function oneByOne(): Transform {
  return new Transform({
    ...ONE_AT_A_TIME,
    async transform({ text, fault }: Lines, _encoding, done) {
      for (const line of text.split(/(?<=\n)/)) {
        this.push({ text: line });
        await setImmediate();
      }
      done(null, { text: "", fault });
    },
  });
}
