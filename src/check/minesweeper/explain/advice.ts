// The possible causes that belong to no one rule or finding.
import { readCrash, SANITIZER_REPORT } from "../../crash.js";
import { anyOf } from "../../patterns.js";
import type { Build } from "../../program.js";
import { isCleanExit, wasKilled } from "../../verdict.js";
import type { Trial } from "../judge/trial.js";
import { isBlank, isHeading } from "../read/pieces.js";
import { advice, EARLY_EXIT, NEVER_PRINTS, NEVER_READS, type Note, OWN_FILES } from "./findings/notes.js";

const RANDOM = advice("It may use random numbers.");
const UNSET = advice("It may read a variable that is never set.");
const ENDLESS = advice('A loop may never end, such as one that misses "0 0" or the end of the input.');
const SLOW = advice("It may only be slow, or slow to start: --timeout SECONDS allows more.");
const SLOWED_DOWN = advice("The sanitizers may make it several times as slow. Try a build without them too.");
const OUTSIDE = "An index may be outside its array: too large, or -1.";
const SANITIZERS = advice(
  "In C and C++, a build with -g -fsanitize=address,undefined -fno-sanitize-recover=all may show more.",
);

/** From gcc 15 on, the C++ library tests each index itself, and stops the program before a sanitizer sees it. */
const LIBRARY_ASSERTION = /: Assertion '/;
const NO_ASSERTIONS = advice(
  "The assertion of the C++ library may hide your line. With -D_GLIBCXX_NO_ASSERTIONS as well, a build with sanitizers may name it.",
);

const BAD_ADDRESS = /SEGV|null pointer/;
const BAD_INDEX = anyOf(
  [
    /index|subscript.*range|out.of.(bounds|range)/,
    /buffer.(over|under)flow|insufficient space|stack smashing/,
    // The C++ library only quotes its own test, as in "Assertion '__n < this->size()' failed".
    /\b__(n|pos) .{0,60}size\(\)/,
  ],
  "i",
);
const BAD_READ = /NoSuchElement|InputMismatch|NumberFormat|EOFError|StopIteration|invalid literal|to unpack/;
/** What the words of a crash may mean. The first that fits is offered. */
const CRASH_CAUSES: [RegExp, string][] = [
  [BAD_INDEX, OUTSIDE],
  [
    /subtract with overflow/,
    "A number that cannot be negative, such as an index in Rust, may have become -1.",
  ],
  [/FileNotFound|NoSuchFile|ENOENT/, "It may open a file that is not there."],
  [/array bound/, 'An array may be made with a size of 0, before the test for "0 0".'],
  [/free|dealloc/, "Memory may be given back twice, in the wrong way, or while it is still in use."],
  [BAD_ADDRESS, "A pointer may be null, as when fopen finds no file, or may lead far outside its array."],
  [/NullPointer|NoneType|of (undefined|null)/, "A row or another value may be used where there is none."],
  [BAD_READ, "It may expect other input than comes next, such as a number where a row stands."],
];

/**
 * For a solution that has solved a smaller input. If it now exceeds the time limit, it is more likely slow than
 * endless.
 */
export function adviceOnSlowness({ verdict }: Trial, build: Build): Note[] {
  if (verdict !== "time-limit") return [];
  return build === "sanitized" ? [SLOW, SLOWED_DOWN] : [SLOW];
}

export function adviceOnCrash({ verdict, stderr }: Trial): Note[] {
  if (verdict !== "runtime-error") return [];
  const { place, kind } = readCrash(stderr);
  const cause = CRASH_CAUSES.find(([words]) => words.test(kind))?.[1];
  if (!place)
    return [...(cause ? [advice(cause)] : []), ...(LIBRARY_ASSERTION.test(kind) ? [NO_ASSERTIONS] : [])];
  return [advice(`Its stderr points to ${place}. ${cause ?? "The cause may be there, or before it."}`)];
}

/** In C, a variable that is never set holds whatever was there before. In Python or Java, other causes are likelier. */
export function adviceOnVarying(shown: Trial, build: Build): Note[] {
  const ofMemory = [UNSET, ...adviceOnIndex(shown, build)];
  return build === "interpreted" ? [RANDOM, EARLY_EXIT, ...ofMemory] : [...ofMemory, RANDOM, EARLY_EXIT];
}

export function adviceOnIndex(trial: Trial, build: Build): Note[] {
  const notes: Note[] = [];
  // If the crash itself speaks of an index, `adviceOnCrash` has said so.
  const isSaid = trial.verdict === "runtime-error" && BAD_INDEX.test(readCrash(trial.stderr).kind);
  if (!isSaid) notes.push(advice(OUTSIDE));
  if (build === "compiled" && !SANITIZER_REPORT.test(trial.stderr)) notes.push(SANITIZERS);
  return notes;
}

/** For runs on the very first input. A program in C that finds no file may print nothing, or only its heading. */
export function adviceOnSilence(runs: readonly Trial[]): Note[] {
  const hasAtMostHeading = ({ ending, pieces }: Trial) => {
    const [first, second] = pieces.filter((piece) => !isBlank(piece));
    return isCleanExit(ending) && !second && (!first || isHeading(first));
  };
  return runs.some(hasAtMostHeading) ? [NEVER_READS, NEVER_PRINTS] : [];
}

/** For runs on the very first input. A program in C that finds no file may crash as it reads from it. */
export function adviceOnEarlyCrash(runs: readonly Trial[]): Note[] {
  const diesAtOnce = ({ ending, stderr, actual }: Trial) =>
    actual === "" && (wasKilled(ending) || BAD_ADDRESS.test(readCrash(stderr).kind));
  return runs.some(diesAtOnce) ? [OWN_FILES] : [];
}

/** `adviceOnSlowness` may have given SLOW before. The report shows a sentence only where it comes first. */
export function adviceOnLimit({ verdict }: Trial): Note[] {
  if (verdict === "time-limit") return [ENDLESS, SLOW];
  return verdict === "output-limit" ? [ENDLESS] : [];
}
