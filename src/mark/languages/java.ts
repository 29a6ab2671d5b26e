// Java. Only what the start needs is compiled, so that a unit test beside it needs no library.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, posix, resolve } from "node:path";
import type { Submission } from "../submission.js";
import { readCode, readText } from "./code.js";
import { classesToRun, MAIN } from "./java-classes.js";
import { chooseSources, ENDING, type Source } from "./java-sources.js";
import { asPath, type Language } from "./language.js";

/** A copy has no hidden files, so this name is free. */
const CLASSES = ".classes";
/**
 * In some containers the JVM logs a warning to stdout, where it would pass for the student's output. The second option
 * turns that log off. Java 8 does not know it, and would stop without the first.
 */
const NO_LOG = ["-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable"];

export const JAVA: Language = {
  ending: ENDING,
  hasMain: (path) => MAIN.test(readCode(path)),

  waysToRun(start, submission) {
    const { main, sourceFolder, toGive, needed, used, leftOut } = chooseSources(start, submission);
    const classPath = classPathOf(submission);
    const pathsOf = (sources: Source[]) => sources.map(({ savedAs }) => asPath(savedAs));
    const recipe = {
      commands: [["javac", "-encoding", "UTF-8", "-Xprefer:source", "-cp", classPath, "-d", CLASSES]],
      fileSets: [["-sourcepath", asPath(sourceFolder), ...pathsOf(toGive)], pathsOf(needed)],
    };
    const prepare = (root: string) => saveForJavac(used, root);
    return classesToRun(main.code, posix.parse(main.savedAs).name).map((name) => ({
      manner: `with the class ${name}`,
      prepare,
      recipe,
      leftOut,
      command: ["java", ...NO_LOG, "-cp", classPath, main.packageName ? `${main.packageName}.${name}` : name],
    }));
  },
};

function classPathOf({ files, folders }: Submission): string {
  const jars = files.filter((file) => /\.jar$/i.test(file));
  // Maven and Gradle put these on the class path, and a program may read its messages from there.
  const resources = folders.filter((folder) => posix.basename(folder) === "resources");
  // -cp hides the teacher's CLASSPATH, so that is added. Its paths are made whole, since Java runs in another folder.
  const installed = process.env.CLASSPATH?.split(delimiter).filter((path) => path !== "") ?? [];
  return [CLASSES, ...jars, ...resources, ...installed.map((path) => resolve(path))].join(delimiter);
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
