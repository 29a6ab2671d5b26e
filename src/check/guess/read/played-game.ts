// What was typed to one process and what came back, and then what `game.ts` makes of that.
import { type Code, codeOf, digitsOf } from "../../../coach/codes.js";
import type { Feedback, Turn } from "../../../guess/rule.js";
import type { Ending } from "../../verdict.js";

export interface Exchange {
  /** Null for what the program prints at its start. */
  typed: string | null;
  reply: string;
  /** Set if the program exited or passed a limit during this reply. */
  ending?: Ending | undefined;
}

export interface TypedGuess extends Exchange {
  /** Its four digits, whatever form was typed. */
  guess: string;
}

/** What one game is played for. */
export interface Plan {
  /** `win-last` is to win on the last chance. */
  aim: "lose" | "win" | "win-last" | "wrong-input";
  /** The chances that the game is taken to have. */
  chances: number;
  /** It is left once so many guesses have had feedback. */
  mostTurns: number;
  /** Typed before the first guess, with the form's separator between its parts. */
  wrongInput?: readonly string[];
  startsWithZero?: boolean;
  /** Types one more guess after a win. */
  probesWin?: boolean;
  /** Waits in full for each reply from this turn on, where an earlier game seemed to end too soon. */
  waitsFullyFromTurn?: number | undefined;
}

export interface Transcript {
  plan: Plan;
  /** What stands between the digits of a guess. */
  separator: string;
  /** The lines that read like the feedback 1A2B, but are known to be the game's name. */
  titles: readonly string[];
  /** The banner, and any `--opening` lines. */
  opening: Exchange[];
  wrongInput?: Exchange;
  guesses: TypedGuess[];
  beganMs: number;
  endedMs: number;
}

/** A guess that belongs to the game, and what came of it. */
export interface Move extends TypedGuess {
  /** How many guesses had had feedback before it. */
  turnsBefore: number;
  /** `unclear`: the reply has more than one feedback that could be meant. */
  told: Feedback | "none" | "unclear";
  /** All the feedback in the reply, with any history. */
  shown: Feedback[];
  /** The text before each of those, and after the last. */
  around: string[];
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
  /** What cut the game short. */
  failure?: Ending;
  /** A crash in the reply that ended the game. */
  crash?: Ending;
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

export function openingOf({ opening }: Transcript): string {
  return opening.map(({ reply }) => reply).join("\n");
}

/** The exchanges in order, up to so many guesses. */
export function exchangesOf(
  { opening, wrongInput, guesses }: Transcript,
  count = guesses.length,
): Exchange[] {
  return [...opening, ...(wrongInput ? [wrongInput] : []), ...guesses.slice(0, count)];
}
