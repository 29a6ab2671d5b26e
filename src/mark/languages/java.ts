// Java. Only what the start needs is compiled, so that a unit test beside it needs no library.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, posix } from "node:path";
import type { Submission } from "../submission.js";
import { readCode, readText } from "./code.js";
import { classesToRun, MAIN, publicClassIn, topClassesIn } from "./java-classes.js";
import { asPath, type Language } from "./language.js";

const ENDING = /\.java$/i;
/** A copy has no hidden files, so this name is free. */
const CLASSES = ".classes";

interface Source {
  file: string;
  /** javac wants a file to be named after its public class. So Main-1.java is saved again as Main.java. */
  savedAs: string;
  code: string;
}

export const JAVA: Language = {
  ending: ENDING,
  hasMain: (path) => MAIN.test(readCode(path)),

  waysToRun(start, submission) {
    const main = readSource(start, submission);
    const sources = [...otherSources(main, submission), main];
    const packageNames = /\bpackage\s+([^\s;]+)/.exec(main.code)?.[1]?.split(".") ?? [];
    // The file src/hw/one/Main.java of the package hw.one has the source folder src.
    const sourceFolder = packageNames.reduce((folder) => posix.dirname(folder), posix.dirname(asPath(start)));

    const classPath = classPathOf(submission);
    const javac = ["javac", "-encoding", "UTF-8", "-Xprefer:source", "-cp", classPath, "-d", CLASSES];
    // javac finds a class only in a file of its name, in its package's folder. Failing that, it is given the files.
    const builds = [
      [...javac, "-sourcepath", sourceFolder, asPath(main.savedAs)],
      [...javac, ...filesNeededBy(main, sources, sourceFolder).map(asPath)],
    ];
    const prepare = (root: string) => saveForJavac(sources, root);
    return classesToRun(main.code, posix.parse(main.savedAs).name).map((name) => ({
      manner: `with the class ${name}`,
      prepare,
      builds,
      showsEachBuild: true,
      command: ["java", "-cp", classPath, [...packageNames, name].join(".")],
    }));
  },
};

/** Maven and Gradle put the folder `resources` on the class path, and a program may read its messages from there. */
function classPathOf({ files, folders }: Submission): string {
  const jars = files.filter((file) => /\.jar$/i.test(file));
  const resources = folders.filter((folder) => posix.basename(folder) === "resources");
  return [CLASSES, ...jars, ...resources].join(delimiter);
}

function readSource(file: string, { root }: Submission): Source {
  const code = readCode(join(root, file));
  const name = publicClassIn(code) ?? posix.parse(file).name;
  return { file, savedAs: posix.join(posix.dirname(file), `${name}.java`), code };
}

/** A file is left out if its new name is taken, as that of Helper-old.java is beside Helper.java. */
function otherSources(main: Source, submission: Submission): Source[] {
  const { files } = submission;
  const others = files.filter((file) => ENDING.test(file) && file !== main.file);
  return others
    .map((file) => readSource(file, submission))
    .filter(
      ({ file, savedAs }) => savedAs !== main.savedAs && (savedAs === file || !files.includes(savedAs)),
    );
}

/** Saves each source in UTF-8 and under its new name, and says which of them that has changed. */
function saveForJavac(sources: readonly Source[], root: string): string[] {
  // Before version 9, javac does not make this folder itself.
  mkdirSync(join(root, CLASSES));
  return sources.flatMap(({ file, savedAs }) => {
    const text = readText(join(root, file));
    if (savedAs === file && Buffer.from(text).equals(readFileSync(join(root, file)))) return [];
    writeFileSync(join(root, savedAs), text);
    return `${file} was saved in UTF-8 as ${savedAs}`;
  });
}

/** `main`, the files whose classes it names, the files whose classes those name, and so on. */
function filesNeededBy(main: Source, sources: readonly Source[], sourceFolder: string): string[] {
  const candidates = sources.filter(({ file }) => asPath(file).startsWith(`${sourceFolder}/`));
  const needed = new Set([main]);
  // A loop over a set also visits what is added meanwhile.
  for (const { code } of needed) {
    const words = new Set(code.split(/[^\p{L}\w$]+/u));
    for (const other of candidates) {
      if (topClassesIn(other.code).some((name) => words.has(name))) needed.add(other);
    }
  }
  return [...needed].map(({ savedAs }) => savedAs);
}
