// `--reads` and `--writes`: for solutions with fixed file names. Neither may cost the user a file.
import {
  closeSync,
  lstatSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { resolve } from "node:path";
import { showFileName } from "../../text/wording.js";

export interface FixedFiles {
  reads?: string | undefined;
  writes?: string | undefined;
}

const IF_THERE = { throwIfNoEntry: false };

const backupOf = (name: string) => `${name}.kata-backup`;

/** Does `work` while the user's own files of these names are set aside. */
export async function withFilesAside<T>({ reads, writes }: FixedFiles, work: () => Promise<T>): Promise<T> {
  const names = [
    ...new Map([reads, writes].flatMap((name) => (name ? [[resolve(name), name]] : []))).values(),
  ];
  const undo: (() => void)[] = [];
  try {
    for (const name of names) undo.push(claimBackup(name));
    for (const [index, name] of names.entries()) undo[index] = setAside(name);
    return await work();
  } finally {
    undoAll(undo);
  }
}

/** A file that cannot be put back does not keep the other from it. */
function undoAll([first, ...rest]: (() => void)[]): void {
  try {
    first?.();
  } finally {
    if (rest.length > 0) undoAll(rest);
  }
}

/** Even with no file to keep, an empty backup tells a second check that the name is in use. */
function claimBackup(name: string): () => void {
  const [shown, backup] = [showFileName(name), backupOf(name)];
  if (lstatSync(backup, IF_THERE)) {
    throw new Error(
      `${backupOf(shown)} is there already, from a check that is still running or was killed; ` +
        `if none is running, rename it to ${shown}, or delete it if it is empty`,
    );
  }
  if (statSync(name, IF_THERE)?.isFile() === false)
    throw new Error(`cannot use ${shown}: it is no regular file`);
  try {
    writeFileSync(backup, "", { flag: "wx" });
  } catch (cause) {
    throw new Error(`cannot use ${shown}`, { cause });
  }
  return () => rmSync(backup);
}

function setAside(name: string): () => void {
  const hasOwn = lstatSync(name, IF_THERE) !== undefined;
  if (hasOwn) renameSync(name, backupOf(name));
  return () => {
    remove(name);
    if (hasOwn) renameSync(backupOf(name), name);
    else remove(backupOf(name));
  };
}

/** Whatever a solution has made of it. */
function remove(name: string): void {
  rmSync(name, { recursive: true, force: true });
}

/** An earlier run's output must not pass for this one's. */
export function prepareFiles({ reads, writes }: FixedFiles, input: string): void {
  for (const name of [reads, writes]) if (name) remove(name);
  if (reads) writeFileSync(reads, input);
}

export function sizeWritten(name: string): number {
  const stats = statSync(name, IF_THERE);
  return stats?.isFile() ? stats.size : 0;
}

export function readWritten(name: string, mostBytes: number): Buffer {
  const bytes = Buffer.alloc(Math.min(sizeWritten(name), mostBytes));
  if (bytes.length === 0) return bytes;
  const descriptor = openSync(name, "r");
  readSync(descriptor, bytes);
  closeSync(descriptor);
  return bytes;
}
