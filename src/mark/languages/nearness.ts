// Orders files by how near they are to a start. A student may hand in the attempts 1/ and 2/ with the same file names
// in both, and each attempt must be built from its own.
import { posix } from "node:path";

/**
 * Ever wider circles of files around the start. For 2/src/main.c, they are the files beside it, those in and below
 * 2/src, those in and below 2, and all files. Each circle also holds the ones before it.
 */
export function circlesAround(start: string, files: readonly string[]): string[][] {
  const circles = [files.filter((file) => isBeside(start, file))];
  for (let folder = posix.dirname(start); folder !== "."; folder = posix.dirname(folder)) {
    circles.push(files.filter((file) => file.startsWith(`${folder}/`)));
  }
  return [...circles, [...files]];
}

export function nearestFirst(start: string, files: readonly string[]): string[] {
  return [...new Set(circlesAround(start, files).flat())];
}

export function isBeside(file: string, other: string): boolean {
  return posix.dirname(file) === posix.dirname(other);
}
