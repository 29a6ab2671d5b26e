// Chooses the files of Java that one start is compiled from.
import { join, posix } from "node:path";
import type { Submission } from "../submission.js";
import { readCode } from "./code.js";
import { publicClassIn, topClassesIn } from "./java-classes.js";
import { isBeside, nearestFirst } from "./nearness.js";

export const ENDING = /\.java$/i;

export interface Source {
  file: string;
  /** javac wants a file to be named after its public class. So Main-1.java is saved again as Main.java. */
  savedAs: string;
  code: string;
  words: Set<string>;
  /** Such as "hw.one". It is empty if the file names no package. */
  packageName: string;
  /** The classes that stand inside no other. */
  classes: string[];
}

export interface ChosenSources {
  main: Source;
  /** Where javac looks for a class by itself. It expects the class hw.Board in hw/Board.java, below this folder. */
  sourceFolder: string;
  /** The start, and the files that it needs and that javac would not find there. */
  toGive: Source[];
  /** For a second try, in which javac looks for nothing: all files that the start may need, wherever they are. */
  needed: Source[];
  /** Every file that may be compiled, be it given to javac or found by it. */
  used: Source[];
  /** The files that are not used, since a used one in their folder holds the same class. */
  leftOut: string[];
}

export function chooseSources(start: string, submission: Submission): ChosenSources {
  const main = readSource(start, submission);
  const sourceFolder = sourceFolderOf(main);
  const otherFiles = submission.files.filter((file) => ENDING.test(file) && file !== start);
  const others = nearestFirst(start, otherFiles).map((file) => readSource(file, submission));
  // Of Board.java and Board-1.java, the first is the one that javac itself would take.
  const preferred = [
    ...others.filter(isNamedAfterClass),
    ...others.filter((each) => !isNamedAfterClass(each)),
  ];

  const isInPackageFolder = ({ file, packageName }: Source) =>
    posix.dirname(file) === posix.join(sourceFolder, ...packageName.split("."));
  const beside = preferred.filter(({ file }) => isBeside(start, file));
  const usual = [...beside, ...preferred.filter(isInPackageFolder)];
  const neededNearby = neededBy(main, usual);
  // Any other file is left for the second try. Otherwise week2/List.java would hide java.util.List.
  const needed = neededBy(main, [...usual, ...others]);

  // A variable named `test` makes test.java look needed. javac knows better, so it is first left to find what it can.
  const isFoundByJavac = (source: Source) =>
    isInPackageFolder(source) && source.classes.join() === posix.parse(source.savedAs).name;
  const toGive = neededNearby.filter((source) => source === main || !isFoundByJavac(source));
  const used = [...new Set([...neededNearby, ...needed])];
  const hasRival = (source: Source) =>
    used.some((rival) => isBeside(rival.file, source.file) && shareClass(rival, source));
  const leftOut = others
    .filter((source) => !used.includes(source) && hasRival(source))
    .map(({ file }) => file);
  return { main, sourceFolder, toGive, needed, used, leftOut };
}

function readSource(file: string, { root }: Submission): Source {
  const code = readCode(join(root, file));
  const name = publicClassIn(code) ?? posix.parse(file).name;
  return {
    file,
    savedAs: posix.join(posix.dirname(file), `${name}.java`),
    code,
    words: new Set(code.split(/[^\p{L}\w$]+/u)),
    packageName: /\bpackage\s+([^\s;]+)/.exec(code)?.[1] ?? "",
    classes: topClassesIn(code),
  };
}

/** It is src for src/hw/Main.java of the package hw. But 2/Main.java of that package has only its own folder, 2. */
function sourceFolderOf({ file, packageName }: Source): string {
  const own = posix.dirname(file);
  const ofPackage = `/${packageName.replaceAll(".", "/")}`;
  return `/${own}`.endsWith(ofPackage) ? posix.normalize(own.slice(0, -ofPackage.length)) : own;
}

function isNamedAfterClass({ file, classes }: Source): boolean {
  return classes.includes(posix.parse(file).name);
}

/**
 * `main`, the files whose classes it names, the files whose classes those name, and so on. Where several `candidates`
 * hold one class, the first is taken.
 */
function neededBy(main: Source, candidates: readonly Source[]): Source[] {
  const needed = [main];
  // A loop over an array also visits what is added meanwhile.
  for (const user of needed) {
    for (const other of candidates) {
      if (namesClassOf(user, other) && !needed.some((each) => shareClass(each, other))) needed.push(other);
    }
  }
  return needed;
}

function namesClassOf({ packageName, code, words }: Source, other: Source): boolean {
  const namesPackage = other.packageName !== "" && code.includes(`${other.packageName}.`);
  const seesPackage = other.packageName === packageName || namesPackage;
  return seesPackage && other.classes.some((name) => words.has(name));
}

function shareClass(one: Source, other: Source): boolean {
  return one.packageName === other.packageName && one.classes.some((name) => other.classes.includes(name));
}
