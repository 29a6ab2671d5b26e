// Reads what a program prints when it crashes: whether it has, where, and in what way.
import { anyOf } from "./patterns.js";
import { type Ending, isCleanExit, wasKilled } from "./verdict.js";

/** What the address sanitizer and the undefined-behaviour sanitizer print. */
export const SANITIZER_REPORT = /Sanitizer|:\d+: runtime error: /;

/** The words in which one of them names an error in the program. A sanitizer that cannot start prints no such words. */
export const SANITIZER_FINDING = /\S+:\d+: runtime error: .*|(?<=ERROR: )AddressSanitizer: [\w-]+/;

/** A line of a stack trace or of a sanitizer's report. Some of them follow a prompt on its line. */
export const STACK_TRACE = anyOf(
  [
    /Traceback \(most|Exception in thread|Unhandled [eE]xception/,
    /^[ \t]+at \S.*(\)|:\d+)$|:\d+:in [`']/,
    /thread '.{0,80}panicked|^panic:/,
    /Assertion .{0,200} failed|Segmentation fault|core dumped/,
    SANITIZER_REPORT,
  ],
  "m",
);

/** A signal, or a stack trace with a status other than 0, is a crash, even after "You win". */
export function isCrash(ending: Ending, printed: string): boolean {
  return wasKilled(ending) || (ending.by === "exit" && !isCleanExit(ending) && STACK_TRACE.test(printed));
}

// Each pattern of a place captures the name of the file, without its folders, and the number of the line.
/** `File "mine.py", line 3` */
const PYTHON_PLACE = /^\s*File "(?:.*[/\\])?(.*)", line (\d+)/;
/** `thread 'main' panicked at src/mine.rs:3:9:`. Before version 1.73, Rust put its message before the place. */
const RUST_PLACE = /panicked at (?:'.{0,300}', )?(?:.{0,300}[/\\])?([^/\\]{1,200}\.rs):(\d+)/;
/** `mine.c:3`, at the start of a line, in a line of a stack trace, or at the end of a path. */
const PLACE = /(?:^\s*(?:#\d+ \S+ in \S+|at) |^|[/\\():])([^/\\():]{1,200}\.[a-z]{1,4}):(\d+)/i;

/** A place in the language's own code is of no use to a learner. */
const IN_LIBRARY = anyOf([
  // In C, the functions of the library have names that start with "_".
  /libsanitizer|compiler-rt|usr\/include|include[/\\]c\+\+|#\d+ \S+ in _/,
  /\/lib\/python|\\Lib\\|<frozen/,
  /\bat (java|jdk|sun)\./,
  /\bnode:|node_modules/,
  /\/rustc\//,
]);

/** The line that says what went wrong. */
const ERROR_LINE = anyOf([
  /runtime error: |ERROR: \w+Sanitizer/,
  /\w(Error|Exception)\b|^StopIteration/,
  // In C and C++: "free(): invalid pointer", "*** stack smashing detected ***", and an assertion.
  /\(\): |\*\*\* |([Aa]ssertion|_ASSERT) .{0,200}failed/,
  / panicked at /,
]);

export interface Crash {
  /** The line that says what went wrong, such as "IndexError: list index out of range". It may be empty. */
  kind: string;
  /** Where in the learner's own code it went wrong, such as "mine.c:37", and the line that says so. */
  place: string | undefined;
  lineOfPlace: string;
}

export function readCrash(stderr: string): Crash {
  const lines = stderr.split(/\r?\n/);
  const pattern = [PYTHON_PLACE, RUST_PLACE].find((each) => lines.some((line) => each.test(line))) ?? PLACE;
  // Python lists the calls from the outermost to the innermost, and then the error. The others go the other way.
  if (pattern === PYTHON_PLACE) lines.reverse();
  // Node quotes the source before the error, and that may be a line such as `throw new Error()`.
  const at = lines.findIndex((line) => ERROR_LINE.test(line) && !/\bnew \w+\(/.test(line));
  // Rust names the place on one line, which ends in a colon, and what went wrong on the next.
  const kind = lines[/ panicked at .*:$/.test(lines[at] ?? "") ? at + 1 : at] ?? "";

  // A debugging line may name a place too, so the search starts at the error.
  const own = [...lines.slice(at), ...lines].filter((line) => !IN_LIBRARY.test(line));
  const lineOfPlace = own.find((line) => pattern.test(line)) ?? "";
  const [, name, number] = pattern.exec(lineOfPlace) ?? [];
  return { kind, place: name && `${name.trim()}:${number}`, lineOfPlace };
}
