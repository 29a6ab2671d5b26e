// Finds the kind and the place of a crash in what the sanitizers, Python, Java and Node print on stderr.

/** Python's `File "mine.py", line 3`, and everyone else's `mine.c:3`. Both capture the name and the number. */
const PYTHON_PLACE = /^\s*File "(?:.*[/\\])?(.*)", line (\d+)/;
const PLACE = /(?:^\s*(?:#\d+ \S+ in \S+|at) |^|[/\\():])([^/\\():]{1,200}\.[a-z]{1,4}):(\d+)/i;
/** A place in the language's own code is of no use to a learner. In C, such functions start with `_`. */
const IN_LIBRARY =
  /libsanitizer|compiler-rt|[/\\]include[/\\]| in _|[/\\]lib[/\\]python|<frozen|\bat (java|jdk|sun)\.|\bnode:|node_modules/;
const KIND =
  /runtime error: |ERROR: \w+Sanitizer|\w(Error|Exception)\b|^StopIteration|what\(\):|\(\): |\*\*\* /;

export interface Crash {
  /** The line that says what went wrong, such as "IndexError: list index out of range". Empty if there is none. */
  kind: string;
  /** Such as "mine.c:37". */
  place: string | undefined;
  /** The line that names the place. */
  lineOfPlace: string;
}

export function readCrash(stderr: string): Crash {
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
