// The possible causes that belong to no one rule or finding.
import { isCleanExit } from "../../verdict.js";
import { isFromSanitizer, type Trial } from "../judge/trial.js";
import { isBlank, isHeading } from "../read/pieces.js";
import { advice, EARLY_EXIT, type Note, OWN_FILES } from "./findings/notes.js";

/** How the solution is run. `sanitized` is compiled, with the address sanitizer. */
export type Build = "interpreted" | "compiled" | "sanitized";

const RANDOM = advice("It may use random numbers.");
const UNSET = advice("It may read a variable that is never set.");
const INDEX = advice("An index may be outside its array: too large, or -1.");
const SANITIZERS = advice(
  "In C and C++, a build with -g -fsanitize=address,undefined -fno-sanitize-recover=all may show more.",
);

export function adviceOnVarying(shown: Trial, build: Build): Note[] {
  const ofMemory = [UNSET, ...adviceOnIndex(shown, build)];
  return build === "interpreted" ? [RANDOM, EARLY_EXIT, ...ofMemory] : [...ofMemory, RANDOM, EARLY_EXIT];
}

export function adviceOnIndex({ stderr }: Trial, build: Build): Note[] {
  return build === "compiled" && !isFromSanitizer(stderr) ? [INDEX, SANITIZERS] : [INDEX];
}

/** For runs on the very first input. */
export function adviceOnFiles(runs: readonly Trial[]): Note[] {
  const hasAtMostHeading = ({ ending, pieces }: Trial) => {
    const [first, second] = pieces.filter((piece) => !isBlank(piece));
    return isCleanExit(ending) && !second && (!first || isHeading(first));
  };
  return runs.some(hasAtMostHeading) ? [OWN_FILES] : [];
}

export function adviceOnEnding({ ending }: Trial): Note[] {
  if (ending.by === "exit") return [];
  const loop = advice('A loop may never end, such as one that misses "0 0" or the end of the input.');
  if (ending.by === "output-limit") return [loop];
  return [loop, advice("It may only be slow, or slow to start: --timeout SECONDS allows more.")];
}
