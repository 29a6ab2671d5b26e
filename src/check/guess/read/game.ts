/*
 * Reads a transcript as a game, one reply at a time, and gives it one outcome. A reply without feedback decides nothing
 * by itself: the guess may have been refused, a question may have taken it, or the game may be over. The next guesses tell.
 *
 *               feedback                     no feedback, a second time
 *                ┌───┐       no feedback          ┌───┐
 *                ▼   │   ───────────────────▶     ▼   │
 *     start ──▶  OPEN    ◀───────────────────   UNDECIDED
 *                             feedback
 *
 *     From both:  4A0B, or no feedback on the only answer left            ──▶  WON
 *                 a crash, a hang or a flood before the game is over      ──▶  FAILED
 *                 an exit, a new game, or no feedback for the third time  ──▶  LOST, REFUSED or UNKNOWN
 *
 * All that decides an outcome is in this file.
 */
import { ALL_CODES, type Code, possibleAnswers } from "../../../coach/codes.js";
import { score, type Turn } from "../../../guess/rule.js";
import { isCrash } from "../../crash.js";
import { type Ending, isCleanExit } from "../../verdict.js";
import type { Exchange } from "../run/terminal.js";
import { hasFeedback, without } from "./feedback-text.js";
import { type Habits, habitsOf } from "./habits.js";
import { readMove, showsWin } from "./move.js";
import {
  type Afterwards,
  canBeAnswer,
  fitsSomeAnswer,
  type Interruption,
  type Move,
  type Outcome,
  type PlayedGame,
  soleAnswer,
} from "./played-game.js";
import { linesOf, wordsIn } from "./text.js";
import { guessesOf, openingOf, type Transcript, type TypedGuess } from "./transcript.js";

/** The player types an unanswered guess again, and then one that every program takes. */
const MOST_UNANSWERED = 3;

/** `earlier` are the games that were played before this one. They show what is ordinary for the program. */
export function readGame(transcript: Transcript, earlier: readonly Transcript[]): PlayedGame {
  const habits = habitsOf(transcript, earlier);
  const guesses = guessesOf(transcript);
  const reader = new GameReader(transcript, habits);
  const game = reader.read(guesses);
  if (habits.showsHistory || fitsSomeAnswer(game)) return game;

  // A program may start a new game without a word. With no history, only feedback that fits no answer shows that.
  const firstGames = game.moves.flatMap((_, index) =>
    reader.mayStartGame(index) ? new GameReader(transcript, habits).read(guesses.slice(0, index), true) : [],
  );
  return firstGames.findLast(fitsSomeAnswer) ?? game;
}

class GameReader {
  readonly moves: Move[] = [];
  readonly turns: Turn[] = [];
  answered = 0;
  possible: readonly Code[] = ALL_CODES;
  /** The moves since the latest feedback. */
  private unanswered: Move[] = [];
  /** Each earlier run of such moves, and the move that ended it. */
  private readonly gaps: { unanswered: Move[]; next: Move }[] = [];

  constructor(
    private readonly transcript: Transcript,
    readonly habits: Habits,
  ) {}

  /** `isCut`: a new game is supposed to have begun after these guesses. */
  read(guesses: TypedGuess[], isCut = false): PlayedGame {
    const ending = this.transcript.entries.findLast(({ role }) => role !== "guess")?.ending;
    let outcome: Outcome | undefined = ending && { kind: "failed", ending, mayHaveWon: false };
    for (const [index, guess] of guesses.entries()) outcome ??= this.step(guess, guesses.slice(index + 1));
    // If the game was cut before its chances were used, wrong scoring is just as likely as a new game.
    if (isCut && this.answered < this.chances) outcome = { kind: "unknown", reason: "may-have-restarted" };
    else if (isCut) outcome = this.end();
    const [first, again] = this.unanswered;
    outcome ??= first ? { kind: "undecided", retry: again ? undefined : first.guess } : { kind: "open" };

    const { transcript, habits, moves, answered, turns, possible } = this;
    const interruptions = this.gaps.flatMap(({ unanswered: [move, again], next }) =>
      move ? { kind: this.kindOfInterruption(move, again), move, next } : [],
    );
    return { ...transcript, outcome, habits, moves, answered, turns, possible, interruptions };
  }

