// Ways to score wrongly. One is named only if it is the only one that fits every game.
import { allAnswers } from "../../../coach/codes.js";
import { DIGITS, type Feedback, score, type Turn } from "../../../guess/rule.js";
import { isSameFeedback } from "../read/feedback-list.js";

type Scorer = (answer: string, guess: string) => Feedback;

const anyDigits = () =>
  Array.from({ length: 10 ** DIGITS }, (_, number) => `${number}`.padStart(DIGITS, "0"));

function altering(alter: (feedback: Feedback) => Feedback): Scorer {
  return (answer, guess) => alter(score(answer, guess));
}

/** With the answer 1123, the guess 4561 has one B if the guess's digits are looked up, and two if the answer's are. */
function countingAsB(isB: (answer: string, guess: string, place: number) => boolean): Scorer {
  const places = Array.from({ length: DIGITS }, (_, place) => place);
  return (answer, guess) => ({
    a: places.filter((place) => answer[place] === guess[place]).length,
    b: places.filter((place) => answer[place] !== guess[place] && isB(answer, guess, place)).length,
  });
}

const MISTAKES = [
  {
    name: "a-b-swapped",
    seen: "All games would fit with A and B swapped.",
    advice: "A and B may have changed places. A counts the digits in the right place.",
    answers: allAnswers,
    scorers: [altering(({ a, b }) => ({ a: b, b: a }))],
  },
  {
    name: "b-includes-a",
    seen: "All games would fit if B included A.",
    advice: "A digit in the right place may be counted as a B too.",
    answers: allAnswers,
    scorers: [altering(({ a, b }) => ({ a, b: a + b }))],
  },
  {
    name: "repeated-digits",
    seen: "All games would fit if an answer could have a digit twice.",
    advice: "The same digit may be drawn again for one answer.",
    answers: anyDigits,
    scorers: [
      countingAsB((answer, guess, place) => answer.includes(guess.charAt(place))),
      countingAsB((answer, guess, place) => guess.includes(answer.charAt(place))),
    ],
  },
];

export function explainScoring(games: readonly Turn[][]) {
  // A program that counts every B as an A never shows a B. Its feedback says so little that it may fit a mistake by
  // luck.
  if (!games.flat().some(({ b }) => b > 0)) return undefined;
  const fitting = MISTAKES.filter(({ answers, scorers }) => {
    const all = answers();
    return scorers.some((scorer) =>
      games.every((clues) => all.some((answer) => fits(clues, answer, scorer))),
    );
  });
  return fitting.length === 1 ? fitting[0] : undefined;
}

function fits(clues: readonly Turn[], answer: string, scorer: Scorer): boolean {
  return clues.every((clue) => isSameFeedback(clue, scorer(answer, clue.guess)));
}
