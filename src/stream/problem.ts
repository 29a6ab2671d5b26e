import { withCommas } from "../text/wording.js";
import type { Event } from "./machine.js";

export const MAX_LINE_LENGTH = 65_536;

/** A warning changes nothing, an error means that input was left out, and `fatal` ends the source. */
export type Severity = "warning" | "error" | "fatal";

/** A fault in the input is an event like any other: a stream error would discard buffered results. */
export interface Problem {
  type: "problem";
  severity: Severity;
  line: number;
  column?: number | undefined;
  code: string;
}

export type TextProblem = Problem & { code: "line-too-long" | "not-text" | "byte-order-mark" };

/**
 * What was found after a game's end. Each game has its own message for it.
 *
 *   text         A note, or anything else that is of no value.
 *   input        What may be more input, and would be lost.
 *   unreadable   Binary data, or a line that is too long. It may hide more input.
 *   utf-16       Text outside ASCII in a UTF-16 source. It may be more input, in another encoding.
 */
export type AfterEnd = Problem & { code: "after-end"; found: "text" | "input" | "unreadable" | "utf-16" };

/** What `Play` reports, whichever the game. */
export type InputProblem = TextProblem | AfterEnd;

export function isProblem<P extends Problem>(event: Event | P): event is P {
  return event.type === "problem";
}

export function explainTextProblem({ code }: TextProblem): string {
  switch (code) {
    case "line-too-long":
      return `expected a line of at most ${withCommas(MAX_LINE_LENGTH)} characters, found a longer one`;
    case "not-text":
      return "expected text, found a NUL character: is this binary data, or UTF-16 with no byte-order mark?";
    case "byte-order-mark":
      return "expected plain UTF-8, found a byte-order mark, which breaks most solutions";
  }
}
