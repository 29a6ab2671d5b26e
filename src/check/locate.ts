// Finds someone else's program, or says what is really missing: the system's own error often names the wrong thing.
import { accessSync, closeSync, constants, lstatSync, openSync, readSync, statSync } from "node:fs";
import { basename, delimiter, join, resolve } from "node:path";
import { isWindows } from "../text/system.js";
import { quote } from "../text/wording.js";

const NEEDS_COMPILING = /\.(c|cc|cpp|cxx|cs|go|java|kt|rs|hs|pas)$/i;
const WINDOWS_PROGRAM = /\.(exe|com)$/i;
const WINDOWS_SCRIPT = /\.(cmd|bat)$/i;

/** The path to start the program by. Throws if it cannot be started. */
export function locate(name: string): string {
  const path = findProgram(name);
  const reason = path ? findFault(path) : whyNotFound(name);
  if (!path || reason) throw new Error(`cannot start ${quote(name)}: ${reason}`);
  // On Windows, node-pty finds no relative path.
  return isWindows() ? resolve(path) : path;
}

/** Where the system would look. Windows starts in the current folder. */
function placesOf(name: string): string[] {
  if (basename(name) !== name) return [name];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return [...(isWindows() ? ["."] : []), ...folders].map((folder) => join(folder, name));
}

function findProgram(name: string): string | undefined {
  if (!isWindows()) return placesOf(name).find((path) => isFile(path, constants.X_OK));
  return findOnWindows(name, WINDOWS_PROGRAM, ["", ".com", ".exe"]);
}

/** By `lstat`, since the Store's python.exe can be started though `stat` is refused. */
function findOnWindows(name: string, kind: RegExp, endings: string[]): string | undefined {
  const paths = placesOf(name).flatMap((path) => endings.map((ending) => path + ending));
  return paths.find((path) => kind.test(path) && succeeds(() => !lstatSync(path).isDirectory()));
}

function isFile(path: string, permission = constants.F_OK): boolean {
  return succeeds(() => {
    accessSync(path, permission);
    return statSync(path).isFile();
  });
}

function succeeds(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return false;
  }
}

const COMPILE_FIRST = "it is a source file; compile it first, and give the command that runs the result";

function whyNotFound(name: string): string {
  if (NEEDS_COMPILING.test(name) && isFile(name)) return COMPILE_FIRST;
  if (isWindows()) {
    const isScript = findOnWindows(name, WINDOWS_SCRIPT, ["", ".cmd", ".bat"]);
    if (isScript) return 'it is a batch file; put "cmd /c" before it';
    if (isFile(name)) return "it is no .exe file; put its interpreter before it";
  }
  if (isFile(name, constants.X_OK)) return `it is not on the PATH; write ${quote(`./${name}`)}`;
  if (isFile(name)) return "it is not executable; put its interpreter before it, or use chmod +x";
  return `no such program${/\s/.test(name) ? "; it is run with no shell, so give each word on its own" : ""}`;
}

/** What keeps an executable file from running. */
function findFault(path: string): string | undefined {
  const interpreters = isWindows() ? [] : interpretersOf(path);
  if (interpreters.length === 0 && NEEDS_COMPILING.test(path)) return COMPILE_FIRST;
  const missing = interpreters.find((interpreter) => !findProgram(interpreter));
  if (missing?.endsWith("\r")) return "its #! line ends in a CR; save it with LF line ends";
  return missing && `its #! line names ${quote(missing)}, and there is no such program`;
}

/** What a script's first line names: `#!/usr/bin/env python3` needs both of those. */
function interpretersOf(path: string): string[] {
  const start = Buffer.alloc(256);
  /* v8 ignore next -- Root may read any file. */
  if (!isFile(path, constants.R_OK)) return [];
  const descriptor = openSync(path, "r");
  readSync(descriptor, start);
  closeSync(descriptor);
  const [, first, second] =
    /^#![ \t]*([^ \t\n\0]+)(?:[ \t]+(\w[^ \t\n\0=]*)\n)?/.exec(start.toString()) ?? [];
  if (!first) return [];
  return second && basename(first) === "env" ? [first, second] : [first];
}
