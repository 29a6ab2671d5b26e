// Someone else's program: limiting its time and its output, and ending it.
import { type ChildProcess, spawnSync } from "node:child_process";
import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { isWindows } from "../text/system.js";

const TICK_MS = 2;
const LONGEST_TICK_MS = 50;

export interface Program extends Watch {
  /** Run as it is, with no shell. */
  command: readonly [string, ...string[]];
  /** Where its first word was found. */
  path: string;
  timeoutMs: number;
}

/** How a program is run. `sanitized` is compiled, with the address sanitizer. */
export type Build = "interpreted" | "compiled" | "sanitized";

export interface Watch {
  /** Aborted when `kata` is told to stop. Whoever waits then throws, and cleans up on the way out. */
  signal: AbortSignal;
  onProgress(text: string): void;
}

/** The address sanitizer would fail a program that does not free its memory. No judge does, so that is turned off. */
export function environment(): NodeJS.ProcessEnv {
  return { ASAN_OPTIONS: "detect_leaks=0", ...process.env };
}

/**
 * Gives the time that has passed, every few milliseconds. A long gap between two ticks counts as a short one. So a
 * minute in which `kata` was suspended with Ctrl-Z is not held against the program.
 */
export async function* ticks(signal?: AbortSignal): AsyncGenerator<number> {
  for (let waitedMs = 0; ; ) {
    yield waitedMs;
    const before = performance.now();
    await delay(TICK_MS, undefined, { signal });
    waitedMs += Math.min(performance.now() - before, LONGEST_TICK_MS);
  }
}

/** Waits until `isOver`, but no longer than `mostMs`. */
export async function waitUntil(isOver: () => boolean, mostMs: number, signal?: AbortSignal): Promise<void> {
  for await (const waitedMs of ticks(signal)) if (isOver() || waitedMs >= mostMs) return;
}

/** Counts all bytes of these streams, but keeps only a little more than `mostBytes`. */
export function collect(
  streams: readonly Readable[],
  mostBytes: number,
): { chunks: Buffer[]; bytes: number } {
  const chunks: Buffer[] = [];
  const collected = { chunks, bytes: 0 };
  for (const stream of streams) {
    stream.on("data", (chunk: Buffer) => {
      if (collected.bytes <= mostBytes) chunks.push(chunk);
      collected.bytes += chunk.length;
    });
  }
  return collected;
}

/** True also if a signal ended it. Its streams may still be open. */
export function hasExited({ exitCode, signalCode }: ChildProcess): boolean {
  return exitCode !== null || signalCode !== null;
}

/** Ends a program that leads its own process group, with all that it started. */
export function endGroup(pid: number, isGone: boolean): void {
  try {
    if (!isWindows()) process.kill(-pid, "SIGKILL");
    // Windows has no groups, and may have given the number of a process that has exited to another.
    else if (!isGone) spawnSync("taskkill", ["/pid", `${pid}`, "/T", "/F"], { windowsHide: true });
  } catch {
    // No process was left in it.
  }
}
