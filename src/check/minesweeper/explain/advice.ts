// The possible causes that belong to no one rule or finding.

import { quote } from "../../../text/wording.js";
import { readCrash, SANITIZER_REPORT } from "../../crash.js";
import { anyOf } from "../../patterns.js";
import type { Build } from "../../program.js";
import { isCleanExit, wasKilled } from "../../verdict.js";
import { EXTRA_TEXT_ADVICE } from "../judge/layout.js";
import type { Trial } from "../judge/trial.js";
import { ANY_HEADING, isBlank, isHeading } from "../read/pieces.js";
import { plainCells } from "../read/rows.js";
import {
  advice,
  EARLY_EXIT,
  NEVER_PRINTS,
  NEVER_READS,
  type Note,
  OWN_FILES,
  seen,
} from "./findings/notes.js";

const RANDOM = advice("It may use random numbers.");
const UNSET = advice("It may read a variable that is never set.");
const ENDLESS = advice('A loop may never end, such as one that misses "0 0" or the end of the input.');
const SLOW = advice("It may only be slow, or slow to start: --timeout SECONDS allows more.");
const SLOWED_DOWN = advice("The sanitizers may make it several times as slow. Try a build without them too.");
const OUTSIDE = "An index may be outside its array: too large, or -1.";
const SANITIZERS = advice(
  "In C and C++, a build with -g -fsanitize=address,undefined -fno-sanitize-recover=all may show more.",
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

/** How a run ended says the most, so this comes first. `isLarge`: a smaller input has passed. */
export function adviceOnEnding(trial: Trial, build: Build, isLarge: boolean): Note[] {
  if (trial.verdict === "time-limit" && isLarge) return build === "sanitized" ? [SLOW, SLOWED_DOWN] : [SLOW];
  const { place, kind } = readCrash(trial.verdict === "runtime-error" ? trial.stderr : "");
  const cause = CRASH_CAUSES.find(([words]) => words.test(kind))?.[1];
  if (!place) return cause ? [advice(cause)] : [];
  return [advice(`Its stderr points to ${place}. ${cause ?? "The cause may be there, or before it."}`)];
}

export function adviceOnVarying(shown: Trial, build: Build): Note[] {
  const ofMemory = [UNSET, ...adviceOnIndex(shown, build)];
  return build === "interpreted" ? [RANDOM, EARLY_EXIT, ...ofMemory] : [...ofMemory, RANDOM, EARLY_EXIT];
}

export function adviceOnIndex(trial: Trial, build: Build): Note[] {
  const isSaid = trial.verdict === "runtime-error" && BAD_INDEX.test(readCrash(trial.stderr).kind);
  const needsFlags = build === "compiled" && !SANITIZER_REPORT.test(trial.stderr);
  return [...(isSaid ? [] : [advice(OUTSIDE)]), ...(needsFlags ? [SANITIZERS] : [])];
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

/** For an input that is larger than one that has passed. On such an input, debugging lines alone can pass the limit. */
export function explainFlood({ verdict, actual }: Trial, isLoose: boolean): Note[] {
  if (verdict !== "output-limit") return [];
  const isExtra = (text: string) => text.trim() !== "" && !plainCells(text) && !ANY_HEADING.test(text);
  const extra = actual.split("\n").filter(isExtra);
  const [example] = extra;
  if (!example || extra.join("\n").length < actual.length / 2) return [];
  return [
    seen(`Most of its output is text besides the headings and the rows, such as ${quote(example.trim())}.`),
    advice(
      isLoose
        ? "The other text may be debugging lines, which count towards the limit too."
        : EXTRA_TEXT_ADVICE,
    ),
  ];
}

/** This comes last. A sentence that has come before is shown only once. */
export function adviceOnLimit({ verdict }: Trial): Note[] {
  if (verdict === "time-limit") return [ENDLESS, SLOW];
  return verdict === "output-limit" ? [ENDLESS] : [];
}
