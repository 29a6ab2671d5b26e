import { fstatSync, writeFileSync } from "node:fs";

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

export function isSameFile(one: number, other: number): boolean {
  const a = fstatSync(one, { bigint: true });
  const b = fstatSync(other, { bigint: true });
  return a.dev === b.dev && a.ino === b.ino;
}

/** Settles once the system has taken every byte, or refused one. */
export type Writer = (bytes: Uint8Array) => Promise<void>;

export function writerTo(descriptor: typeof STDOUT | typeof STDERR): Writer {
  if (fstatSync(descriptor).isFile()) {
    // `process.stdout` overlooks a write that a filling disk cuts short.
    return async (bytes) => writeFileSync(descriptor, bytes);
  }
  const stream = descriptor === STDOUT ? process.stdout : process.stderr;
  // Each write's callback gets the error; without a listener it would also be thrown.
  stream.on("error", () => {});
  return (bytes) =>
    new Promise((resolve, reject) => stream.write(bytes, (error) => (error ? reject(error) : resolve())));
}
