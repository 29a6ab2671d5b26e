// What was typed to one process, and what came back.
import type { Ending } from "../../verdict.js";

export interface Exchange {
  /** Null for what the program prints at its start. */
  typed: string | null;
  reply: string;
  /** Set if the program exited or passed a limit during this reply. */
  ending?: Ending | undefined;
}

export interface TypedGuess extends Exchange {
  /** Its four digits, whatever form was typed. */
  guess: string;
}

/** What one game is played for. */
export interface Plan {
  /** `win-last` is to win on the last chance. */
  aim: "lose" | "win" | "win-last" | "wrong-input";
  /** The chances that the game is taken to have. */
  chances: number;
  /** It is left once so many guesses have had feedback. */
  mostTurns: number;
  /** Its characters, typed before the first guess. */
  wrongInput?: string;
  startsWithZero?: boolean;
  /** Types one more guess after a win. */
  probesWin?: boolean;
  /** Waits in full for each reply from this turn on, where an earlier game seemed to end too soon. */
  waitsFullyFromTurn?: number | undefined;
}

export interface Transcript {
  plan: Plan;
  /** The banner, and any `--opening` lines. */
  opening: Exchange[];
  wrongInput?: Exchange;
  guesses: TypedGuess[];
  beganMs: number;
  endedMs: number;
}

export function openingOf({ opening }: Transcript): string {
  return opening.map(({ reply }) => reply).join("\n");
}

/** The exchanges in order, up to so many guesses. */
export function exchangesOf(
  { opening, wrongInput, guesses }: Transcript,
  count = guesses.length,
): Exchange[] {
  return [...opening, ...(wrongInput ? [wrongInput] : []), ...guesses.slice(0, count)];
}

export function linesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** A line's wording: the same for "Guess 1:" and "Guess 2:". */
export function withoutNumbers(line: string): string {
  return line.replace(/\d+/g, "0");
}
