import { Transform } from "node:stream";
import { setImmediate } from "node:timers/promises";
import split2 from "split2";
import { ONE_AT_A_TIME } from "./bytes.js";
import { MAX_LINE_LENGTH } from "./problem.js";

/** The lines of one piece travel together: one by one, the stream would cost more than the game. */
export interface Lines {
  texts: string[];
  /** What is wrong with the line after them. */
  fault?: "line-too-long" | "not-text" | undefined;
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
  const readable = nul < 0 ? text : text.slice(0, nul);
  const texts = readable.split(lineEndOf(readable));
  // A piece is no longer than a line may be, so only the line that began in an earlier one can be too long.
  if (texts.slice(0, 1).some(isTooLong)) return { texts: [], fault: "line-too-long" };
  if (nul >= 0) return { texts: texts.slice(0, -1), fault: "not-text" };
  if (texts.at(-1) === "") texts.pop();
  return { texts };
}

/** Splitting at a string is three times as fast as at a pattern. */
function lineEndOf(text: string): string | RegExp {
  return text.includes("\r") ? /\r\n?|\n/ : "\n";
}

/** `length` counts some characters twice, but is known at once. */
function isTooLong(line: string): boolean {
  return line.length > MAX_LINE_LENGTH && [...line].length > MAX_LINE_LENGTH;
}

/** `Lines` in; out, each line alone, with time for its result to be written before the next. */
export function oneByOne(): Transform {
  return new Transform({
    ...ONE_AT_A_TIME,
    async transform({ texts, fault }: Lines, _encoding, done) {
      for (const text of texts) {
        this.push({ texts: [text] });
        await setImmediate();
      }
      done(null, { texts: [], fault });
    },
  });
}
