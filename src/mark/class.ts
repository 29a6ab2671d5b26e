/*
 * `kata mark`. Read `decision.ts` first, and then this file. Marking never guesses which file is a student's solution:
 * it builds and checks each one that could be.
 *
 * The words of this folder:
 *
 *   submission  What one student handed in: a folder, or a loose file.
 *   copy        A temporary copy of a submission. Everything is built and run in one.
 *   start       A file that a program could be started from.
 *   way         How a start is built and run. A Python file, for example, may be run by its path or with -m.
 *   play        A start "plays" if its check sees a rule hold.
 *   settlement  A student's entry in marking.json, in which the teacher decides what `kata` cannot.
 *   result      What came of one start, or of one student.
 *   kept        Of a result: taken over from the last run, since nothing that it came from has changed.
 */
import { reasonFor } from "../text/reason.js";
import { showFileName } from "../text/wording.js";
import { withFault } from "./advice.js";
import type { CheckOptions } from "./check.js";
import { decide, type Opened } from "./decision.js";
import { startsIn } from "./languages/languages.js";
import { MarksFolder } from "./marks-folder.js";
import { fingerprintOf, type Job, type Marked, type Memory, mayBeKept } from "./memory.js";
import { summaryOf } from "./result.js";
import { readSettlements } from "./settlements.js";
import { tryCommand, tryStart } from "./start.js";
import { listStudents } from "./students.js";
import { readSubmission } from "./submission.js";

export interface Marking {
  game: string;
  classFolder: string;
  /** True if everyone is to be checked, and no result kept. */
  isFresh: boolean;
  /** Joins the options of the class and those of one student. Throws if the check would refuse them. */
  optionsWith(own: readonly string[]): Promise<CheckOptions>;
  /** Says one line to the teacher. */
  tell(line: string): Promise<void>;
  signal: AbortSignal;
}

/** Gives the number of students who are not checked. */
export async function markClass(marking: Marking): Promise<number> {
  const { tell, signal } = marking;
  // Any bad usage shows here, before anything is written.
  const jobs = await jobsOf(marking);
  const folder = new MarksFolder(
    marking.game,
    jobs.map(({ student }) => student.name),
  );
  const kept = await unchangedIn(marking.isFresh ? new Map() : folder.readMemory(), jobs);
  signal.throwIfAborted();

  // What is kept goes into the new folder at once, so that an interrupted run loses none of it.
  const earlier = folder.create();
  folder.add(kept);
  if (earlier) {
    await tell(`The earlier ${folder.name} is now ${earlier}.`);
    await tell(`${countOf(kept.size, jobs)} kept from the last run.`);
  }

  let notChecked = 0;
  for (const [index, job] of jobs.entries()) {
    const { name } = job.student;
    const marked = kept.get(name) ?? (await markStudent(job, signal));
    // A check that was interrupted says nothing about the student.
    signal.throwIfAborted();
    if (!kept.has(name)) folder.add(new Map([[name, marked]]));
    if (marked.result.verdict === "not-checked") notChecked++;
    const summary = summaryOf(marked.result) + (kept.has(name) ? " (kept)" : "");
    await tell(`${index + 1}/${jobs.length} "${showFileName(name)}": ${summary}`);
  }

  await tell(`The reports and marks.csv are in ${folder.name}.`);
  await tell(`${countOf(notChecked, jobs)} not-checked.`);
  return notChecked;
}

/** Such as "1 of 30 is". */
function countOf(count: number, jobs: Job[]): string {
  return `${count} of ${jobs.length} ${count === 1 ? "is" : "are"}`;
}

async function jobsOf({ classFolder, optionsWith }: Marking): Promise<Job[]> {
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

async function unchangedIn(memory: Memory, jobs: Job[]): Promise<Memory> {
  const unchanged = new Map<string, Marked>();
  for (const job of jobs) {
    const last = memory.get(job.student.name);
    if (last && last.fingerprint === (await fingerprintOf(job))) unchanged.set(job.student.name, last);
  }
  return unchanged;
}

/** Nothing that goes wrong with one student stops the others. */
async function markStudent(job: Job, signal: AbortSignal): Promise<Marked> {
  const fingerprint = await fingerprintOf(job);
  try {
    const result = await decide(job.settlement, () => open(job, signal));
    return mayBeKept(result) ? { result, fingerprint } : { result };
  } catch (error) {
    return { result: withFault(job.student.name, reasonFor(error)) };
  }
}

function open({ student, options }: Job, signal: AbortSignal): Opened {
  const submission = readSubmission(student);
  const work = { submission, options, signal };
  return {
    ...submission,
    name: student.name,
    starts: startsIn(submission),
    tryStart: (start) => tryStart(start, work),
    tryCommand: (command) => tryCommand(command, work),
  };
}
