// Who is in a class.
import { isUtf8 } from "node:buffer";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { showFileName } from "../text/wording.js";

/** Hidden entries, what macOS adds to an archive, and the files of marking itself. */
const NO_STUDENT = /^\.|^(__MACOSX|marking\.json|(minesweeper|guess)-marks(-\d+)?)$/;

export interface Student {
  name: string;
  /** The student's folder, or loose file. */
  path: string;
}

export function listStudents(classFolder: string): Student[] {
  // Read as UTF-8, two names in another encoding could come out the same, and one student would have no row.
  const names = entriesOf(classFolder).map((bytes) => bytes.toString(isUtf8(bytes) ? "utf8" : "latin1"));
  const students = names.filter((name) => !NO_STUDENT.test(name)).sort();
  if (students.length > 0) return students.map((name) => ({ name, path: join(classFolder, name) }));
  throw new Error(`expected a folder or a file for each student in ${showFileName(classFolder)}, found none`);
}

function entriesOf(classFolder: string): Buffer[] {
  try {
    return readdirSync(classFolder, { encoding: "buffer" });
  } catch (cause) {
    throw new Error(`cannot read the folder ${showFileName(classFolder)}`, { cause });
  }
}
