// Chooses the files that a start of C or C++ is built with. `sources` are the student's files that have no `main`.
import { join } from "node:path";
import { isUnitTest } from "../unit-tests.js";
import { readCode } from "./code.js";
import { circlesAround } from "./nearness.js";

const DEFINED_FUNCTION = /\b(?!(if|for|while|switch)\b)\w+(?=\s*\([^()]*\)\s*\{)/g;
const CALLED_FUNCTION = /\w+(?=\s*\()/g;

/**
 * The sets of `sources` to try, from none to all. Each further file is a risk: if main.cpp defines a function inside
 * its class, and an old board.cpp defines it too, the linker takes the old one without a word.
 */
export function setsToAdd(start: string, sources: readonly string[]): (readonly string[])[] {
  // A unit test may need a library that this machine lacks, so it is added last.
  const likely = isUnitTest(start) ? sources : sources.filter((file) => !isUnitTest(file));
  return [[], ...circlesAround(start, likely), sources];
}

/**
 * The nearest `sources` that define a function which the start calls, and which neither it nor a header defines.
 *
 * In C, it is no proof that a start is whole if it links alone. A student's io.c may define a function named `read`.
 * Without that file, the linker would take the `read` of the C library.
 */
export function calledBy(
  start: string,
  sources: readonly string[],
  own: { root: string; headers: string[] },
): string[] {
  const namesIn = (file: string, pattern: RegExp): string[] =>
    readCode(join(own.root, file)).match(pattern) ?? [];
  const defined = [start, ...own.headers].flatMap((file) => namesIn(file, DEFINED_FUNCTION));
  const lacking = namesIn(start, CALLED_FUNCTION).filter((name) => !defined.includes(name));
  const defining = sources.filter(
    (file) => !isUnitTest(file) && namesIn(file, DEFINED_FUNCTION).some((name) => lacking.includes(name)),
  );
  return circlesAround(start, defining).find((circle) => circle.length > 0) ?? [];
}
