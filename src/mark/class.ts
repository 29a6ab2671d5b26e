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
 *   helper      A start that ends with status 0 and prints nothing, as a module of Python does.
 *   settlement  A student's entry in marking.json, in which the teacher decides what `kata` cannot.
 *   result      What came of one start, or of one student.
 *   kept        Of a result: taken over from the last run, since nothing that it came from has changed.
 */
import { reasonFor } from "../text/reason.js";
import { showFileName } from "../text/wording.js";
import { withFault } from "./advice.js";
import { type AgendaItem, agendaOf, type ClassToMark } from "./agenda.js";
import { decide, type Opened } from "./decision.js";
import { startsIn } from "./languages/languages.js";
import { MarksFolder, readMemory } from "./marks-folder.js";
import { type Job, type Memory, mayBeKept, type Remembered } from "./memory.js";
import { type Result, summaryOf } from "./result.js";
import { tryCommand, tryStart } from "./start.js";
import { readSubmission } from "./submission.js";

export interface Marking extends ClassToMark {
  game: string;
  /** Says one line to the teacher. */
  tell(line: string): Promise<void>;
}

/** Gives the number of students who are not checked. */
export async function markClass(marking: Marking): Promise<number> {
  const { game, tell } = marking;
  const lastMemory = readMemory(game);
  const agenda = await agendaOf(marking, lastMemory);
  const names = agenda.map(({ student }) => student.name);
  const folder = new MarksFolder(game, names);
  const memory = stillKnown(lastMemory, agenda);
  const notChecked = await markAll({ ...marking, agenda, folder, memory }).finally(() => folder.close());
  await tell(`The reports and marks.csv are in ${folder.name}.`);
  await tell(`${countOf(notChecked, agenda)} not-checked.`);
  return notChecked;
}

interface Run extends Marking {
  agenda: AgendaItem[];
  folder: MarksFolder;
  memory: Map<string, Remembered>;
}

async function markAll({ agenda, folder, memory, tell, signal }: Run): Promise<number> {
  // What is kept goes into the new folder at once, so that an interrupted run loses none of it.
  const keptResults = new Map(agenda.flatMap(({ student, kept }) => (kept ? [[student.name, kept]] : [])));
  folder.add(keptResults, memory);
  if (folder.earlier) {
    await tell(`The earlier ${folder.name} is now ${folder.earlier}.`);
    await tell(`${countOf(keptResults.size, agenda)} kept from the last run.`);
  }

  let notChecked = 0;
  for (const [index, item] of agenda.entries()) {
    const { student, fingerprint, kept } = item;
    const result = kept ?? (await markStudent(item, signal));
    // A check that was interrupted says nothing about the student.
    signal.throwIfAborted();
    if (!kept) {
      const isToKeep = await mayBeKept(result, item, fingerprint);
      memory.set(student.name, isToKeep ? { fingerprint, result } : { fingerprint });
      folder.add(new Map([[student.name, result]]), memory);
    }
    if (result.verdict === "not-checked") notChecked++;
    const summary = summaryOf(result) + (kept ? " (kept)" : "");
    await tell(`${index + 1}/${agenda.length} "${showFileName(student.name)}": ${summary}`);
  }
  return notChecked;
}

/**
 * The last run's memory, without the results that are not kept. The fingerprints stay. So if this run is interrupted
 * before it reaches a student, the next one still sees that the student's files have changed.
 */
function stillKnown(lastMemory: Memory, agenda: AgendaItem[]): Map<string, Remembered> {
  const memory = new Map<string, Remembered>();
  for (const { student, kept } of agenda) {
    const last = lastMemory.get(student.name);
    if (last) memory.set(student.name, kept ? last : { fingerprint: last.fingerprint });
  }
  return memory;
}

/** Such as "1 of 30 is". */
function countOf(count: number, agenda: AgendaItem[]): string {
  return `${count} of ${agenda.length} ${count === 1 ? "is" : "are"}`;
}

/** Nothing that goes wrong with one student stops the others. */
async function markStudent(item: AgendaItem, signal: AbortSignal): Promise<Result> {
  try {
    return await decide(item, () => open(item, signal));
  } catch (error) {
    return withFault(item.student.name, reasonFor(error));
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
