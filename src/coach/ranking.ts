import { CODE_COUNT, type Code, FEEDBACK_NUMBERS, feedbackRow, WIN } from "./codes.js";

const MOST_FEEDBACKS = 14;

/** n·log n, rounded so that no machine's last bit of `Math.log` can change the advice. */
const disorderOf = (size: number) => Math.round(size * Math.log(size || 1) * 1024);

/**
 * Guesses, the most telling first: by the entropy of their feedback, then possible answers before others.
 * Only one guess of a kind is kept. Unless `kindOf` says otherwise, those whose groups have the same sizes are
 * of a kind: that is quick to see, and most of them are mirror images.
 */
export function rankGuesses(answers: readonly Code[], kindOf?: (guess: Code) => string): Code[] {
  const sizes = new Uint16Array(CODE_COUNT * FEEDBACK_NUMBERS);
  for (const answer of answers) {
    const row = feedbackRow(answer);
    for (let guess = 0; guess < CODE_COUNT; guess++) {
      const at = guess * FEEDBACK_NUMBERS + Number(row[guess]);
      sizes[at] = Number(sizes[at]) + 1;
    }
  }

  const disorders = Int32Array.from({ length: answers.length + 1 }, (_, size) => disorderOf(size));
  const seen = new Set<number | string>();
  const ranked: { guess: Code; rank: number }[] = [];
  for (let guess = 0; guess < CODE_COUNT; guess++) {
    const start = guess * FEEDBACK_NUMBERS;
    let disorder = 0;
    let hash = 0;
    for (let at = start; at < start + FEEDBACK_NUMBERS; at++) {
      const size = Number(sizes[at]);
      disorder += Number(disorders[size]);
      hash = (Math.imul(hash, 0x9e3779b1) + size) | 0;
    }
    const kind = kindOf?.(guess) ?? hash;
    if (!seen.has(kind)) ranked.push({ guess, rank: 2 * disorder - Number(sizes[start + WIN]) });
    seen.add(kind);
  }
  return ranked.sort((one, other) => one.rank - other.rank).map(({ guess }) => guess);
}

/** The guess that can get the most different feedbacks, and how many were `tried`. A possible answer wins a tie. */
export function widestSpread(answers: readonly Code[], amongAnswersOnly = false) {
  const rows = answers.map(feedbackRow);
  const most = Math.min(answers.length, MOST_FEEDBACKS);
  const candidates = answers.length + (amongAnswersOnly ? 0 : CODE_COUNT);
  const lastSeenIn = new Int32Array(FEEDBACK_NUMBERS).fill(-1);
  const best = { guess: 0, feedbacks: 0, tried: 0 };
  for (; best.tried < candidates && best.feedbacks < most; best.tried++) {
    const guess = best.tried < answers.length ? Number(answers[best.tried]) : best.tried - answers.length;
    let feedbacks = 0;
    for (const row of rows) {
      const feedback = Number(row[guess]);
      feedbacks += Number(lastSeenIn[feedback] !== best.tried);
      lastSeenIn[feedback] = best.tried;
    }
    if (feedbacks > best.feedbacks) Object.assign(best, { guess, feedbacks });
  }
  return best;
}
