// What `game.ts` makes of a transcript. The player and the rules know a game only by this.
import { type Code, codeOf, digitsOf } from "../../../coach/codes.js";
import type { Feedback, Turn } from "../../../guess/rule.js";
import type { Ending } from "../../verdict.js";
import type { Exchange } from "../run/terminal.js";
import type { Reading } from "./feedback-text.js";
import type { Habits } from "./habits.js";
import type { Entry, Transcript, TypedGuess } from "./transcript.js";

/** A guess that belongs to the game, and what its reply says. */
export interface Move extends TypedGuess, Reading {
  /** How many guesses had had feedback before it. */
  turnsBefore: number;
  /** The feedback on this guess. It is `unclear` if more than one could be meant, as in "0A1B or 1A1B". */
  told: Feedback | "none" | "unclear";
}

/**
 * What a program does once its game is over. It `ends` the game, be it by an exit or by starting a new one. It is
 * `stuck` if it neither exits nor replies. It `plays-on` if it scores more guesses against the same answer.
 */
export type Afterwards = "ends" | "stuck" | "plays-on";

export type Outcome =
  /** Every guess got feedback until the player stopped, so no end was seen. */
  | { kind: "open" }
  /**
   * During play only: the latest guess got no feedback. `retry` is that guess, unless it has been typed again
   * already.
   */
  | { kind: "undecided"; retry: string | undefined }
  /**
   * `move` won, on this `chance`. `isEarly` is true if a chance was surely left. `afterwards` is undefined if the
   * player typed nothing after the win. `crash` is set if the reply to the win ended in one.
   */
  | { kind: "won"; move: Move; chance: number; isEarly: boolean; afterwards?: Afterwards; crash?: Ending }
  /**
   * `move` used the last of the `chances`, and may have got no feedback. If the game stopped too soon, `question` is what
   * it may have asked there. "Play again?" and "Want a hint?" look alike, so `rules/losses.ts` decides if it was lost.
   */
  | {
      kind: "lost";
      move: Move;
      chances: number;
      afterwards: Afterwards;
      crash?: Ending;
      question?: string | undefined;
    }
  /** A first guess such as 0123 ended the game or crashed it, though first guesses without a 0 had not. */
  | { kind: "refused"; move: Move }
  /** The program crashed, hung or flooded. `mayHaveWon` is true of a crash on a guess that may have been the answer. */
  | { kind: "failed"; ending: Ending; mayHaveWon: boolean }
  /** The game ended, but it cannot be told how. `game.ts` explains each reason where it gives it. */
  | {
      kind: "unknown";
      reason:
        | "no-feedback"
        | "may-have-won"
        | "may-have-restarted"
        | "may-ask-each-turn"
        | "may-restart-each-turn";
    };

/** Guesses without feedback in the middle of a game. A `possible-refusal` may also have been a win without 4A0B. */
export interface Interruption {
  kind: "question" | "refusal" | "possible-refusal";
  /** `move` is the first of those guesses, and `next` is the one after them, which got feedback. */
  move: Move;
  next: Move;
}

export interface PlayedGame extends Transcript {
  outcome: Outcome;
  habits: Habits;
  moves: Move[];
  /** How many moves got feedback, clear or not. */
  turnCount: number;
  /** The turns whose feedback is clear, and the answers that fit them all. */
  clues: Turn[];
  possible: readonly Code[];
  interruptions: Interruption[];
}

export type Games = readonly PlayedGame[];
export type GameThat<Kind> = PlayedGame & { outcome: Extract<Outcome, { kind: Kind }> };

export function gamesThat<Kind extends Outcome["kind"]>(kind: Kind, games: Games) {
  return games.filter((game): game is GameThat<Kind> => game.outcome.kind === kind);
}

type Narrowed = Pick<PlayedGame, "possible">;

export function fitsSomeAnswer({ possible }: Narrowed): boolean {
  return possible.length > 0;
}

export function canBeAnswer(guess: string, { possible }: Narrowed): boolean {
  return possible.includes(codeOf(guess));
}

/** The only answer that fits, if there is just one. */
export function soleAnswer({ possible }: Narrowed): string | undefined {
  const [answer] = possible;
  return answer !== undefined && possible.length === 1 ? digitsOf(answer) : undefined;
}

/**
 * True if the latest reply has a line of the opening again, such as "Welcome". That does not count before any feedback,
 * where a program that refuses a guess may well explain its rules again.
 */
export function hasOpeningComeBack(game: Pick<PlayedGame, "habits" | "moves" | "turnCount">): boolean {
  return game.turnCount > 0 && game.habits.startsAnew(game.moves.at(-1)?.reply ?? "");
}

/** A reply was due, and none came within --timeout. */
export function isSilence({ reply, ending }: Exchange): boolean {
  return reply === "" && ending?.by === "time-limit";
}

/** True if the game was cut short by a guess that got no reply at all. */
export function endsInSilence({ outcome, moves }: PlayedGame): boolean {
  const last = moves.at(-1);
  return outcome.kind === "failed" && last !== undefined && isSilence(last);
}

/** The moves that a question took. */
export function questionsIn({ interruptions }: Pick<PlayedGame, "interruptions">): Move[] {
  return interruptions.flatMap(({ kind, move }) => (kind === "question" ? move : []));
}

/** True if a question came between every two turns, as "Press Enter" does. */
export function asksEachTurn(game: Pick<PlayedGame, "interruptions" | "turnCount">): boolean {
  const questions = questionsIn(game).filter(({ turnsBefore }) => turnsBefore > 0);
  return game.turnCount > 1 && questions.length >= game.turnCount - 1;
}

/** A refused guess may have cost a chance, so the chances of such a game cannot be counted. */
export function mayHaveRefused({ interruptions }: PlayedGame): boolean {
  return interruptions.some(({ kind }) => kind !== "question");
}

/** The transcript up to this many guesses. By default it has all the moves of the game. */
export function entriesOf({ entries, moves }: PlayedGame, guesses = moves.length): Entry[] {
  const beforeGuesses = entries.filter(({ role }) => role !== "guess").length;
  return entries.slice(0, beforeGuesses + guesses);
}

/** The transcript up to this move, and with it. */
export function entriesUpTo(game: PlayedGame, move: Move): Entry[] {
  return entriesOf(game, game.moves.indexOf(move) + 1);
}

/** The transcript up to this many turns. */
export function entriesOfTurns(game: PlayedGame, turns: number): Entry[] {
  return entriesOf(game, game.moves.filter(({ turnsBefore }) => turnsBefore < turns).length);
}
