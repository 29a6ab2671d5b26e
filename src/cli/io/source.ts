import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { Readable } from "node:stream";
import { PIECE_BYTES } from "../../stream/bytes.js";
import { isSameFile, STDIN, STDOUT } from "./descriptors.js";

export const STDIN_FILE = "-";
const LOOK_FOR_END_MS = 50;

export function sourceName(file: string): string {
  return file === STDIN_FILE ? "<stdin>" : file;
}

export function isAtTerminal(): boolean {
  return process.stdout.isTTY && process.stdin.isTTY;
}

/** With `TERM=dumb` the terminal cannot show an editor's work, and edits each line itself. */
export function hasLineEditor(): boolean {
  return isAtTerminal() && process.env.TERM !== "dumb";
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
    return new RegularFile(descriptor);
  }
  // A second "-" finds stdin used up.
  if (descriptor === STDIN && process.stdin.destroyed) return Readable.from([]);
  const stream = descriptor === STDIN ? process.stdin : await streamOfDevice(descriptor, stats.isFIFO());
  if (stats.isFIFO() && process.platform === "darwin") lookForEnd(stream, descriptor);
  return stream;
}

async function streamOfDevice(descriptor: number, isFifo: boolean): Promise<Readable> {
  // Loaded this late to spare the usual run 4 ms.
  const [{ Socket }, { isatty, ReadStream }] = await Promise.all([import("node:net"), import("node:tty")]);
  if (isFifo) return new Socket({ fd: descriptor, writable: false });
  return isatty(descriptor) ? new ReadStream(descriptor) : new ReadAtOnce(descriptor);
}

/** macOS does not announce the end of a named FIFO (nodejs/node#45210), but a read finds it. */
export function lookForEnd(fifo: Readable, descriptor: number): void {
  const timer = setInterval(() => {
    try {
      if (fifo.readable && fifo.readableLength === 0) fifo.push(readChunk(descriptor));
    } catch {
      // There is nothing to read yet. The stream hears of any other fault itself.
    }
  }, LOOK_FOR_END_MS);
  fifo.on("close", () => clearInterval(timer));
}

/** Null at the end. */
function readChunk(descriptor: number): Buffer | null {
  const chunk = Buffer.allocUnsafe(PIECE_BYTES);
  const length = readSync(descriptor, chunk);
  return length > 0 ? chunk.subarray(0, length) : null;
}

/** A file never keeps its reader waiting, so the thread pool would only add a round trip to each chunk. */
class ReadAtOnce extends Readable {
  constructor(private readonly descriptor: number) {
    super();
  }

  override _read(): void {
    this.push(readChunk(this.descriptor));
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    release(this.descriptor);
    done(error);
  }
}

/** Unlike a pipe or a device, it is sure to end. */
export class RegularFile extends ReadAtOnce {}

function release(descriptor: number): void {
  if (descriptor !== STDIN) closeSync(descriptor);
}
