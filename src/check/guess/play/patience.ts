// When is a reply over? A program may pause for a second inside one. So the first reply that ends in some way is
// waited for in full, and later ones that end in the same way are not.
import { linesOf, withoutNumbers } from "../read/transcript.js";

/** Outlasts any pause that is allowed. */
export const FULL_WAIT_MS = 1250;
/** Outlasts a busy machine's delays. */
const SHORT_WAIT_MS = 150;
/** For a reply that has all that is due. */
export const MOMENT_MS = 6;
/** A program whose replies all end differently would otherwise take minutes. */
const MOST_ENDS = 12;

/** The wording of a reply's last line: its prompt, as a rule. */
export function endOf(reply: string): string {
  return withoutNumbers(linesOf(reply).slice(-1).join());
}

/** What has been learnt of one program's pace. Each wait is a spell of quiet that ends a reply. */
export class Patience {
  private longestPauseMs = 0;
  private readonly knownEnds = new Set<string>();
  /** For each turn, the most feedback that its reply has held. */
  private readonly feedbackDue: number[] = [];

  /** Outlasts any pause that the program has been seen to make. */
  get shortWaitMs(): number {
    return Math.min(FULL_WAIT_MS, SHORT_WAIT_MS + 2 * this.longestPauseMs);
  }

  waitAfter(reply: string): number {
    return this.knownEnds.has(endOf(reply)) || this.knownEnds.size >= MOST_ENDS
      ? this.shortWaitMs
      : FULL_WAIT_MS;
  }

  /** For the reply to a guess, which has `count` feedbacks so far. */
  waitAfterTurn(turn: number, count: number, reply: string): number {
    const due = this.feedbackDue[turn];
    // A history first shows in the second reply, perhaps after a pause.
    if (due === undefined && turn === 1 && count === this.feedbackDue[0]) return FULL_WAIT_MS;
    const isWhole = due !== undefined && count >= due && this.knownEnds.has(endOf(reply));
    return isWhole ? MOMENT_MS : this.waitAfter(reply);
  }

  learn(reply: string, pausesMs: readonly number[]): void {
    this.knownEnds.add(endOf(reply));
    this.longestPauseMs = Math.max(this.longestPauseMs, ...pausesMs);
  }

  learnTurn(turn: number, count: number): void {
    this.feedbackDue[turn] = Math.max(count, this.feedbackDue[turn] ?? 0);
  }
}
