// What is ordinary for one program, as its first replies show it.
import { isDeepStrictEqual } from "node:util";
import type { Feedback } from "../../../guess/rule.js";
import { feedbackIn, isBareFeedback, readsLikeGameName } from "./feedback-text.js";
import { linesOf, openingOf, type Transcript, wordsIn } from "./transcript.js";

const GAME_NAME = /1A2B/i;

export interface Habits {
  showsHistory: boolean;
  /** How much feedback the reply to a game's first guess holds. */
  firstCount: number;
  feedbackIn(reply: string): Feedback[];
  /** Whether opening text that ordinary replies lack has come back. */
  startsAnew(reply: string): boolean;
  /** Whether a question takes the line that is typed after so many turns. */
  asksAfter(turns: number): boolean;
}

/** `model` is the first game that was played in the form that the program reads. */
export function habitsOf(model: Transcript, transcript: Transcript): Habits {
  const opening = `${openingOf(model)}\n${openingOf(transcript)}`;
  const guesses = model.guesses.map(({ guess, reply }) => ({
    guess,
    reply,
    shown: feedbackIn(reply, opening),
  }));
  const answered = guesses.filter(({ shown }) => shown.length > 0);
  const ordinary = answered.slice(0, 2).map(({ reply }) => reply);
  const [first = [], ...later] = answered.map(({ shown }) => shown);
  // A reply may show the history and add nothing to it.
  const next = later.find((shown) => !isDeepStrictEqual(shown, first)) ?? [];

  const signs = linesOf(opening).filter(
    (line) => wordsIn(line).length > 0 && !isBareFeedback(line) && !ordinary.join("\n").includes(line),
  );
  const startsAnew = (reply: string) => linesOf(reply).some((line) => signs.includes(line));

  const bareTitle = linesOf(opening).find(isBareFeedback);
  const header = findHeader(ordinary, opening);
  const withoutTitle = (reply: string) => {
    const title = header ?? (startsAnew(reply) ? bareTitle : undefined);
    const lines = linesOf(reply);
    return title && lines.includes(title) ? lines.toSpliced(lines.lastIndexOf(title), 1).join("\n") : reply;
  };
  return {
    showsHistory: next.length > first.length,
    firstCount: header ? first.length - 1 : first.length,
    feedbackIn: (reply) => feedbackIn(withoutTitle(reply), opening),
    startsAnew,
    asksAfter: (turns) => turnsBeforeQuestions(guesses).includes(turns),
  };
}

/** A question took a guess if that got no feedback, and then got some when it was typed again. */
function turnsBeforeQuestions(guesses: { guess: string; shown: Feedback[] }[]): number[] {
  const isAnswered = guesses.map(({ shown }) => shown.length > 0);
  return guesses.flatMap(({ guess }, index) => {
    const wasTaken = !isAnswered[index] && isAnswered[index + 1] && guesses[index + 1]?.guess === guess;
    return wasTaken ? isAnswered.slice(0, index).filter(Boolean).length : [];
  });
}

/** A line with the game's name is a title if every reply has it, beside the feedback on its guess. */
function findHeader(ordinary: string[], opening: string): string | undefined {
  const [firstReply = ""] = ordinary;
  const feedback = feedbackIn(firstReply, opening);
  // If the first guess really scored 1A2B, a history repeats that too. Only the opening can tell them apart then.
  const hasOtherFeedback = !feedback.every(readsLikeGameName);
  const isInOpening = (line: string) => feedback.length > 1 && linesOf(opening).includes(line);
  return linesOf(firstReply).find(
    (line) =>
      GAME_NAME.test(line) &&
      feedbackIn(line, opening).length > 0 &&
      (hasOtherFeedback || isInOpening(line)) &&
      ordinary.every((reply) => linesOf(reply).includes(line)),
  );
}
