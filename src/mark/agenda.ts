// What is to be done for each student. It is worked out before anything is written, so bad usage leaves no trace.
import { showFileName } from "../text/wording.js";
import type { CheckOptions } from "./check.js";
import {
  type Fingerprint,
  fingerprintOf,
  isChoiceOutdated,
  type Job,
  type Memory,
  unchangedIn,
} from "./memory.js";
import type { Result } from "./result.js";
import { readSettlements, refuseUnknownProgram } from "./settlements.js";
import { listStudents } from "./students.js";

export interface ClassToMark {
  classFolder: string;
  /** True if everyone is to be checked, and no result kept. */
  isFresh: boolean;
  /** Joins the options of the class and those of one student. Throws if the check would refuse them. */
  optionsWith(own: readonly string[]): Promise<CheckOptions>;
  signal: AbortSignal;
}

export interface AgendaItem extends Job {
  fingerprint: Fingerprint;
  /** The last run's result, if it still stands. */
  kept: Result | undefined;
  /** True if the settlement was written for other files than the student has now. */
  isOutdated: boolean;
}

export async function agendaOf(toMark: ClassToMark, memory: Memory): Promise<AgendaItem[]> {
  const agenda: AgendaItem[] = [];
  for (const job of await jobsOf(toMark)) {
    const last = memory.get(job.student.name);
    const fingerprint = await fingerprintOf(job);
    toMark.signal.throwIfAborted();
    const isOutdated = isChoiceOutdated(last, fingerprint);
    // New work may lack the program that the teacher has named. That is no fault of the teacher's, and stops nobody else.
    if (!isOutdated) refuseUnknownProgram(job.student, job.settlement);
    const kept = toMark.isFresh ? undefined : unchangedIn(last, fingerprint);
    agenda.push({ ...job, fingerprint, kept, isOutdated });
  }
  return agenda;
}

async function jobsOf({ classFolder, optionsWith }: ClassToMark): Promise<Job[]> {
  const ofClass = await optionsWith([]);
  const students = listStudents(classFolder);
  const settlements = readSettlements(classFolder, students);
  const jobs: Job[] = [];
  for (const student of students) {
    const settlement = settlements.get(student.name) ?? {};
    try {
      const options = settlement.options?.length ? await optionsWith(settlement.options) : ofClass;
      jobs.push({ student, settlement, options });
    } catch (cause) {
      throw new Error(`the options of "${showFileName(student.name)}" in marking.json`, { cause });
    }
  }
  return jobs;
}
