// Finds the one line that says why a start failed.
import { readCrash } from "../check/crash.js";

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
