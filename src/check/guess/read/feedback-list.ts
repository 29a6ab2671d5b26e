// Compares lists of feedback, such as all that a reply shows and all that the earlier turns got.
import type { Feedback } from "../../../guess/rule.js";

export function isSameFeedback(one: Feedback, other: Feedback): boolean {
  return one.a === other.a && one.b === other.b;
}

export function areAllAlike([first, ...others]: readonly Feedback[]): boolean {
  return !first || others.every((other) => isSameFeedback(other, first));
}

/** `shown` without one of each of `earlier`, or undefined if one of those is not there. */
export function without(shown: readonly Feedback[], earlier: readonly Feedback[]): Feedback[] | undefined {
  const left = [...shown];
  for (const feedback of earlier) {
    const index = left.findIndex((other) => isSameFeedback(other, feedback));
    if (index < 0) return undefined;
    left.splice(index, 1);
  }
  return left;
}

/**
 * The feedback that a reply adds to the `earlier` ones. After the turns 0A1B and 1A1B, a reply that shows 0A1B, 1A1B
 * and 2A0B adds 2A0B. So does one that shows just 1A1B and 2A0B, or just 2A0B, or 2A0B twice.
 */
export function newFeedback(
  shown: readonly Feedback[],
  earlier: readonly Feedback[],
  { showsHistory }: { showsHistory: boolean },
): Feedback | "none" | "unclear" {
  if (shown.length === 0) return "none";
  const leftOver = without(shown, earlier);
  // A program that refuses a guess may show its history again, with nothing added.
  if (showsHistory && leftOver?.length === 0) return "none";

  // A history may keep only its last few turns. So after the turns 1, 2 and 3, the reply is tried without all three,
  // then without 2 and 3, then without 3, and last as it is. The first try that leaves one feedback gives the new one.
  const histories = showsHistory ? earlier.map((_, from) => earlier.slice(from)) : [earlier];
  for (const history of [...histories, []]) {
    const rest = without(shown, history) ?? [];
    if (rest[0] && areAllAlike(rest)) return rest[0];
  }
  // The last reply may have the history, and then all of it once more as a summary. So it is taken out again.
  return leftOver && earlier.length > 0 ? newFeedback(leftOver, earlier, { showsHistory: false }) : "unclear";
}
