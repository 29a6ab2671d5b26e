// The possible causes that belong to no one rule or finding.
import { isCleanExit, wasKilled } from "../../verdict.js";
import { hasCrashed, isFromSanitizer, type Trial } from "../judge/trial.js";
import { readCrash } from "../read/crash.js";
import { isBlank, isHeading } from "../read/pieces.js";
import { advice, EARLY_EXIT, NEVER_READS, type Note, OWN_FILES } from "./findings/notes.js";

/** How the solution is run. `sanitized` is compiled, with the address sanitizer. */
export type Build = "interpreted" | "compiled" | "sanitized";

const RANDOM = advice("It may use random numbers.");
const UNSET = advice("It may read a variable that is never set.");
const OUTSIDE = "index may be outside its array: too large, or -1.";
const SANITIZERS = advice(
  "In C and C++, a build with -g -fsanitize=address,undefined -fno-sanitize-recover=all may show more.",
);

const BAD_ADDRESS = /SEGV|null pointer/;
const BAD_INDEX =
  /index|subscript.*range|out.of.(bounds|range)|buffer.(over|under)flow|insufficient space|stack smashing/i;
/** What the words of a crash may mean. The first that fits is offered. */
const CRASH_CAUSES: [RegExp, string][] = [
  [BAD_INDEX, `An ${OUTSIDE}`],
  [/array bound/, 'An array may be made with a size of 0, before the test for "0 0".'],
  [/free|dealloc/, "Memory may be given back twice, in the wrong way, or while it is still in use."],
  [
    BAD_ADDRESS,
    "A pointer may be null, as it is when fopen finds no file, or may lead far outside its array.",
  ],
  [/NullPointer|NoneType|of (undefined|null)/, "A row or another value may be used where there is none."],
  [
    /NoSuchElement|InputMismatch|NumberFormat|EOFError|StopIteration|invalid literal|to unpack/,
    "It may expect other input than comes next, such as a number where a row or a line end stands.",
  ],
];

/** One sentence, from the place and the kind of crash that stderr names. */
export function adviceOnCrash(trial: Trial): Note[] {
  const { place, kind } = readCrash(hasCrashed(trial) ? trial.stderr : "");
  const cause = CRASH_CAUSES.find(([words]) => words.test(kind))?.[1];
  if (!place) return cause ? [advice(cause)] : [];
  return [
    advice(`Its stderr points to ${place}. ${cause ?? "The cause may be there, or in what leads up to it."}`),
  ];
}

export function adviceOnVarying(shown: Trial, build: Build): Note[] {
  const ofMemory = [UNSET, ...adviceOnIndex(shown, build)];
  return build === "interpreted" ? [RANDOM, EARLY_EXIT, ...ofMemory] : [...ofMemory, RANDOM, EARLY_EXIT];
}

export function adviceOnIndex(trial: Trial, build: Build): Note[] {
  const isSaid = hasCrashed(trial) && BAD_INDEX.test(readCrash(trial.stderr).kind);
  const needsFlags = build === "compiled" && !isFromSanitizer(trial.stderr);
  return [...(isSaid ? [] : [advice(`An ${OUTSIDE}`)]), ...(needsFlags ? [SANITIZERS] : [])];
}

/** For runs on the very first input. A program in C that finds no file prints nothing, or crashes as it reads. */
export function adviceOnFiles(runs: readonly Trial[]): Note[] {
  const hasAtMostHeading = ({ ending, pieces }: Trial) => {
    const [first, second] = pieces.filter((piece) => !isBlank(piece));
    return isCleanExit(ending) && !second && (!first || isHeading(first));
  };
  const diesAtOnce = ({ ending, stderr, actual }: Trial) =>
    actual === "" && (wasKilled(ending) || BAD_ADDRESS.test(readCrash(stderr).kind));
  if (runs.some(hasAtMostHeading)) return [NEVER_READS];
  return runs.some(diesAtOnce) ? [OWN_FILES] : [];
}

/** For a run past the time limit, if smaller inputs passed. */
export function adviceOnSlowness(build: Build): Note[] {
  const slow = advice("It may only be too slow for an input of this size: --timeout SECONDS allows more.");
  const sanitizers = advice(
    "The sanitizers may make it several times as slow. Try a build without them too.",
  );
  return build === "sanitized" ? [slow, sanitizers] : [slow];
}

export function adviceOnLimit({ ending }: Trial, isSlownessSaid = false): Note[] {
  if (ending.by === "exit") return [];
  const loop = advice('A loop may never end, such as one that misses "0 0" or the end of the input.');
  if (ending.by === "output-limit" || isSlownessSaid) return [loop];
  return [loop, advice("It may only be slow, or slow to start: --timeout SECONDS allows more.")];
}
