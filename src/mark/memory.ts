// What one run remembers for the next. It only saves time, and a stale mark would be worse than a slow one. So in any
// doubt, a student is checked again.
import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import type { CheckOptions } from "./check.js";
import { plays, type Result } from "./result.js";
import type { Settlement } from "./settlements.js";
import type { Student } from "./students.js";
import { readSubmission } from "./submission.js";

/** All that one student's result comes from. */
export interface Job {
  student: Student;
  settlement: Settlement;
  options: CheckOptions;
}

export interface Marked {
  result: Result;
  /** A digest of the job, with the content of its files. A result without one is never kept. */
  fingerprint?: string | undefined;
}

/** By the student's name. */
export type Memory = ReadonlyMap<string, Marked>;

/** A missing library may have been installed since, and a time limit may have come from a busy machine. */
export function mayBeKept(result: Result): boolean {
  return plays(result) && result.verdict !== "time-limit";
}

/** Undefined where files cannot be read, and for a `command`, which may run what lies outside the submission. */
export async function fingerprintOf({ student, settlement, options }: Job): Promise<string | undefined> {
  if (settlement.command || settlement.reject) return undefined;
  try {
    const { root, folders, allFiles } = readSubmission(student);
    const paths = [...allFiles.map((file) => join(root, file)), ...options.inputs];
    const contents = [];
    // A file's time says nothing, since unpacking an archive sets it. But it counts whether a file may be executed.
    for (const path of paths) contents.push([statSync(path).mode & 0o111, await digestOfFile(path)]);
    return digestOf(JSON.stringify([settlement.program, options.words, folders, allFiles, contents]));
  } catch {
    return undefined;
  }
}

/** The first line seals the rest, together with the version of `kata`. */
export function encodeMemory(memory: Memory): string {
  const json = JSON.stringify([...memory].filter(([, { fingerprint }]) => fingerprint));
  return `${sealOf(json)}\n${json}\n`;
}

/** Empty if the text is damaged or from another version. Under a whole seal, it is what `encodeMemory` wrote. */
export function decodeMemory(text: string): Memory {
  const [, json = ""] = text.split("\n");
  return new Map(text === `${sealOf(json)}\n${json}\n` ? JSON.parse(json) : []);
}

function sealOf(json: string): string {
  return digestOf(`${manifest.version}\n${json}`);
}

function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

async function digestOfFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}
