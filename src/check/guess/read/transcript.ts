// What was typed to one process and what came back, before anything is made of it.
import { STACK_TRACE } from "../../crash.js";
import type { Exchange } from "../run/terminal.js";

/** What one game is played for. */
export interface Plan {
  /** `win-last` is to win on the last chance. */
  aim: "lose" | "win" | "win-last" | "wrong-input";
  /** The chances that the game is taken to have. */
  chances: number;
  /** The player leaves the game once so many guesses have had feedback. */
  mostTurns: number;
  /** It is typed before the first guess, with the form's separator between its parts. */
  wrongInput?: readonly string[];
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
 * A program takes time to exit, and the player may type on meanwhile. Such a line is no guess, so it is dropped, and
 * what followed it is added to the reply before it. The transcript is then that of a program that exits at once.
 */
export function addEntry({ entries }: Transcript, entry: Entry): void {
  const unread = [...(entry.unread ?? [])];
  let last = entry;
  for (let before = entries.at(-1); before; before = entries.at(-1)) {
    // Not every terminal can tell which lines were never read. But a program that has printed a stack trace is ending.
    const followsCrash = last.reply === "" && last.ending?.by === "exit" && STACK_TRACE.test(before.reply);
    if (unread.pop() !== last.typed && !followsCrash) break;
    entries.pop();
    last = { ...before, reply: [before.reply, last.reply].filter(Boolean).join("\n"), ending: last.ending };
  }
  entries.push(last);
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
