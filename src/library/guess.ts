import type { Transform } from "node:stream";
import { drawAnswer } from "../guess/answer.js";
import { guessBatch } from "../guess/batch.js";
import { type EndEvent, guessNumber, type ScoreEvent } from "../guess/machine.js";
import { type Feedback, score as scoreDigits } from "../guess/rule.js";
import { MAX_SEED } from "../random/seeded.js";
import type { ProblemEvent } from "../stream/view.js";
import { eventsOf, type Input } from "./events.js";
import { GameStream } from "./transform.js";
import { requireDigits, requireInteger, requireOptions } from "./validate.js";

/** What `kata guess --json` writes, less `source`. Later releases may add types. */
export type GuessEvent = ScoreEvent | EndEvent | ProblemEvent;

export interface GuessOptions {
  /** Four different digits, such as "0123". The default is a random answer. */
  answer?: string | undefined;
  /** Draws the random answer repeatably: 0 to 4294967295. Not beside `answer`. */
  seed?: number | undefined;
  /** Scores every line, with no chances and no ending. Needs `answer`. */
  scoreOnly?: boolean | undefined;
}

export interface GuessStreamOptions extends GuessOptions {
  /** Gets every event; a promise that it returns is awaited. Without it, a fatal problem fails the stream. */
  onEvent?: ((event: GuessEvent) => unknown) | undefined;
}

/**
 * Scores a guess: `a` digits are in the right place, and `b` more in the wrong place.
 *
 * @example score("1234", "0324") // { a: 1, b: 2 }
 * @throws TypeError unless both arguments are four different digits.
 */
export function score(answer: string, guess: string): Feedback {
  return scoreDigits(requireDigits("answer", answer), requireDigits("guess", guess));
}

/**
 * A Transform from the bytes of one game's guesses to the output of `kata guess`.
 *
 * @example await pipeline(process.stdin, guessStream({ answer: "1234" }), process.stdout)
 * @throws TypeError if an option is unknown, has a bad value or contradicts another.
 */
export function guessStream(options: GuessStreamOptions = {}): Transform {
  return new GameStream(gameOf(options, { onEvent: "function" }), guessBatch, options.onEvent);
}

/**
 * The guesses, problems and end of one game. A problem is an event, and never makes the loop throw.
 *
 * @example for await (const event of guessEvents("1567\n1234\n", { answer: "1234" })) console.log(event)
 * @throws TypeError if `input` is of the wrong kind, or for the options as `guessStream` does.
 */
export function guessEvents(input: Input, options: GuessOptions = {}): AsyncGenerator<GuessEvent, void> {
  return eventsOf(input, gameOf(options), guessBatch);
}

function gameOf(options: GuessOptions, otherOptions = {}) {
  requireOptions(options, { answer: "string", seed: "number", scoreOnly: "boolean", ...otherOptions });
  const { answer, seed, scoreOnly } = options;
  if (seed !== undefined) requireInteger("seed", seed, 0, MAX_SEED);
  if (seed !== undefined && answer !== undefined) throw new TypeError("seed cannot be used with answer");
  if (scoreOnly && answer === undefined) throw new TypeError("scoreOnly needs answer");
  const digits = answer === undefined ? drawAnswer(seed) : requireDigits("answer", answer);
  return { start: guessNumber({ answer: digits, scoreOnly }) };
}
