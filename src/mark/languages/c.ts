// C and C++. A build must give the same mark with an old compiler and a new one.
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { isWindows } from "../../text/system.js";
import { compile } from "../build.js";
import { calledBy, setsToAdd } from "./c-sources.js";
import { readCode } from "./code.js";
import { asPath, type Language } from "./language.js";
import { nearestFirst } from "./nearness.js";

interface Compiler {
  program: string;
  /** What follows -x. With that, a compiler also takes an ending such as .CPP. */
  language: string;
  ending: RegExp;
  /** These are tried in turn. */
  standards: string[][];
  /** These are tried before them, if the code has the word `inline`. */
  standardsForInline?: string[][];
  /** These make a new gcc or clang build and run what an old one does. Each is given only if the compiler knows it. */
  flags: string[];
}

/** A definition of `main`, and no mere declaration such as `int main();`. */
const MAIN = /\bmain\s*\((?![^)]*\)\s*;)/;
const HEADER = /\.h(h|pp)?$/i;
/** How the linkers of GNU, LLVM and Apple say that no file defines a function or a variable, or that two do. */
const LINK_ERROR = /undefined (reference|symbol)|multiple definition|duplicate symbol/i;
/** Older compilers know C23 by this name, and lack its `bool`. */
const C23 = ["-std=gnu2x", "-include", "stdbool.h"];
const INLINING = "-Dinline=inline __attribute__((always_inline))";
const SANITIZERS = [
  "-g",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
  // Many right solutions declare an array of 0 by 0 before they test for "0 0".
  "-fno-sanitize=vla-bound",
];

export const C = compiledBy({
  program: "cc",
  language: "c",
  ending: /\.c$/i,
  standards: [["-std=gnu17"], C23],
  // A plain `inline` function links only where it is really inlined, as with a judge's -O2. Otherwise the linker looks
  // for it in other files, and may find it in a leftover. So it is inlined or, if it calls itself, made an ordinary one.
  standardsForInline: [
    ["-std=gnu17", INLINING],
    ["-std=gnu17", "-fgnu89-inline"],
    [...C23, INLINING],
  ],
  flags: ["-fcommon", "-fpermissive", "-Wno-everything"],
});

export const CPP = compiledBy({
  program: "c++",
  language: "c++",
  ending: /\.(cpp|cc|cxx)$/i,
  // "2b" is C++23. The last two are for older programs, such as one that calls `gets` or has a global named `size`.
  standards: [["-std=gnu++17"], ["-std=gnu++20"], ["-std=gnu++2b"], ["-std=gnu++11"], ["-std=gnu++98"]],
  flags: ["-D_GLIBCXX_NO_ASSERTIONS", "-fno-unreachable-traps", "-fno-strict-return"],
});

function compiledBy(compiler: Compiler): Language {
  const { program, language, ending } = compiler;
  let flags: string[] | undefined;
  return {
    ending,
    hasMain,
    async waysToRun(start, { root, files }, signal) {
      flags ??= await flagsKnownTo(compiler, signal);
      // A copy has no hidden files, so this name is free.
      const binary = isWindows() ? "./.program.exe" : "./.program";
      const options = ["-w", "-DONLINE_JUDGE", ...flags, "-o", binary, "-x", language];

      const sources = files.filter((file) => ending.test(file) && !hasMain(join(root, file)));
      const headers = files.filter((file) => HEADER.test(file));
      const standards = standardsOf(
        compiler,
        [start, ...sources, ...headers].map((file) => join(root, file)),
      );
      const commands = headerSearches(start, headers).flatMap((search) =>
        standards.map((standard) => [program, ...standard, ...search, ...options]),
      );
      // Only in C can a function of the library stand in for a student's own: C++ also compares their parameters.
      const called = language === "c" ? calledBy(start, sources, { root, headers }) : [];
      const fileSets = [called, ...setsToAdd(start, sources)].map((set) => [
        ...[start, ...set].map(asPath),
        "-lm",
      ]);
      const recipe = { commands, fileSets, wrongFiles: LINK_ERROR };
      return [{ recipe, withSanitizers, command: [binary] }];
    },
  };
}

function hasMain(path: string): boolean {
  return MAIN.test(readCode(path));
}

function standardsOf({ standards, standardsForInline }: Compiler, paths: readonly string[]): string[][] {
  const hasInline = (path: string) => /\binline\b/.test(readCode(path));
  return standardsForInline && paths.some(hasInline) ? [...standardsForInline, ...standards] : standards;
}

/**
 * The options that find the student's headers, to be tried in turn. The system's come first, so that a student's own
 * time.h does not hide <time.h>. But src/main.c may mean include/time.h by "time.h", and only -iquote finds that.
 */
function headerSearches(start: string, headers: readonly string[]): string[][] {
  const folders = [...new Set(nearestFirst(start, headers).map(posix.dirname))];
  const searchBy = (option: string) => folders.map((folder) => option + asPath(folder));
  const areAllBesideStart = folders.every((folder) => folder === posix.dirname(start));
  return areAllBesideStart ? [searchBy("-idirafter")] : [searchBy("-idirafter"), searchBy("-iquote")];
}

/**
 * The usual build has -fcommon, so that `int count;` may stand in a header that two files include. But that option also
 * hides such global variables from the sanitizers. So -fno-common, which undoes it, is tried first. If the program then
 * fails to link, the second command is used.
 */
function withSanitizers(build: readonly string[]): string[][] {
  const sanitized = [...build, ...SANITIZERS];
  return [[...sanitized, "-fno-common"], sanitized];
}

async function flagsKnownTo({ program, language, flags }: Compiler, signal: AbortSignal): Promise<string[]> {
  // With -E and no input, the compiler writes no file, so any folder will do.
  const place = { folder: tmpdir(), temporary: tmpdir(), signal };
  const known = [];
  for (const flag of flags) {
    // gcc takes any -Wno-NAME, and complains of it only beside a real error. An unknown -WNAME it refuses at once.
    const { works } = await compile([program, flag.replace("-Wno-", "-W"), "-E", "-x", language, "-"], place);
    if (works) known.push(flag);
  }
  return known;
}
