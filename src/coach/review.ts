import { formatDigits, formatFeedback, guessBatch } from "../guess/batch.js";
import type { GuessMachineEvent, GuessResult } from "../guess/machine.js";
import type { GuessProblem } from "../guess/problems.js";
import { score, type Turn } from "../guess/rule.js";
import type { Event, Start } from "../stream/machine.js";
import type { BatchView } from "../stream/view.js";
import type { Page } from "../text/page.js";
import { advise } from "./advice.js";
import { feedbackNumber, possibleAnswers } from "./codes.js";

interface ReviewEvent {
  type: "review";
  turn: number;
  guess: string;
  possibleBefore: number;
  possibleAfter: number;
  /** The first earlier turn whose feedback showed that this guess could not be the answer. */
  ruledOutBy: (Turn & { turn: number }) | undefined;
  suggested: string;
}

export type ReviewedEvent = GuessMachineEvent | ReviewEvent;

/** Follows the game's end with a review of each guess. */
export function withReview(start: Start<GuessMachineEvent>): Start<ReviewedEvent> {
  return (emit) => {
    const history: (Turn & { turn: number })[] = [];
    return start((event) => {
      emit(event);
      if (event.type === "guess") history.push(event);
      if (event.type !== "end") return;
      for (const { turn, guess } of history) {
        const earlier = history.slice(0, turn - 1);
        const { guess: suggested, possible: possibleBefore } = advise(earlier);
        const possibleAfter = possibleAnswers(history.slice(0, turn)).length;
        const ruledOutBy = earlier.find(
          (told) => feedbackNumber(score(guess, told.guess)) !== feedbackNumber(told),
        );
        emit({ type: "review", turn, guess, possibleBefore, possibleAfter, ruledOutBy, suggested });
      }
    });
  };
}

/** It stands above the review. In batch it goes to stderr, since stdout has one line for each guess. */
export const REVIEW_HEADING = "   your guess  answers left  the coach's guess";

export function printReview(review: ReviewEvent, page: Page): void {
  const { turn, guess, possibleBefore, possibleAfter, ruledOutBy, suggested } = review;
  const narrowing = `${String(possibleBefore).padStart(4)} → ${String(possibleAfter).padEnd(4)}`;
  const blunder = ruledOutBy
    ? `   (yours was ruled out by guess ${ruledOutBy.turn}, ${formatFeedback(ruledOutBy, page.paint)})`
    : "";
  page.writeLine(`${turn}. ${formatDigits(guess)}     ${narrowing}   ${formatDigits(suggested)}${blunder}`);
}

export const reviewedBatch: BatchView<GuessResult | ReviewEvent, GuessProblem, Event> = {
  print: (event, page) =>
    event.type === "review" ? printReview(event, page) : guessBatch.print(event, page),
  toJson(result) {
    if (result.type !== "review") return guessBatch.toJson(result);
    const { ruledOutBy, suggested, ...counts } = result;
    return { ...counts, ruledOut: ruledOutBy !== undefined, suggested };
  },
  explain: guessBatch.explain,
};
