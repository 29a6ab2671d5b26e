// Who is in a class.
import { isUtf8 } from "node:buffer";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { showFileName } from "../text/wording.js";

/** What macOS adds to an archive, and Windows to a folder. */
export const SYSTEM_ENTRY = /^(__MACOSX|Thumbs\.db|desktop\.ini)$/i;
const HIDDEN_OR_OUR_OWN = /^\.|^(marking\.json|(minesweeper|guess)-marks(-\d+)?)$/;

export interface Student {
  /** No two students of a class have the same. */
  name: string;
  /** The student's folder, or loose file. Undefined if its name is no UTF-8, since no text then leads to it. */
  path: string | undefined;
}

/** In the order of their names. */
export function listStudents(classFolder: string): Student[] {
  const entries = entriesOf(classFolder);
  const paths = new Map<string, Student["path"]>();
  for (const name of entries.filter((bytes) => isUtf8(bytes)).map(String))
    paths.set(name, join(classFolder, name));
  // Latin-1 has a character for every byte. But its "é" may also be in the class as UTF-8, and each needs a row.
  for (const bytes of entries.filter((each) => !isUtf8(each))) {
    let name = bytes.toString("latin1");
    while (paths.has(name)) name += " (not UTF-8)";
    paths.set(name, undefined);
  }

  const names = [...paths.keys()].filter((name) => !SYSTEM_ENTRY.test(name) && !HIDDEN_OR_OUR_OWN.test(name));
  if (names.length > 0) return names.sort().map((name) => ({ name, path: paths.get(name) }));
  throw new Error(`expected a folder or a file for each student in ${showFileName(classFolder)}, found none`);
}

function entriesOf(classFolder: string): Buffer[] {
  try {
    return readdirSync(classFolder, { encoding: "buffer" });
  } catch (cause) {
    throw new Error(`cannot read the folder ${showFileName(classFolder)}`, { cause });
  }
}
