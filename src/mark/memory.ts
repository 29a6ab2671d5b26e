// What one run remembers for the next. A stale mark would be worse than a slow one, so in any doubt, a student is
// checked again.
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

/** A digest of each part of a job. One is undefined if its files cannot be read. */
export interface Fingerprint {
  /** Of the student's files. */
  work?: string | undefined;
  /** Of the check's options, with the content of each `--input`. */
  options?: string | undefined;
  /** Of the teacher's `reject`, `program` or `command`. It is undefined if there is none. */
  choice?: string | undefined;
}

export interface Remembered {
  fingerprint: Fingerprint;
  /** Only a result that may be kept is remembered. */
  result?: Result;
}

/** By the student's name. */
export type Memory = ReadonlyMap<string, Remembered>;

export async function fingerprintOf({ student, settlement, options }: Job): Promise<Fingerprint> {
  const { reject, program, command } = settlement;
  const choice = reject ?? program ?? command;
  return {
    work: await digestOfWork(student).catch(() => undefined),
    options: await digestWithFiles(options.words, options.inputs).catch(() => undefined),
    choice: choice && digestOf(JSON.stringify({ reject, program, command })),
  };
}

/** The last run's result, if nothing that it came from has changed. */
export function unchangedIn(last: Remembered | undefined, now: Fingerprint): Result | undefined {
  return last && areSame(last.fingerprint, now) ? last.result : undefined;
}

/** True if the student's files have changed, and the teacher's `reject`, `program` or `command` has not. */
export function isChoiceOutdated(last: Remembered | undefined, now: Fingerprint): boolean {
  if (!last || !now.choice) return false;
  return last.fingerprint.choice === now.choice && last.fingerprint.work !== now.work;
}

/** `before` is the job's fingerprint from before its check. The student may have handed in new files since. */
export async function mayBeKept(result: Result, job: Job, before: Fingerprint): Promise<boolean> {
  // A missing library may be installed later, and a time limit may have come from a busy machine.
  if (!plays(result) || result.verdict === "time-limit") return false;
  // A command may run what lies outside the submission.
  return !job.settlement.command && areSame(before, await fingerprintOf(job));
}

function areSame(one: Fingerprint, other: Fingerprint): boolean {
  const wasRead = one.work !== undefined && one.options !== undefined;
  return wasRead && one.work === other.work && one.options === other.options && one.choice === other.choice;
}

/** The first line seals the rest, together with the version of `kata`. */
export function encodeMemory(memory: Memory): string {
  const json = JSON.stringify([...memory]);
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

async function digestOfWork(student: Student): Promise<string> {
  const { root, folders, allFiles } = readSubmission(student);
  const paths = allFiles.map((file) => join(root, file));
  return digestWithFiles([folders, allFiles], paths);
}

/** One digest of these facts and of the content of these files. */
async function digestWithFiles(facts: object, paths: readonly string[]): Promise<string> {
  const contents = [];
  // A file's time says nothing, since unpacking an archive sets it. But it counts whether a file may be executed.
  for (const path of paths) contents.push([statSync(path).mode & 0o111, await digestOfFile(path)]);
  return digestOf(JSON.stringify([facts, contents]));
}

function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

async function digestOfFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}
