/*
 * `kata mark`. Read `student.ts` first, and then this file. Marking never guesses which file is a student's solution:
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
 */
import { reasonFor } from "../text/reason.js";
import { showFileName } from "../text/wording.js";
import { withFault } from "./advice.js";
import type { CheckOptions } from "./check.js";
import { startsIn } from "./languages/languages.js";
import { MarksFolder } from "./marks-folder.js";
import { type Result, summaryOf } from "./result.js";
import { readSettlements, type Settlement } from "./settlements.js";
import { tryCommand, tryStart } from "./start.js";
import { decide } from "./student.js";
import { listStudents, type Student } from "./students.js";
import { readSubmission } from "./submission.js";

export interface Marking {
  game: string;
  classFolder: string;
  /** Joins the options of the class and those of one student. Throws if the check would refuse them. */
  optionsWith(own: readonly string[]): Promise<CheckOptions>;
  /** Says one line to the teacher. */
  tell(line: string): Promise<void>;
  signal: AbortSignal;
}

/** All that is needed to mark one student. */
interface Job {
  student: Student;
  settlement: Settlement;
  options: CheckOptions;
}

/** Gives the number of students who are not checked. */
export async function markClass(marking: Marking): Promise<number> {
  const { tell, signal } = marking;
  // Any bad usage shows here, before anything is written.
  const jobs = await jobsOf(marking);

  const folder = new MarksFolder(marking.game);
  const earlier = folder.create();
  if (earlier) await tell(`The earlier ${folder.name} is now ${earlier}.`);

  let notChecked = 0;
  for (const [index, job] of jobs.entries()) {
    const { name } = job.student;
    const result = await markStudent(job, signal).catch((error) => withFault(reasonFor(error)));
    // A check that was interrupted says nothing about the student.
    signal.throwIfAborted();
    folder.add(name, result);
    if (result.verdict === "not-checked") notChecked++;
    await tell(`${index + 1}/${jobs.length} "${showFileName(name)}": ${summaryOf(result)}`);
  }

  await tell(`The reports and marks.csv are in ${folder.name}.`);
  await tell(`${notChecked} of ${jobs.length} ${notChecked === 1 ? "is" : "are"} not-checked.`);
  return notChecked;
}

async function jobsOf({ classFolder, optionsWith }: Marking): Promise<Job[]> {
  const ofClass = await optionsWith([]);
  const students = listStudents(classFolder);
  const settlements = readSettlements(classFolder, students);
  const jobs: Job[] = [];
  for (const student of students) {
    const settlement = settlements.get(student.name) ?? {};
    try {
      const options = settlement.options ? await optionsWith(settlement.options) : ofClass;
      jobs.push({ student, settlement, options });
    } catch (cause) {
      throw new Error(`the options of "${showFileName(student.name)}" in marking.json`, { cause });
    }
  }
  return jobs;
}

async function markStudent({ student, settlement, options }: Job, signal: AbortSignal): Promise<Result> {
  const submission = readSubmission(student);
  const work = { submission, options, signal };
  return decide({ name: student.name, ...submission, starts: startsIn(submission) }, settlement, {
    start: (start) => tryStart(start, work),
    command: (command) => tryCommand(command, work),
  });
}
