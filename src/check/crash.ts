// Reads what a program prints when it crashes: whether it has, where, and in what way.
import { type Ending, isCleanExit, wasKilled } from "./verdict.js";

/** What the address sanitizer and the undefined-behaviour sanitizer print. */
export const SANITIZER_REPORT = /Sanitizer|:\d+: runtime error: /;

/** A line of a stack trace or of a sanitizer's report. Some of them follow a prompt on its line. */
export const STACK_TRACE = new RegExp(
  [
    /Traceback \(most|Exception in thread|Unhandled [eE]xception/,
    /^[ \t]+at \S.*(\)|:\d+)$|:\d+:in [`']/,
    /thread '.{0,80}panicked|^panic:/,
    /Assertion .{0,200} failed|Segmentation fault|core dumped/,
    SANITIZER_REPORT,
  ]
    .map(({ source }) => source)
    .join("|"),
  "m",
);

/** A signal, or a stack trace with a status other than 0, is a crash, even after "You win". */
export function isCrash(ending: Ending, printed: string): boolean {
  return wasKilled(ending) || (ending.by === "exit" && !isCleanExit(ending) && STACK_TRACE.test(printed));
}

/** Python's `File "mine.py", line 3`, and everyone else's `mine.c:3`. Both capture the name and the number. */
const PYTHON_PLACE = /^\s*File "(?:.*[/\\])?(.*)", line (\d+)/;
const PLACE = /(?:^\s*(?:#\d+ \S+ in \S+|at) |^|[/\\():])([^/\\():]{1,200}\.[a-z]{1,4}):(\d+)/i;
/** A place in the language's own code is of no use to a learner. In C, such functions start with `_`. */
const IN_LIBRARY =
  /libsanitizer|compiler-rt|usr\/include|include[/\\]c\+\+|#\d+ \S+ in _|\/lib\/python|\\Lib\\|<frozen|\bat (java|jdk|sun)\.|\bnode:|node_modules/;
const KIND = /runtime error: |ERROR: \w+Sanitizer|\w(Error|Exception)\b|^StopIteration|\(\): |\*\*\* /;

/** `kind` is the line that says what went wrong, such as "IndexError: ...". `place` is such as "mine.c:37". */
export function readCrash(stderr: string): { kind: string; place: string | undefined; lineOfPlace: string } {
  const lines = stderr.split(/\r?\n/);
  // Python lists the calls from the outermost to the innermost, and then the error. The others go the other way.
  const pattern = lines.some((line) => PYTHON_PLACE.test(line)) ? PYTHON_PLACE : PLACE;
  if (pattern === PYTHON_PLACE) lines.reverse();
  // Node quotes the source before the error, and that may be a line such as `throw new Error()`.
  const at = lines.findIndex((line) => KIND.test(line) && !/\bnew \w+\(/.test(line));
  // A debugging line may name a place too, so the search starts at the error.
  const own = [...lines.slice(at), ...lines].filter((line) => !IN_LIBRARY.test(line));
  const lineOfPlace = own.find((line) => pattern.test(line)) ?? "";
  const [, name, number] = pattern.exec(lineOfPlace) ?? [];
  return { kind: lines[at] ?? "", place: name && `${name.trim()}:${number}`, lineOfPlace };
}
