// What both the search for a program and the care of the user's files need to know of a file.
import { closeSync, openSync, readSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export function readStart(path: string, mostBytes: number): Buffer {
  const bytes = Buffer.alloc(mostBytes);
  const descriptor = openSync(path, "r");
  const length = readSync(descriptor, bytes);
  closeSync(descriptor);
  return bytes.subarray(0, length);
}

/** Gives the same path for "in.txt" and "./data/../in.txt", even if there is no such file yet. */
export function realPathOf(name: string): string {
  return join(realpathSync(dirname(name)), basename(name));
}
