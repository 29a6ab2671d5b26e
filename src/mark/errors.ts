// Finds the one line that says why a start failed.
import { readCrash } from "../check/crash.js";
import { anyOf } from "../check/patterns.js";

/** An error that shows that a program was never loaded. Another machine, with other libraries, might load it. */
const LOAD_ERROR = anyOf([
  /\b(ModuleNotFound|Import|Syntax|Indentation|Tab)Error\b/,
  /Cannot find (module|package)|Transform failed/,
  /NoClassDefFoundError|ClassNotFoundException|UnsupportedClassVersionError/,
]);

/** Node and Java start some messages with a bare "Error". If that line ends in a colon, the next one belongs to it. */
const BARE_ERROR = /^Error\b.*?(:\r?\n.*|$)/m;
const BUILD_ERROR = /\berror:|undefined reference|multiple definition/i;

/** Such as "ModuleNotFoundError: No module named 'grid'". It is empty if there is no such line. */
export function errorOfRun(printed: string): string {
  const line = BARE_ERROR.exec(printed)?.[0] ?? readCrash(printed).kind;
  return line.replace(/\s+/g, " ").trim();
}

export function errorOfBuild(printed: string): string {
  const lines = printed.split(/\r?\n/);
  return (lines.find((line) => BUILD_ERROR.test(line)) ?? lines[0] ?? "").trim();
}

export function isLoadError(line: string): boolean {
  return LOAD_ERROR.test(line);
}
