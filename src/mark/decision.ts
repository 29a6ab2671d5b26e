// Decides one student's result. `decide` is the table in docs/marking.md, row by row. `class.ts` explains the words.
import {
  type HandedIn,
  withDifferentMarks,
  withOthersPassedOver,
  withOutdatedEntry,
  withoutPlay,
  withoutStart,
  withPossibleDraft,
  withRivalFiles,
  withTooManyStarts,
} from "./advice.js";
import { findByName } from "./names.js";
import { plays, type Result, summaryOf, type Tried } from "./result.js";
import type { Settlement } from "./settlements.js";
import { isUnitTest } from "./unit-tests.js";

const MOST_STARTS = 20;

/** A submission that is ready to be tried. Tests hand in a stand-in, which starts no process. */
export interface Opened extends HandedIn {
  tryStart(file: string): Promise<Tried>;
  tryCommand(words: readonly string[]): Promise<Tried>;
}

/** `open` reads the submission. Work that is rejected is never opened, so it may even be unreadable. */
export async function decide(
  { settlement, isOutdated }: { settlement: Settlement; isOutdated: boolean },
  open: () => Opened,
): Promise<Result> {
  const { reject, program, command } = settlement;
  if (isOutdated) return withOutdatedEntry(open());
  if (reject) return { verdict: "rejected", passed: 0, rules: [], notes: [reject], report: `${reject}\n` };

  const opened = open();
  if (program) return opened.tryStart(findByName(program, opened.starts) ?? program);
  if (command) return opened.tryCommand(command);

  if (opened.starts.length === 0) return withoutStart(opened);
  if (opened.starts.length > MOST_STARTS) return withTooManyStarts(opened, MOST_STARTS);

  const tried: Tried[] = [];
  for (const start of opened.starts) tried.push(await opened.tryStart(start));
  const playing = tried.filter(plays);
  const [first] = playing;
  // The student may be at fault, or this machine's way of building and running. Only the teacher can tell which.
  if (!first) return withoutPlay(opened, tried);

  // A wrong draft.py may lie beside a right final.py, which fails here for any reason: it may open a file of its own.
  const failing = tried.filter((each) => !plays(each) && !each.isHelper && !isUnitTest(each.program));
  // A wrong Board.java may lie beside a right Board-1.java. If that is a start that plays, it has its own result.
  const rivals = [...new Set(playing.flatMap(({ leftOut }) => leftOut))].filter(
    (file) => !playing.some((each) => each.program === file),
  );
  const drafts = playing.filter(({ verdict }) => verdict !== "accepted");
  if (drafts.length > 0 && failing.length > 0) return withPossibleDraft(opened, tried, { drafts, failing });
  if (drafts.length > 0 && rivals.length > 0) return withRivalFiles(opened, tried, rivals);

  const haveOneMark = playing.every((other) => summaryOf(other) === summaryOf(first));
  return haveOneMark ? withOthersPassedOver(first, tried) : withDifferentMarks(opened, tried);
}
