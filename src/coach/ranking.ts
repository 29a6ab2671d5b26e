import { ALL_CODES, CODE_COUNT, type Code, FEEDBACK_NUMBERS, feedbackRow, WIN } from "./codes.js";

const MOST_FEEDBACKS = 14;

/** n·log n, rounded so that no machine's last bit of `Math.log` can change the advice. */
const disorderOf = (size: number) => Math.round(size * Math.log(size || 1) * 1024);

/** For each guess in turn, how many of `answers` give it each feedback. */
function sizesOfGroups(answers: readonly Code[]): Int32Array {
  const sizes = new Int32Array(CODE_COUNT * FEEDBACK_NUMBERS);
  for (const answer of answers) {
    const row = feedbackRow(answer);
    for (let guess = 0; guess < CODE_COUNT; guess++) {
      const group = guess * FEEDBACK_NUMBERS + row.getUint8(guess);
      sizes[group] = (sizes[group] ?? 0) + 1;
    }
  }
  return sizes;
}

/**
 * Guesses, the most telling first: by the entropy of their feedback, then possible answers before others.
 * Only one guess of a kind is kept. Unless `kindOf` says otherwise, those whose groups have the same sizes are
 * of a kind: that is quick to see, and most of them are mirror images.
 */
export function rankGuesses(answers: readonly Code[], kindOf?: (guess: Code) => string): Code[] {
  const sizes = sizesOfGroups(answers);
  const disorders = Int32Array.from({ length: answers.length + 1 }, (_, size) => disorderOf(size));

  const seenKinds = new Set<number | string>();
  const ranked: { guess: Code; rank: number }[] = [];
  for (let guess = 0; guess < CODE_COUNT; guess++) {
    const firstGroup = guess * FEEDBACK_NUMBERS;
    let disorder = 0;
    let hashOfSizes = 0;
    for (let group = firstGroup; group < firstGroup + FEEDBACK_NUMBERS; group++) {
      const size = sizes[group] ?? 0;
      disorder += disorders[size] ?? 0;
      hashOfSizes = (Math.imul(hashOfSizes, 0x9e3779b1) + size) | 0;
    }
    const kind = kindOf?.(guess) ?? hashOfSizes;
    const wins = sizes[firstGroup + WIN] ?? 0;
    if (!seenKinds.has(kind)) ranked.push({ guess, rank: 2 * disorder - wins });
    seenKinds.add(kind);
  }
  return ranked.sort((one, other) => one.rank - other.rank).map(({ guess }) => guess);
}

interface Spread {
  guess: Code;
  /** How many different feedbacks it can get. */
  feedbacks: number;
  /** How many guesses were looked at, which the search counts as work. */
  tried: number;
}

/** The guess that can get the most different feedbacks. The answers are tried first, so one of them wins a tie. */
export function widestSpread(answers: readonly Code[], otherGuesses = ALL_CODES): Spread {
  const rows = answers.map(feedbackRow);
  const most = Math.min(answers.length, MOST_FEEDBACKS);
  const best = { guess: 0, feedbacks: 0, tried: 0 };
  for (const guesses of [answers, otherGuesses]) {
    for (const guess of guesses) {
      if (best.feedbacks === most) return best;
      best.tried++;
      // One bit for each feedback that occurs.
      let occurring = 0;
      for (const row of rows) occurring |= 1 << row.getUint8(guess);
      const feedbacks = countBits(occurring);
      if (feedbacks > best.feedbacks) Object.assign(best, { guess, feedbacks });
    }
  }
  return best;
}

function countBits(bits: number): number {
  let count = 0;
  // Each step clears the lowest bit that is set.
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
