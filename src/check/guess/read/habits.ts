// What is ordinary for one program, as its first replies show it.
import { isDeepStrictEqual } from "node:util";
import type { Feedback } from "../../../guess/rule.js";
import { isBareFeedback, type Reading, readReply, withoutGuess } from "./feedback-text.js";
import { openingOf, type Transcript } from "./played-game.js";
import { linesOf, wordsIn } from "./text.js";

export interface Habits {
  showsHistory: boolean;
  /** How much feedback the reply to a game's first guess holds. */
  firstCount: number;
  read(reply: string): Reading;
  /** Whether opening text that ordinary replies lack has come back. */
  startsAnew(reply: string): boolean;
  /** Whether a question takes the line that is typed after so many turns. */
  asksAfter(turns: number): boolean;
}

/** `model` is the first game that was played in the form that the program reads. */
export function habitsOf(model: Transcript, transcript: Transcript): Habits {
  const opening = `${openingOf(model)}\n${openingOf(transcript)}`;
  const readWithout = (titles: readonly string[], reply: string) =>
    readReply(withoutTitles(reply, titles), opening);
  const guesses = model.guesses.map((typed) => ({
    ...typed,
    ...readWithout(transcript.titles, typed.reply),
  }));
  const answered = guesses.filter(({ shown }) => shown.length > 0);
  const [first = [], ...later] = answered.map(({ shown }) => shown);
  // A reply may show the history and add nothing to it.
  const next = later.find((shown) => !isDeepStrictEqual(shown, first)) ?? [];

  // Every reply up to the second feedback is ordinary, so the prompt is too, even if a question comes before it.
  const lastOrdinary = answered[1] ?? answered[0];
  const ordinary = guesses
    .slice(0, lastOrdinary ? guesses.indexOf(lastOrdinary) + 1 : 0)
    .map(({ reply }) => reply);
  const signs = linesOf(opening).filter(
    (line) =>
      wordsIn(line).length > 0 && !isBareFeedback(line) && !ordinary.some((reply) => reply.includes(line)),
  );
  const startsAnew = (reply: string) => linesOf(reply).some((line) => signs.includes(line));
  const bareTitles = linesOf(opening).filter(isBareFeedback);
  return {
    showsHistory: next.length > first.length,
    firstCount: first.length,
    read: (reply) => readWithout([...transcript.titles, ...(startsAnew(reply) ? bareTitles : [])], reply),
    startsAnew,
    asksAfter: (turns) => turnsBeforeQuestions(guesses).includes(turns),
  };
}

/** Each is taken out once: the same line may also be real feedback. */
function withoutTitles(reply: string, titles: readonly string[]): string {
  const lines = reply.split("\n");
  const titleLines = titles.map((title) =>
    lines.findLastIndex((line) => withoutGuess(line.trim()) === title),
  );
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
