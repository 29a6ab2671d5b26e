import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { Readable } from "node:stream";
import { PIECE_BYTES } from "../../stream/bytes.js";
import { isSameFile, STDIN, STDOUT } from "./descriptors.js";

export const STDIN_FILE = "-";

export function sourceName(file: string): string {
  return file === STDIN_FILE ? "<stdin>" : file;
}

export function isAtTerminal(): boolean {
  return process.stdout.isTTY && process.stdin.isTTY;
}

/** Whatever the file is, destroying its stream lets go of it, even while a writer keeps it open. */
export async function openSource(file: string): Promise<Readable> {
  const descriptor = file === STDIN_FILE ? STDIN : openSync(file, "r");
  try {
    return await streamOf(descriptor);
  } catch (error) {
    release(descriptor);
    throw error;
  }
}

async function streamOf(descriptor: number): Promise<Readable> {
  const stats = fstatSync(descriptor);
  if (stats.isDirectory()) throw new Error("it is a directory");
  if (stats.isFile()) {
    if (isSameFile(descriptor, STDOUT)) throw new Error("it is also the output");
    return readAtOnce(descriptor);
  }
  // A second "-" finds stdin used up.
  if (descriptor === STDIN) return process.stdin.destroyed ? Readable.from([]) : process.stdin;

  // Loaded this late to spare the usual run 4 ms.
  const [{ Socket }, { isatty, ReadStream }] = await Promise.all([import("node:net"), import("node:tty")]);
  if (stats.isFIFO()) return new Socket({ fd: descriptor, writable: false });
  return isatty(descriptor) ? new ReadStream(descriptor) : readAtOnce(descriptor);
}

/** A file never keeps its reader waiting, so the thread pool would only add a round trip to each chunk. */
function readAtOnce(descriptor: number): Readable {
  return new Readable({
    read() {
      const chunk = Buffer.allocUnsafe(PIECE_BYTES);
      const length = readSync(descriptor, chunk);
      this.push(length > 0 ? chunk.subarray(0, length) : null);
    },
    destroy(error, done) {
      release(descriptor);
      done(error);
    },
  });
}

function release(descriptor: number): void {
  if (descriptor !== STDIN) closeSync(descriptor);
}
