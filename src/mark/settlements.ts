// Reads a class's marking.json. A file that a release accepted must stay readable.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { showFileName, toJson } from "../text/wording.js";
import { readText } from "./languages/code.js";
import { startsIn } from "./languages/languages.js";
import { type Student, SYSTEM_ENTRY } from "./students.js";
import { readSubmission } from "./submission.js";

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
    const entries: unknown = existsSync(path) ? JSON.parse(readText(path)) : {};
    if (!isObject(entries)) throw new Error("expected an object with an entry for each student to settle");
    const settlements = new Map<string, Settlement>();
    for (const [name, entry] of Object.entries(entries)) {
      // Thumbs.db is no student. But a stored file may have settled it as one, and must still open.
      if (SYSTEM_ENTRY.test(name)) continue;
      const student = students.find((each) => each.name === name);
      if (!student) throw faultIn(name, "the name of a student in the class");
      settlements.set(name, readSettlement(student, entry));
    }
    return settlements;
  } catch (cause) {
    throw new Error(showFileName(path), { cause });
  }
}

function readSettlement(student: Student, entry: unknown): Settlement {
  const { name } = student;
  if (!isObject(entry)) throw faultIn(name, 'an object such as { "program": "mine.py" }');
  if ("reject" in entry) return readRejection(name, entry);
  const { program, command, options = [], ...others } = entry;
  if (Object.keys(others).length > 0) {
    throw faultIn(name, `only "program", "command", "options" and "reject", found ${toJson(others)}`);
  }
  if (!isListOfStrings(options)) throw faultIn(name, '"options" to be a list of strings');
  if (command === undefined) {
    return program === undefined ? { options } : { program: readProgram(student, String(program)), options };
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

/** Gives the start that is meant, also by "./mine.py" or "src\mine.py". */
function readProgram(student: Student, program: string): string {
  const starts = startsIn(readSubmission(student));
  if (starts.length === 0)
    throw faultIn(student.name, '"command" or "reject", since no file that "program" could name was found');
  const start = posix.normalize(program.replaceAll("\\", "/"));
  if (starts.includes(start)) return start;
  throw faultIn(student.name, `"program" to be one of ${toJson(starts)}, found ${toJson(program)}`);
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