  /** Adds one reply to the game, and gives the outcome if that reply decides it. `later` were typed after it. */
  private step(typed: TypedGuess, later: TypedGuess[]): Outcome | undefined {
    const goesOn = later.length > 0 ? later.some(({ reply }) => hasFeedback(reply)) : !typed.ending;
    const move = readMove(typed, this, !goesOn);
    const { guess, told, ending } = move;
    if (this.isOfNewGame(move)) return this.end();

    const wins = showsWin(move) || (told === "none" && this.readsGuess && soleAnswer(this) === guess);
    // Without feedback, the last guess is known to lose only if it cannot be the answer.
    const loses = this.isLastChance && (told !== "none" || !canBeAnswer(guess, this));
    const counts = ending !== undefined && !this.mayBePastEnd(move);
    const crash = counts && isCrash(ending, move.reply) ? { crash: ending } : undefined;
    const fails = counts && (crash ? !wins && !loses : this.stopsTooSoon(move, ending));
    this.record(move);

    if (fails) {
      const mayHaveWon = crash !== undefined && this.answered > 0 && canBeAnswer(guess, this);
      return this.refusalOfZero() ?? { kind: "failed", ending, mayHaveWon };
    }
    // Before the first feedback, a refusal may well repeat the opening.
    const startsAnew = this.answered > 0 && this.habits.startsAnew(move.reply);
    const hasEnded = (ending && !isSilence(move)) || startsAnew;
    if (wins) return { ...this.win(move, hasEnded ? "ends" : this.afterWin(move, later)), ...crash };
    if (crash) return { kind: "lost", move, chances: this.chances, afterwards: "ends", ...crash };
    return hasEnded || this.unanswered.length === MOST_UNANSWERED ? this.end() : undefined;
  }

  private record(move: Move): void {
    const { guess, told } = move;
    this.moves.push(move);
    if (told === "none") return void this.unanswered.push(move);
    this.answered++;
    this.gaps.push({ unanswered: this.unanswered, next: move });
    this.unanswered = [];
    if (told === "unclear") return;
    this.turns.push({ guess, ...told });
    this.possible = possibleAnswers([{ guess, ...told }], this.possible);
  }

  // ---- How a game ends ----

  private win(move: Move, afterwards: Afterwards | undefined) {
    // Every line that no question took may have cost a chance, be it refused or not.
    const questions = this.gaps.filter(({ unanswered }) => unanswered.length === 1).length;
    const isEarly = this.moves.length - questions < this.chances;
    return { kind: "won", move, chance: move.turnsBefore + 1, isEarly, afterwards } as const;
  }

  /** After a win the player types the answer with two digits swapped, which a new game would hardly score as 2A2B. */
  private afterWin({ guess: answer }: Move, later: TypedGuess[]): Afterwards | undefined {
    const probe = later.find((typed) => !isIgnored(typed));
    if (!probe) return later.length < MOST_UNANSWERED ? undefined : "stuck";
    const due = [...(this.habits.showsHistory ? this.turns.slice(-1) : []), score(answer, probe.guess)];
    const isScored = without(this.habits.read(probe.reply).shown, due) !== undefined;
    return isScored && !this.habits.startsAnew(probe.reply) ? "plays-on" : "ends";
  }

  /** The outcome of a game that is over, and was not seen to be won. */
  private end(): Outcome {
    const { answered, chances, unanswered } = this;
    const [lastAnswered, [next]] = [this.gaps.at(-1)?.next, unanswered];
    if (!lastAnswered) return this.refusalOfZero() ?? { kind: "unknown", reason: "no-feedback" };
    // The player leaves here, so it would see this end only in a program that exits quickly.
    if (answered >= this.transcript.plan.mostTurns) return { kind: "open" };

    if (next && answered < chances) {
      // Some programs show no 4A0B for a win.
      if (canBeAnswer(next.guess, this)) return { kind: "unknown", reason: "may-have-won" };
      // It may have asked "Go on?" after the first feedback, and taken our guess for a no.
      if (answered === 1 && chances > 2) return { kind: "unknown", reason: "may-ask-each-turn" };
    }
    // The next line was the last guess if the program replied to it, and had said no farewell before it.
    const isLastGuess = next?.reply && answered === chances - 1 && !this.hasSaidFarewell;
    const move = isLastGuess ? next : lastAnswered;
    const isStuck = unanswered.length === MOST_UNANSWERED && unanswered.slice(1).every(isIgnored);
    return { kind: "lost", move, chances: move.turnsBefore + 1, afterwards: isStuck ? "stuck" : "ends" };
  }

  private refusalOfZero(): Outcome | undefined {
    const [move] = this.moves;
    const isRefused = this.answered === 0 && this.transcript.plan.startsWithZero;
    return move && isRefused ? { kind: "refused", move } : undefined;
  }

