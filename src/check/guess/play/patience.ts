// When is a reply over? A program may pause for a second inside one, but not after its prompt. So the first reply
// that ends in some other way is waited for in full, and later ones that end in the same way are not.
import { isBareFeedback } from "../read/feedback-text.js";
import { lastLineOf, withoutNumbers, wordsIn } from "../read/text.js";

/** Outlasts any pause that is allowed. */
const FULL_WAIT_MS = 1250;
/** Outlasts a busy machine's delays. */
const SHORT_WAIT_MS = 150;
/** For a reply that has all that is due. */
export const MOMENT_MS = 6;
/** A program whose replies all end differently would otherwise take minutes. */
const MOST_ENDS = 12;

/** The wording of a reply's last line: its prompt, as a rule. */
export function endOf(reply: string): string {
  return withoutNumbers(lastLineOf(reply));
}

/** What has been learnt of one program's pace. Each wait is a spell of quiet that ends a reply. */
export class Patience {
  private longestPauseMs = 0;
  private prompt: string | undefined;
  private readonly knownEnds = new Set<string>();
  /** For each turn, the most feedback that its reply has held. */
  private readonly feedbackDue: number[] = [];

  constructor(readonly fullWaitMs = FULL_WAIT_MS) {}

  /** For a program that pauses, and may have paused for longer than it was waited for. It is offered only once. */
  get doubled(): Patience | undefined {
    const isOffered = this.fullWaitMs === FULL_WAIT_MS && this.longestPauseMs > FULL_WAIT_MS / 3;
    return isOffered ? new Patience(2 * FULL_WAIT_MS) : undefined;
  }

  /** Outlasts any pause that the program has been seen to make. */
  get shortWaitMs(): number {
    return Math.min(this.fullWaitMs, SHORT_WAIT_MS + 2 * this.longestPauseMs);
  }

  /** After a win or a last chance, a line that only counts the turns could still be followed by a farewell. */
  endsWithPrompt(reply: string, isFinish: boolean): boolean {
    if (this.prompt === undefined) return false;
    return isFinish ? lastLineOf(reply) === this.prompt : endOf(reply) === withoutNumbers(this.prompt);
  }

  waitAfter(reply: string): number {
    return this.knownEnds.has(endOf(reply)) || this.knownEnds.size >= MOST_ENDS
      ? this.shortWaitMs
      : this.fullWaitMs;
  }

  /** For the reply to a guess, which has `count` feedbacks so far. */
  waitAfterTurn(turn: number, count: number, reply: string): number {
    const due = this.feedbackDue[turn];
    // A history first shows in the second reply, perhaps after a pause.
    if (due === undefined && turn === 1 && count === this.feedbackDue[0]) return this.fullWaitMs;
    const isWhole = due !== undefined && count >= due && this.knownEnds.has(endOf(reply));
    return isWhole ? MOMENT_MS : this.waitAfter(reply);
  }

  learn(reply: string, pausesMs: readonly number[]): void {
    this.knownEnds.add(endOf(reply));
    this.longestPauseMs = Math.max(this.longestPauseMs, ...pausesMs);
  }

  /** `reply` is the last that came before a first guess. */
  learnPrompt(reply: string): void {
    const line = lastLineOf(reply);
    if (wordsIn(line).length > 0 && !isBareFeedback(line)) this.prompt = line;
  }

  learnTurn(turn: number, count: number): void {
    this.feedbackDue[turn] = Math.max(count, this.feedbackDue[turn] ?? 0);
  }
}
