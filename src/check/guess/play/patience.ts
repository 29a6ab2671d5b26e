// When is a reply over? Only a spell of quiet can tell. A program may pause for a second inside a reply, but not after
// its prompt. So the first reply with a new last line is waited for in full. If nothing follows, that line is known to
// end replies, and later ones that end in it are waited for only briefly.
import { isBareFeedback } from "../read/feedback-text.js";
import { lastLineOf, withoutNumbers, wordsIn } from "../read/text.js";

/** A program may pause for a second inside a reply, and this is longer. */
const FULL_WAIT_MS = 1250;
/** Even a program that makes no pause may be kept waiting by a busy machine, and this is longer than that. */
const SHORT_WAIT_MS = 150;
/** This is enough for a reply that already has all its feedback and a known last line. */
export const MOMENT_MS = 6;
/**
 * A program may end each reply differently, and full waits would then take minutes. So they stop after this many
 * last lines.
 */
const MOST_LAST_LINES = 12;

/** The wording of a reply's last line, which is usually the prompt. */
export function lastWordingOf(reply: string): string {
  return withoutNumbers(lastLineOf(reply));
}

/** What has been learnt of one program's pace. Each wait is a spell of quiet that ends a reply. */
export class Patience {
  private longestPauseMs = 0;
  private prompt: string | undefined;
  private readonly knownLastLines = new Set<string>();
  /** For each turn, the most feedback that its reply has held. */
  private readonly feedbackDue: number[] = [];

  constructor(readonly fullWaitMs = FULL_WAIT_MS) {}

  /** A new patience with twice the full wait. Only a program that has been seen to pause gets one, and only once. */
  get doubled(): Patience | undefined {
    const isOffered = this.fullWaitMs === FULL_WAIT_MS && this.longestPauseMs > FULL_WAIT_MS / 3;
    return isOffered ? new Patience(2 * FULL_WAIT_MS) : undefined;
  }

  /** Longer than any pause that the program has been seen to make. */
  get shortWaitMs(): number {
    return Math.min(this.fullWaitMs, SHORT_WAIT_MS + 2 * this.longestPauseMs);
  }

  /** "Guess 2:" is the same prompt as "Guess 1:". */
  endsWithPrompt(reply: string): boolean {
    return this.prompt !== undefined && lastWordingOf(reply) === withoutNumbers(this.prompt);
  }

  /**
   * For the end of a game, where only the very same text will do. "0 chances left" is like the prompt "6 chances left",
   * but "You lose" may still follow it.
   */
  endsWithFirstPrompt(reply: string): boolean {
    return lastLineOf(reply) === this.prompt;
  }

  waitAfter(reply: string): number {
    const isBrief =
      this.knownLastLines.has(lastWordingOf(reply)) || this.knownLastLines.size >= MOST_LAST_LINES;
    return isBrief ? this.shortWaitMs : this.fullWaitMs;
  }

  /** For the reply to a guess, which has `count` feedbacks so far. `turn` counts from 0. */
  waitAfterTurn(turn: number, count: number, reply: string): number {
    const due = this.feedbackDue[turn];
    // A program may print "1A0B", pause, and then print "So far: 0A1B". The first reply has no history, so the second is
    // the first that can show this habit. While it has no more feedback than the first had, it gets the full wait.
    const isSecondTurnNew = turn === 1 && due === undefined;
    if (isSecondTurnNew && count === this.feedbackDue[0]) return this.fullWaitMs;
    const isWhole = due !== undefined && count >= due && this.knownLastLines.has(lastWordingOf(reply));
    return isWhole ? MOMENT_MS : this.waitAfter(reply);
  }

  learn(reply: string, pausesMs: readonly number[]): void {
    this.knownLastLines.add(lastWordingOf(reply));
    this.longestPauseMs = Math.max(this.longestPauseMs, ...pausesMs);
  }

  /** The last line of the opening is taken for the prompt, if it has words. */
  learnPrompt(reply: string): void {
    const line = lastLineOf(reply);
    if (wordsIn(line).length > 0 && !isBareFeedback(line)) this.prompt = line;
  }

  learnTurn(turn: number, count: number): void {
    this.feedbackDue[turn] = Math.max(count, this.feedbackDue[turn] ?? 0);
  }
}
