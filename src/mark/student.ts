// Decides one student's result. `decide` is the table in docs/marking.md, row by row. `class.ts` explains the words.
import {
  type HandedIn,
  withDifferentMarks,
  withOthersPassedOver,
  withoutPlay,
  withoutStart,
  withTooManyStarts,
} from "./advice.js";
import { plays, type Result, summaryOf, type Tried } from "./result.js";
import type { Settlement } from "./settlements.js";

const MOST_STARTS = 20;

/** What builds and checks a program. Tests hand in a stand-in. */
export interface Trying {
  start(file: string): Promise<Tried>;
  command(words: readonly string[]): Promise<Tried>;
}

export async function decide(handedIn: HandedIn, settlement: Settlement, trying: Trying): Promise<Result> {
  if (settlement.program) return trying.start(settlement.program);
  if (settlement.command) return trying.command(settlement.command);

  const { starts } = handedIn;
  if (starts.length === 0) return withoutStart(handedIn);
  if (starts.length > MOST_STARTS) return withTooManyStarts(handedIn, MOST_STARTS);

  const tried: Tried[] = [];
  for (const start of starts) tried.push(await trying.start(start));
  const playing = tried.filter(plays);
  const [first] = playing;
  // The student may be at fault, or this machine's way of building and running. Only the teacher can tell which.
  if (!first) return withoutPlay(handedIn, tried);

  if (playing.some((other) => summaryOf(other) !== summaryOf(first)))
    return withDifferentMarks(handedIn, tried);
  return withOthersPassedOver(first, tried);
}
