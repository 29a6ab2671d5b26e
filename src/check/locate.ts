// Finds someone else's program, or says what is really missing: the system's own error often names the wrong thing.
import { accessSync, constants, lstatSync, statSync } from "node:fs";
import { basename, delimiter, join, resolve } from "node:path";
import { isWindows } from "../text/system.js";
import { quote } from "../text/wording.js";
import { readStart } from "./file.js";

const NEEDS_COMPILING = /\.(c|cc|cpp|cxx|cs|go|java|kt|rs|hs|pas)$/i;
const IS_NOT_FOR_SH = /\.(py|[cm]?[jt]s|rb|pl|php|lua|r|tcl|scala|swift|txt|in|out|dat|csv|json|md)$/i;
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

/** Where the system would look. Windows starts in the current folder, and its PATH may have quotes. */
function placesOf(name: string): string[] {
  if (basename(name) !== name) return [name];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const searched = isWindows() ? [".", ...folders.map((folder) => folder.replaceAll('"', ""))] : folders;
  return searched.map((folder) => join(folder, name));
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
  if (NEEDS_COMPILING.test(name) && isFile(name) && !isBinary(name)) return COMPILE_FIRST;
  if (isWindows()) {
    const isScript = findOnWindows(name, WINDOWS_SCRIPT, ["", ".cmd", ".bat"]);
    if (isScript) return 'it is a batch file; put "cmd /c" before it';
    if (isFile(name)) return "it is no .exe file; put its interpreter before it";
  }
  if (isFile(name, constants.X_OK)) return `it is not on the PATH; write ${quote(`./${name}`)}`;
  if (isFile(name)) return "it is not executable; put its interpreter before it, or use chmod +x";
  return `no such program${/\s/.test(name) ? "; it is run with no shell, so give each word on its own" : ""}`;
}

/** What keeps an executable file from running. Its first bytes decide, and only then its name. */
function findFault(path: string): string | undefined {
  if (isWindows()) return undefined;
  const bytes = startOf(path);
  if (startsBinary(bytes)) return undefined;
  const start = bytes.toString();
  if (start.startsWith("#!")) return findFaultOfInterpreter(start);
  // A byte-order mark hides the #! line, and the file is then left to sh. Only a shell script survives that.
  if (/^\ufeff#!(?!.*sh\b)/.test(start)) {
    return "a byte-order mark stands before its #! line; save it without one";
  }
  if (NEEDS_COMPILING.test(path)) return COMPILE_FIRST;
  // Linux leaves any other text to sh. On macOS, Node cannot start it (nodejs/node#46782).
  const needsLine = IS_NOT_FOR_SH.test(path) || (process.platform === "darwin" && start !== "");
  return needsLine ? "it has no #! line; add one, or put its interpreter before it" : undefined;
}

/** `#!/usr/bin/env python3` needs both of those programs. */
function findFaultOfInterpreter(script: string): string | undefined {
  const [, first = "", second] = /^#![ \t]*([^ \t\n]*)(?:[ \t]+(\w[^ \t\n=]*)\n)?/.exec(script) ?? [];
  const interpreters = second && basename(first) === "env" ? [first, second] : [first];
  const missing = interpreters.find((interpreter) => !findProgram(interpreter));
  if (missing?.endsWith("\r")) return "its #! line ends in a CR; save it with LF line ends";
  return missing && `its #! line names ${quote(missing)}, and there is no such program`;
}

export function isBinary(path: string): boolean {
  return startsBinary(startOf(path));
}

/**
 * A binary has a NUL among its first bytes. But so has text in UTF-16, which starts with a mark, and so may a
 * script.
 */
function startsBinary(start: Buffer): boolean {
  const firstTwo = start.toString("latin1", 0, 2);
  return start.includes(0) && !["\xff\xfe", "\xfe\xff", "#!"].includes(firstTwo);
}

/** Empty for a program that may be run but not read. */
function startOf(path: string): Buffer {
  return isFile(path, constants.R_OK) ? readStart(path, 256) : Buffer.alloc(0);
}
