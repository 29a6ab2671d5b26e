import type { Page } from "../text/page.js";
import type { Event } from "./machine.js";
import { isProblem, type Problem, type Severity } from "./problem.js";

/** How a game's events read in batch, for the command and the library alike. */
export interface BatchView<Result, Fault extends Problem, Json> {
  /** Writes what the event puts on stdout, if anything. */
  print(event: Result | Fault, page: Page): void;
  /** The result as `--json` shows it, unless only the dialogue shows it. */
  toJson(result: Result): Json | undefined;
  /** For a result whose JSON may be too large to be made as one string. `source` is JSON already. */
  printJson?(result: Result, source: string, page: Page): void;
  explain(problem: Fault): string;
}

/** What a dialogue speaks through. */
export interface Screen {
  /** Stdout. */
  readonly page: Page;
  /** What the player presses to end the input. */
  readonly endKey: string;
  /** Puts a line on stderr, after what is on the page so far. */
  tell(message: string): void;
  /** Raises the exit status to that of `severity`. */
  raise(severity: Severity): void;
}

/** Something wrong with the input. Later releases may add keys and codes. */
export interface ProblemEvent {
  type: "problem";
  /** Counts from 1. */
  line: number;
  /** Counts from 1; null unless one character is at fault. */
  column: number | null;
  severity: Severity;
  /** A stable name for the fault, such as `row-length`. */
  code: string;
  /** For people: the wording may change. */
  message: string;
}

export function problemToJson({ line, column, severity, code }: Problem, message: string): ProblemEvent {
  return { type: "problem", line, column: column ?? null, severity, code, message };
}

/** Any event as `--json` and `onEvent` show it; none, if only the dialogue shows it. */
export function eventToJson<Result extends Event, Fault extends Problem, Json>(
  event: Result | Fault,
  view: BatchView<Result, Fault, Json>,
): (Json | ProblemEvent)[] {
  const json = isProblem<Fault>(event) ? problemToJson(event, view.explain(event)) : view.toJson(event);
  return json ? [json] : [];
}
