import { ALL_CODES, CODE_COUNT, type Code, FEEDBACK_NUMBERS, feedbackRow, WIN } from "./codes.js";

const MOST_FEEDBACKS = 14;

/** n·log n, rounded so that no machine's last bit of `Math.log` can change the advice. */
const disorderOf = (size: number) => Math.round(size * Math.log(size || 1) * 1024);

/** A table of whole numbers, all 0 at first. Unlike an array, it throws on a bad index. */
class Numbers {
  private readonly view: DataView;

  constructor(length: number) {
    this.view = new DataView(new ArrayBuffer(4 * length));
  }

  get(index: number): number {
    return this.view.getInt32(4 * index, true);
  }

  set(index: number, value: number): void {
    this.view.setInt32(4 * index, value, true);
  }
}

/** For each guess in turn, how many of `answers` give it each feedback. */
function sizesOfGroups(answers: readonly Code[]): Numbers {
  const sizes = new Numbers(CODE_COUNT * FEEDBACK_NUMBERS);
  for (const answer of answers) {
    const row = feedbackRow(answer);
    for (let guess = 0; guess < CODE_COUNT; guess++) {
      const group = guess * FEEDBACK_NUMBERS + row.getUint8(guess);
      sizes.set(group, sizes.get(group) + 1);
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
  const disorders = new Numbers(answers.length + 1);
  for (let size = 0; size <= answers.length; size++) disorders.set(size, disorderOf(size));

  const seenKinds = new Set<number | string>();
  const ranked: { guess: Code; rank: number }[] = [];
  for (let guess = 0; guess < CODE_COUNT; guess++) {
    const firstGroup = guess * FEEDBACK_NUMBERS;
    let disorder = 0;
    let hashOfSizes = 0;
    for (let group = firstGroup; group < firstGroup + FEEDBACK_NUMBERS; group++) {
      const size = sizes.get(group);
      disorder += disorders.get(size);
      hashOfSizes = (Math.imul(hashOfSizes, 0x9e3779b1) + size) | 0;
    }
    const kind = kindOf?.(guess) ?? hashOfSizes;
    const wins = sizes.get(firstGroup + WIN);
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
