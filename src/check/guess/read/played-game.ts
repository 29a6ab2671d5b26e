// What `game.ts` makes of a transcript.
import { type Code, codeOf, digitsOf } from "../../../coach/codes.js";
import type { Feedback, Turn } from "../../../guess/rule.js";
import type { Ending } from "../../verdict.js";
import type { Transcript, TypedGuess } from "./transcript.js";

/** The player types an unanswered guess again, and then one that every program takes. */
export const MOST_UNANSWERED = 3;

/** A guess that belongs to the game, and what came of it. */
export interface Move extends TypedGuess {
  /** How many guesses had had feedback before it. */
  turnsBefore: number;
  /** `unclear`: the reply has more than one feedback that could be meant. */
  told: Feedback | "none" | "unclear";
  /** All the feedback in the reply, with any history. */
  shown: Feedback[];
}

export interface PlayedGame extends Transcript {
  state: "playing" | "doubtful" | "won" | "over" | "failed";
  moves: Move[];
  /** The guesses whose feedback could be read. */
  turns: Turn[];
  /** The answers that fit those turns. */
  possible: readonly Code[];
  /** How many guesses got feedback, clear or not. */
  answered: number;
  /** The moves since the last feedback. */
  unanswered: Move[];
  /** Each run of moves without feedback after which the game went on. */
  interruptions: Move[][];
  /** The feedback in the reply to wrong input. */
  onWrongInput: Feedback[];
  /** After a win: whether one more guess got feedback from the same game. Undefined if that is not known. */
  wentOn?: boolean;
  /** It may have been followed by a new game where `moves` end, or its scoring may be wrong. */
  isCutInDoubt?: boolean;
  failure?: Ending;
}

export function fitsSomeAnswer({ possible }: PlayedGame): boolean {
  return possible.length > 0;
}

export function canBeAnswer(guess: string, { possible }: PlayedGame): boolean {
  return possible.includes(codeOf(guess));
}

/** The only answer that fits, if there is just one. */
export function soleAnswer({ possible: [answer, other] }: PlayedGame): string | undefined {
  return answer === undefined || other !== undefined ? undefined : digitsOf(answer);
}
