// Reads a class's marking.json. A file that a release read whole must stay readable.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { visit } from "jsonc-parser";
import { showFileName, toJson } from "../text/wording.js";
import { readText } from "./languages/code.js";
import { startsIn } from "./languages/languages.js";
import { findByName } from "./names.js";
import { type Student, SYSTEM_ENTRY } from "./students.js";
import { readSubmission } from "./submission.js";

const ONE_ENTRY = "one entry for this name, found two; join them, or remove one";

export interface Settlement {
  /** Why the work gets 0. Nothing is run. */
  reject?: string;
  /** The start whose result stands. */
  program?: string;
  /** What the teacher has built. It is run as it is. */
  command?: string[];
  /** More options for this student's check. */
  options?: string[];
}

/** Each settlement, by the student's name. Throws on any fault in the file. */
export function readSettlements(classFolder: string, students: readonly Student[]): Map<string, Settlement> {
  const path = join(classFolder, "marking.json");
  try {
    const entries = existsSync(path) ? parseWhole(readText(path)) : {};
    if (!isObject(entries)) throw new Error("expected an object with an entry for each student to settle");
    const names = students.map(({ name }) => name);
    const settlements = new Map<string, Settlement>();
    for (const [typed, entry] of Object.entries(entries)) {
      // Thumbs.db is no student. But a stored file may have settled it as one, and must still open.
      if (SYSTEM_ENTRY.test(typed)) continue;
      const name = findByName(typed, names);
      if (name === undefined) throw faultIn(typed, "the name of a student in the class");
      if (settlements.has(name)) throw faultIn(name, ONE_ENTRY);
      settlements.set(name, readSettlement(name, entry));
    }
    return settlements;
  } catch (cause) {
    throw new Error(showFileName(path), { cause });
  }
}

/** Throws if a name or a key stands twice, since `JSON.parse` would drop the first in silence. */
function parseWhole(text: string): unknown {
  const value: unknown = JSON.parse(text);
  const paths = new Set<string>();
  visit(text, {
    onObjectProperty(key, _offset, _length, _line, _column, pathOfObject) {
      const [name] = pathOfObject();
      const path = toJson([...pathOfObject(), key]);
      if (paths.has(path))
        throw name === undefined
          ? faultIn(key, ONE_ENTRY)
          : faultIn(`${name}`, `${toJson(key)} once, found it twice`);
      paths.add(path);
    },
  });
  return value;
}

function readSettlement(name: string, entry: unknown): Settlement {
  if (!isObject(entry)) throw faultIn(name, 'an object such as { "program": "mine.py" }');
  if ("reject" in entry) return readRejection(name, entry);
  const { program, command, options = [], ...others } = entry;
  if (Object.keys(others).length > 0) {
    throw faultIn(name, `only "program", "command", "options" and "reject", found ${toJson(others)}`);
  }
  if (!isListOfStrings(options)) throw faultIn(name, '"options" to be a list of strings');
  if (command === undefined) {
    return program === undefined ? { options } : { program: readPath(String(program)), options };
  }
  if (!isListOfStrings(command) || !command[0]) {
    throw faultIn(name, '"command" to be a list of strings, with the program first');
  }
  if (program !== undefined) throw faultIn(name, '"program" or "command", found both');
  return { command, options };
}

function readRejection(name: string, { reject, ...others }: Record<string, unknown>): Settlement {
  if (Object.keys(others).length > 0)
    throw faultIn(name, `"reject" to stand alone, found also ${toJson(others)}`);
  if (typeof reject === "string" && reject.trim() !== "") return { reject };
  throw faultIn(name, '"reject" to be a sentence that gives the reason');
}

/** A teacher may also write "./mine.py" or "src\mine.py". */
function readPath(text: string): string {
  return posix.normalize(text.replaceAll("\\", "/"));
}

/** Throws if the settlement names a `program` that is none of the student's starts. */
export function refuseUnknownProgram(student: Student, { program }: Settlement): void {
  if (program === undefined) return;
  try {
    const starts = startsIn(readSubmission(student));
    if (starts.length === 0)
      throw new Error('expected "command" or "reject", since no file that "program" could name was found');
    if (findByName(program, starts) === undefined)
      throw new Error(`expected "program" to be one of ${toJson(starts)}, found ${toJson(program)}`);
  } catch (cause) {
    throw new Error(`the entry of ${toJson(student.name)} in marking.json`, { cause });
  }
}

function faultIn(name: string, expected: string): Error {
  return new Error(`${toJson(name)}: expected ${expected}`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isListOfStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
