// Decides one student's result. `decide` is the table in docs/marking.md, row by row. `class.ts` explains the words.
import {
  type HandedIn,
  withDifferentMarks,
  withOthersPassedOver,
  withoutPlay,
  withoutStart,
  withPossibleDraft,
  withTooManyStarts,
} from "./advice.js";
import { plays, type Result, summaryOf, type Tried } from "./result.js";
import type { Settlement } from "./settlements.js";

const MOST_STARTS = 20;

/** A submission that is ready to be tried. Tests hand in a stand-in, which starts no process. */
export interface Opened extends HandedIn {
  tryStart(file: string): Promise<Tried>;
  tryCommand(words: readonly string[]): Promise<Tried>;
}

/** `open` reads the submission. Work that is rejected is never read, so it may even be unreadable. */
export async function decide({ reject, program, command }: Settlement, open: () => Opened): Promise<Result> {
  if (reject) return { verdict: "rejected", passed: 0, rules: [], notes: [reject], report: `${reject}\n` };

  const opened = open();
  if (program) return opened.tryStart(program);
  if (command) return opened.tryCommand(command);

  if (opened.starts.length === 0) return withoutStart(opened);
  if (opened.starts.length > MOST_STARTS) return withTooManyStarts(opened, MOST_STARTS);

  const tried: Tried[] = [];
  for (const start of opened.starts) tried.push(await opened.tryStart(start));
  const playing = tried.filter(plays);
  const [first] = playing;
  // The student may be at fault, or this machine's way of building and running. Only the teacher can tell which.
  if (!first) return withoutPlay(opened, tried);

  // A wrong draft.c may lie beside a right final.c, which needs a header that this machine lacks.
  const mayBeDraft =
    playing.some(({ verdict }) => verdict !== "accepted") && tried.some(({ isUnloaded }) => isUnloaded);
  if (mayBeDraft) return withPossibleDraft(opened, tried);

  const haveOneMark = playing.every((other) => summaryOf(other) === summaryOf(first));
  return haveOneMark ? withOthersPassedOver(first, tried) : withDifferentMarks(opened, tried);
}