  /** `again` is the same guess typed again, if that got no feedback either. */
  private kindOfInterruption(move: Move, again: Move | undefined): Interruption["kind"] {
    if (!again) return "question";
    // Where no answer fits, the scoring is wrong, and any guess but the first may have been a win.
    const mayHaveWon = fitsSomeAnswer(this) ? canBeAnswer(move.guess, this) : move.turnsBefore > 0;
    return mayHaveWon ? "possible-refusal" : "refusal";
  }

  // ---- What is known when a line is typed. `move` is that line, which is not recorded yet. ----

  private get chances(): number {
    return this.transcript.plan.chances;
  }

  private get isLastChance(): boolean {
    return this.answered + 1 === this.chances;
  }

  /** Some games ask a question between turns, and take our line for the answer. True if the line is read as a guess. */
  private get readsGuess(): boolean {
    return this.unanswered.length === (this.habits.asksAfter(this.answered) ? 1 : 0);
  }

  /** True if the game may have been over before this line. Nothing that its program does then is a fault. */
  private mayBePastEnd({ told }: Move): boolean {
    if (this.answered >= this.chances) return true;
    if (told !== "none" || this.answered === 0) return false;
    if (this.unanswered.some(({ guess }) => canBeAnswer(guess, this))) return true;
    // A game with too few chances may have asked "Play again?".
    const latest = this.moves.length - 1;
    const questions = linesOf(this.moves[latest]?.reply ?? "").filter((line) => /[?？]/.test(line));
    return this.hasNewWords(questions.join(), latest) || (this.isLastChance && !this.readsGuess);
  }

  /** For an ending that is no crash, but a limit or an exit status alone. True if the game was surely not over yet. */
  private stopsTooSoon(move: Move, ending: Ending): boolean {
    const { told, reply, guess } = move;
    const isOver = told === "none" ? this.hasSaidFarewell : this.isLastChance || showsWin(move);
    if (isCleanExit(ending) || isOver) return false;
    // A question before the game may take a line in silence.
    if (isSilence(move) && this.answered === 0) return this.unanswered.length + 1 === MOST_UNANSWERED;
    if (ending.by !== "exit") return true;
    // Many games in C end with a status other than 0, so that is no failure where their last words may end a game.
    const mayEndGame = this.isLastChance || canBeAnswer(guess, this);
    return told === "none" && (reply === "" || this.answered === 0 || !mayEndGame);
  }

  /** A history that starts afresh, where the game may have ended, is that of a new game. */
  private isOfNewGame({ shown, reply, ending }: Move): boolean {
    const isLikeFirstReply = shown.length > 0 && shown.length <= this.habits.feedbackInFirstReply;
    if (!this.habits.showsHistory || !isLikeFirstReply || without(shown, this.turns)) return false;
    if (this.unanswered.length > 0 || this.answered >= this.chances) return true;
    // The reply that ends a game need not show the history either.
    return this.hasSaidFarewell && !this.hasNewWords(reply, this.moves.length) && !ending;
  }

  /** True if the game may have ended just before the move at `index`. */
  mayStartGame(index: number): boolean {
    const [before, move] = [this.moves[index - 1], this.moves[index]];
    if (!before || !move || move.turnsBefore === 0) return false;
    const followsFarewell = move.turnsBefore === this.chances && this.hasNewWords(before.reply, index - 1);
    return before.told === "none" || followsFarewell;
  }

  /** True if the latest reply with feedback holds a farewell. */
  private get hasSaidFarewell(): boolean {
    const index = this.moves.length - this.unanswered.length - 1;
    return this.hasNewWords(this.moves[index]?.reply ?? "", index);
  }

  /** True if `text` has a word that the opening and the first `count` replies lack. It takes two to show what is ordinary. */
  private hasNewWords(text: string, count: number): boolean {
    const earlier = [openingOf(this.transcript), ...this.moves.slice(0, count).map(({ reply }) => reply)];
    const known = new Set(earlier.flatMap(wordsIn));
    return count >= 2 && wordsIn(text).some((word) => !known.has(word));
  }
}

/** A reply was due, and none came within --timeout. */
function isSilence({ reply, ending }: Exchange): boolean {
  return reply === "" && ending?.by === "time-limit";
}

/** The program neither replied to this line nor exited. */
function isIgnored({ reply, ending }: Exchange): boolean {
  return reply === "" && ending?.by !== "exit";
}
