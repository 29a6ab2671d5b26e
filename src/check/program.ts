// Someone else's program: finding it, limiting its time, and ending it.
import { spawnSync } from "node:child_process";
import { accessSync, closeSync, constants, openSync, readSync, statSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { quote } from "../text/wording.js";

const TICK_MS = 4;
const LONGEST_TICK_MS = 50;

export interface Program {
  /** Run as it is, with no shell. */
  command: readonly string[];
  timeoutMs: number;
  /** Aborted when `kata` is told to stop. Whoever waits then throws, and cleans up on the way out. */
  signal: AbortSignal;
}

/**
 * Waits until `isOver`, but no longer than `mostMs`. It counts in short ticks, so that time in which `kata` was
 * suspended or starved is not held against the program.
 */
export async function waitUntil(
  isOver: (waitedMs: number) => boolean,
  mostMs: number,
  signal?: AbortSignal,
): Promise<void> {
  for (let waited = 0; !isOver(waited) && waited < mostMs; ) {
    const before = performance.now();
    await delay(TICK_MS, undefined, { signal });
    waited += Math.min(performance.now() - before, LONGEST_TICK_MS);
  }
}

/** Ends a program that leads its own process group, with all that it started. */
export function endGroup(pid: number): void {
  try {
    /* v8 ignore next -- Windows has no process groups. */
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", `${pid}`, "/T", "/F"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // No process was left in it.
  }
}

/** The program's path. Throws if it cannot be started, since the system's own error may name the wrong thing. */
export function locate(name: string): string {
  const refuse = (reason: string) => new Error(`cannot start ${quote(name)}: ${reason}`);
  const path = findExecutable(name);
  if (!path) throw refuse(whyNotFound(name));
  const missing = interpretersOf(path).find((interpreter) => !findExecutable(interpreter));
  if (missing?.endsWith("\r")) throw refuse("its #! line ends in a CR; save it with LF line ends");
  if (missing) throw refuse(`its #! line names ${quote(missing)}, and there is no such program`);
  return path;
}

function findExecutable(name: string): string | undefined {
  const folders = String(process.env.PATH).split(delimiter);
  const paths = basename(name) === name ? folders.map((folder) => join(folder, name)) : [name];
  return paths.flatMap((path) => [path, `${path}.exe`]).find((path) => isFile(path, constants.X_OK));
}

function isFile(path: string, permission = constants.F_OK): boolean {
  try {
    accessSync(path, permission);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function whyNotFound(name: string): string {
  if (isFile(name, constants.X_OK)) return `it is not on the PATH; write ${quote(`./${name}`)}`;
  if (isFile(name)) return "it is not executable; put its interpreter before it, or use chmod +x";
  return `no such program${/\s/.test(name) ? "; it is run with no shell, so give each word on its own" : ""}`;
}

/** What a script's first line names: `#!/usr/bin/env python3` needs both of those. */
function interpretersOf(path: string): string[] {
  const start = Buffer.alloc(256);
  /* v8 ignore next -- Root may read any file. */
  if (!isFile(path, constants.R_OK)) return [];
  const descriptor = openSync(path, "r");
  readSync(descriptor, start);
  closeSync(descriptor);
  const [, first, second] =
    /^#![ \t]*([^ \t\n\0]+)(?:[ \t]+(\w[^ \t\n\0=]*)\n)?/.exec(start.toString()) ?? [];
  if (!first) return [];
  return second && basename(first) === "env" ? [first, second] : [first];
}
