// What is ordinary for one program, as its first replies show it.
import { isDeepStrictEqual } from "node:util";
import type { Feedback } from "../../../guess/rule.js";
import { isBareFeedback, type Reading, readReply, withoutGuess } from "./feedback-text.js";
import { linesOf, wordsIn } from "./text.js";
import { guessesOf, openingOf, type Transcript } from "./transcript.js";

export interface Habits {
  showsHistory: boolean;
  /** How many feedbacks the reply to a game's first guess holds. */
  feedbackInFirstReply: number;
  /** Finds the feedback in a reply, and leaves out this program's examples and titles. */
  read(reply: string): Reading;
  /** True if a line of the opening is back that ordinary replies lack, such as "Welcome". A new game has begun then. */
  startsAnew(reply: string): boolean;
  /** True if the program asks a question once so many guesses have had feedback. */
  asksAfter(turns: number): boolean;
}

/** `model` is the first game that was played in the form that the program reads. */
export function habitsOf(model: Transcript, transcript: Transcript): Habits {
  const opening = `${openingOf(model)}\n${openingOf(transcript)}`;
  const { titles } = transcript;
  const readWithout = (lines: readonly string[], reply: string) =>
    readReply(withoutTitles(reply, lines), opening);
  const guesses = guessesOf(model).map((typed) => ({ ...typed, ...readWithout(titles, typed.reply) }));
  const answered = guesses.filter(({ shown }) => shown.length > 0);
  const [first = [], ...later] = answered.map(({ shown }) => shown);
  // The reply to a refused guess may show the history unchanged, so the next one that differs is looked at.
  const next = later.find((shown) => !isDeepStrictEqual(shown, first)) ?? [];

  // The replies up to the second feedback are ordinary. They hold the prompt, even if a question comes before it.
  const lastOrdinary = answered[1] ?? answered[0];
  const ordinary = guesses.slice(0, lastOrdinary ? guesses.indexOf(lastOrdinary) + 1 : 0);
  const isOrdinary = (line: string) => ordinary.some(({ reply }) => reply.includes(line));
  const worded = linesOf(opening).filter((line) => wordsIn(line).length > 0 && !isBareFeedback(line));
  const linesOfNewGame = worded.filter((line) => !isOrdinary(line));
  const startsAnew = (reply: string) => linesOf(reply).some((line) => linesOfNewGame.includes(line));
  // A line of the opening that is just "1A2B" is a title when the opening comes back, and feedback at other times.
  const bareTitles = linesOf(opening).filter(isBareFeedback);
  return {
    showsHistory: next.length > first.length,
    feedbackInFirstReply: first.length,
    read: (reply) => readWithout([...titles, ...(startsAnew(reply) ? bareTitles : [])], reply),
    startsAnew,
    asksAfter: (turns) => turnsBeforeQuestions(guesses).includes(turns),
  };
}

/** Each title is taken out once, since a second line "1A2B" is real feedback. */
function withoutTitles(reply: string, titles: readonly string[]): string {
  const lines = reply.split("\n");
  const withoutGuesses = lines.map((line) => withoutGuess(line.trim()));
  const titleLines = titles.map((title) => withoutGuesses.lastIndexOf(title));
  return lines.filter((_, index) => !titleLines.includes(index)).join("\n");
}

/** A question took a guess if that got no feedback, and then got some when it was typed again. */
function turnsBeforeQuestions(guesses: { guess: string; shown: Feedback[] }[]): number[] {
  const isAnswered = guesses.map(({ shown }) => shown.length > 0);
  return guesses.flatMap(({ guess }, index) => {
    const wasTaken = !isAnswered[index] && isAnswered[index + 1] && guesses[index + 1]?.guess === guess;
    return wasTaken ? isAnswered.slice(0, index).filter(Boolean).length : [];
  });
}
