// What was typed to one process and what came back, before anything is made of it.
import { STACK_TRACE } from "../../crash.js";
import type { Exchange } from "../run/terminal.js";

/** What one game is played for. */
export interface Plan {
  /** `win-last` is to win on the last chance. */
  aim: "lose" | "win" | "win-last" | "wrong-input";
  /** The chances that the game is taken to have. */
  chances: number;
  /** The player leaves the game once this many guesses have had feedback. */
  mostTurns: number;
  /** Wrong input to type before the first guess, such as ["1", "2"]. The form's separator goes between its parts. */
  wrongInput?: readonly string[];
  /** True if the first guess is to start with 0. */
  startsWithZero?: boolean;
  /** After a win, the player guesses on, to see whether the game is over. */
  probesWin?: boolean;
}

export type TypedGuess = Exchange & { role: "guess"; guess: string };
/** `guess` holds the four digits, whatever form was typed. */
export type Entry = TypedGuess | (Exchange & { role: "opening" | "wrong-input" });

export interface Transcript {
  plan: Plan;
  /** What stands between the digits of a guess. */
  separator: string;
  /** The lines that read like the feedback 1A2B, but are known to be the game's name. */
  titles: readonly string[];
  entries: Entry[];
  beganMs: number;
  endedMs: number;
}

/**
 * A program takes time to exit after "You lose", and the player may type another guess meanwhile. The program never
 * reads that line, so it is dropped, and the exit is put down to the entry before it. The transcript is then that of
 * a program that exits at once.
 */
export function addEntry({ entries }: Transcript, entry: Entry): void {
  const unread = [...(entry.unread ?? [])];
  let latest = entry;
  for (const before of entries.toReversed()) {
    const wasNeverRead = unread.pop() === latest.typed;
    if (!wasNeverRead && !exitsAfterStackTrace(before, latest)) break;
    entries.pop();
    const reply = [before.reply, latest.reply].filter((part) => part !== "").join("\n");
    latest = { ...before, reply, ending: latest.ending };
  }
  entries.push(latest);
}

/** Not every terminal can tell which lines were never read. But a program that has printed a stack trace is ending. */
function exitsAfterStackTrace(before: Entry, latest: Entry): boolean {
  return STACK_TRACE.test(before.reply) && latest.reply === "" && latest.ending?.by === "exit";
}

export function guessesOf({ entries }: Transcript): TypedGuess[] {
  return entries.filter((entry) => entry.role === "guess");
}

export function openingOf({ entries }: Transcript): string {
  return entries.flatMap(({ role, reply }) => (role === "opening" ? reply : [])).join("\n");
}

export function wrongInputOf({ entries }: Transcript): Entry | undefined {
  return entries.find(({ role }) => role === "wrong-input");
}
