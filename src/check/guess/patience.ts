// When is a reply over? A program may pause for a second inside one, so each kind of reply is heard out once. After
// that, a reply that looks whole needs only a moment of quiet.
import type { Heard } from "./terminal.js";
import { linesOf } from "./transcript.js";

export const HEAR_OUT_MS = 1250;
const MARGIN_MS = 150;
export const MOMENT_MS = 6;

/** The last line without its numbers: a prompt, as a rule. */
export function endOf(reply: string): string {
  return String(linesOf(reply).at(-1)).replace(/\d+/g, "0");
}

/** What has been learnt of one program's pace. */
export class Patience {
  private longestPauseMs = 0;
  private readonly heardOut = new Set<string>();
  /** How much feedback the reply to each guess brings, and how such replies end. */
  private readonly counts: number[] = [];
  private readonly ends = new Set<string>();

  /** Outlasts any pause that the program has been seen to make. */
  get usualMs(): number {
    return Math.min(HEAR_OUT_MS, MARGIN_MS + 2 * this.longestPauseMs);
  }

  /** How long to wait for a reply that may never come. */
  get silenceMs(): number {
    return HEAR_OUT_MS + 2 * this.longestPauseMs;
  }

  quietAfter(kind: string): number {
    return this.heardOut.has(kind) ? this.usualMs : HEAR_OUT_MS;
  }

  /** For the reply to the guess with this index, which has `count` feedbacks so far. */
  quietAfterTurn(index: number, count: number, reply: string): number {
    const [before, last] = this.counts.slice(0, index).slice(-2);
    const due = this.counts[index] ?? (before && last ? 2 * last - before : undefined);
    // More feedback in the second reply than in the first is a history, and there is nothing else to learn.
    if (due === undefined && before && count > before) return this.usualMs;
    if (!due || count < due) return count > 0 && !due ? HEAR_OUT_MS : this.quietAfter(endOf(reply));
    return this.ends.has(endOf(reply)) ? MOMENT_MS : this.usualMs;
  }

  learn(kind: string, pausesMs: Heard["pausesMs"]): void {
    this.heardOut.add(kind);
    this.longestPauseMs = Math.max(this.longestPauseMs, ...pausesMs);
  }

  learnTurn(index: number, count: number, { reply, pausesMs }: Heard): void {
    this.learn("turn", pausesMs);
    this.counts[index] = Math.max(count, this.counts[index] ?? 0);
    this.ends.add(endOf(reply));
  }
}
