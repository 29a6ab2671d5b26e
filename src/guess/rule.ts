// The rule of Guess Number.

export const ALL_DIGITS = "0123456789";
export const DIGITS = 4;
export const CHANCES = 6;

/** How close a guess came. */
export interface Feedback {
  /** Digits in the right place. */
  a: number;
  /** Further digits of the answer, in the wrong place. */
  b: number;
}

/** A guess with its feedback. */
export interface Turn extends Feedback {
  /** Four different digits, such as "0123". */
  guess: string;
}

/** Both arguments are four different digits. */
export function score(answer: string, guess: string): Feedback {
  let a = 0;
  let b = 0;
  for (let place = 0; place < DIGITS; place++) {
    const placeInAnswer = answer.indexOf(guess.charAt(place));
    if (placeInAnswer === place) a++;
    else if (placeInAnswer >= 0) b++;
  }
  return { a, b };
}

export function isWin({ a }: Feedback): boolean {
  return a === DIGITS;
}
