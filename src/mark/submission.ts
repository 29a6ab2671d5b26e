// What one student handed in, and the temporary copy of it.
import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { withTemporaryFolder } from "../check/temporary.js";
import type { Student } from "./students.js";

/** The name of a copy's top folder. */
export const COPY_NAME = "submission";
/** These folders are copied, but what they hold is not the student's own work. */
const NOT_SEARCHED = /(^|\/)(node_modules|CMakeFiles)\//;

export interface Submission {
  root: string;
  isLooseFile: boolean;
  /** The folders and the files that are copied. Each path leads from `root`, and has "/" on every system. */
  folders: string[];
  allFiles: string[];
  /** The files among them that are the student's own. */
  files: string[];
}

export interface Copy {
  root: string;
  /** For the temporary files of all that is run in the copy. It is removed with the copy. */
  temporary: string;
}

export function readSubmission({ path }: Student): Submission {
  if (path === undefined) throw new Error("It cannot be read, since its name is no UTF-8. Rename it.");
  const kind = kindOf(path);
  if (kind === "other") throw new Error("It cannot be read as a folder or a plain file.");
  if (kind === "file") {
    const files = [basename(path)];
    return { root: dirname(path), isLooseFile: true, folders: ["."], allFiles: files, files };
  }
  const entries = listFolder(path, ".", []);
  const pathsOf = (wanted: Entry["kind"]) =>
    entries.flatMap((entry) => (entry.kind === wanted ? entry.path : [])).sort();
  const allFiles = pathsOf("file");
  const files = allFiles.filter((file) => !NOT_SEARCHED.test(file));
  return { root: path, isLooseFile: false, folders: pathsOf("folder"), allFiles, files };
}

interface Entry {
  path: string;
  kind: "file" | "folder" | "other";
}

/** The folder at `path` and all that is in it. `above` holds the real paths of the folders on the way to it. */
function listFolder(root: string, path: string, above: string[]): Entry[] {
  const real = realpathSync(join(root, path));
  const leadsBackUp = above.some((folder) => join(folder, "/").startsWith(join(real, "/")));
  const isVirtualEnvironment = path !== "." && existsSync(join(real, "pyvenv.cfg"));
  if (leadsBackUp || isVirtualEnvironment) return [];

  const names = readdirSync(real).filter((name) => !name.startsWith("."));
  const inside = names.flatMap((name) => {
    const entry = { path: posix.join(path, name), kind: kindOf(join(real, name)) };
    return entry.kind === "folder" ? listFolder(root, entry.path, [...above, real]) : entry;
  });
  return [{ path, kind: "folder" }, ...inside];
}

/** "other" is all that cannot be read as one of the two: a dead link, a FIFO, or a name that is no UTF-8. */
function kindOf(path: string): Entry["kind"] {
  try {
    accessSync(path, constants.R_OK);
    const stats = statSync(path);
    if (stats.isDirectory()) return "folder";
    return stats.isFile() ? "file" : "other";
  } catch {
    return "other";
  }
}

/** Does the work in a fresh copy, since building and running may both write files. */
export function inCopy<T>(submission: Submission, work: (copy: Copy) => Promise<T>): Promise<T> {
  return withTemporaryFolder("kata-mark-", (temporary) => {
    const root = join(temporary, COPY_NAME);
    try {
      for (const folder of submission.folders) mkdirSync(join(root, folder), { recursive: true });
      for (const file of submission.allFiles) copyWritable(join(submission.root, file), join(root, file));
    } catch (cause) {
      throw new Error("the files cannot be copied to the folder for temporary files", { cause });
    }
    return work({ root, temporary });
  });
}

function copyWritable(from: string, to: string): void {
  copyFileSync(from, to);
  chmodSync(to, statSync(from).mode | constants.S_IRUSR | constants.S_IWUSR);
}
