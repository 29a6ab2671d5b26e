// What is known of a game after some of its moves. It decides no outcome: `game.ts` does.
import { ALL_CODES, type Code, possibleAnswers } from "../../../coach/codes.js";
import type { Turn } from "../../../guess/rule.js";
import type { Habits } from "./habits.js";
import {
  asksEachTurn,
  canBeAnswer,
  fitsSomeAnswer,
  type Interruption,
  type Move,
  type Outcome,
  type PlayedGame,
  questionsIn,
} from "./played-game.js";
import { hasQuestionMark, hasWordBeyond, lastLineOf, linesOf } from "./text.js";
import { openingOf, type Transcript } from "./transcript.js";

/** Any first reply may have words that the opening lacks. So may the second, where a history begins with "So far:". */
const REPLIES_TO_KNOW_WORDS = 2;

/** One or more moves without feedback, and the move after them that got some. */
interface Gap {
  first: Move;
  length: number;
  next: Move;
}

export class GameSoFar {
  // These four are explained in `PlayedGame`.
  readonly moves: Move[] = [];
  readonly clues: Turn[] = [];
  turnCount = 0;
  possible: readonly Code[] = ALL_CODES;

  /** The moves since the latest one that got feedback. */
  unanswered: Move[] = [];
  private readonly gaps: Gap[] = [];

  constructor(
    readonly transcript: Transcript,
    readonly habits: Habits,
    /** The program's first game of more than one turn, if that was played before this one. */
    readonly firstGame: PlayedGame | undefined,
  ) {}

  add(move: Move): void {
    const { guess, told } = move;
    this.moves.push(move);
    if (told === "none") {
      this.unanswered.push(move);
      return;
    }

    const [first] = this.unanswered;
    if (first) this.gaps.push({ first, length: this.unanswered.length, next: move });
    this.unanswered = [];
    this.turnCount++;
    if (told === "unclear") return;
    this.clues.push({ guess, ...told });
    this.possible = possibleAnswers([{ guess, ...told }], this.possible);
  }

  withOutcome(outcome: Outcome): PlayedGame {
    const { transcript, habits, moves, turnCount, clues, possible, interruptions } = this;
    return { ...transcript, outcome, habits, moves, turnCount, clues, possible, interruptions };
  }

  get interruptions(): Interruption[] {
    return this.gaps.map((gap) => ({ kind: this.kindOf(gap), move: gap.first, next: gap.next }));
  }

  /** The player types an unanswered guess again. If it gets feedback then, a question took it the first time. */
  private kindOf({ first, length }: Gap): Interruption["kind"] {
    if (length === 1) return "question";
    // A program may reply "Right!" to the answer, and go on. If its scoring is wrong, no answer fits the feedback,
    // and any guess after the first may have been its answer.
    const mayHaveWon = fitsSomeAnswer(this) ? canBeAnswer(first.guess, this) : first.turnsBefore > 0;
    return mayHaveWon ? "possible-refusal" : "refusal";
  }

  get lastTurn(): Move | undefined {
    return this.moves.findLast(({ told }) => told !== "none");
  }

  get chances(): number {
    return this.transcript.plan.chances;
  }

  /** True if the next turn is the last that the game should give. */
  get isLastChance(): boolean {
    return this.turnCount + 1 === this.chances;
  }

  /** A program may charge a chance for a guess that it refuses. Only a guess that a question took is surely free. */
  get mostChancesUsed(): number {
    const takenSinceLastTurn = this.unanswered.length - this.unansweredGuesses.length;
    return this.moves.length - questionsIn(this).length - takenSinceLastTurn;
  }

  /** The unanswered moves, without one that the program's usual question took. */
  get unansweredGuesses(): Move[] {
    return this.unanswered.slice(this.isQuestionDue ? 1 : 0);
  }

  /**
   * True if the program will read the next line as a guess. One that always asks "Want a hint?" after the third turn
   * takes one line for that first. After any other unanswered move, nobody knows what it is waiting for.
   */
  get expectsGuess(): boolean {
    return this.unanswered.length === (this.isQuestionDue ? 1 : 0);
  }

  /** True if the program's first game had a question after as many turns as this one has had, or after each. */
  private get isQuestionDue(): boolean {
    if (this.turnCount > 0 && this.asksEachTurn) return true;
    return questionsIn(this.firstGame ?? this).some(({ turnsBefore }) => turnsBefore === this.turnCount);
  }

  get asksEachTurn(): boolean {
    return asksEachTurn(this.firstGame ?? this);
  }

  /** True if the latest reply with feedback also holds a farewell, as in "0A1B You lose". */
  get hasSaidFarewell(): boolean {
    const { lastTurn } = this;
    return lastTurn !== undefined && this.hasNewWords(lastTurn);
  }

  /** True if the latest reply asks something for the first time, such as "Play again?". */
  get hasAskedSomethingNew(): boolean {
    // The first reply may well end in a prompt that the opening lacks, such as "Next guess?".
    return this.moves.length > 1 && this.unusualLinesOf(this.moves.length - 1).some(hasQuestionMark);
  }

  /** The lines of the reply to this move that have a word which neither the first prompt nor an earlier reply has. */
  unusualLinesOf(index: number): string[] {
    const earlier = this.moves.slice(0, index).map(({ reply }) => reply);
    const isUnusual = hasWordBeyond([lastLineOf(openingOf(this.transcript)), ...earlier]);
    return linesOf(this.moves[index]?.reply ?? "").filter(isUnusual);
  }

  /** True if the move's reply has a word that the program had not printed before that move. */
  hasNewWords(move: Move): boolean {
    const index = this.moves.indexOf(move);
    // A move that is not added yet comes after all the others.
    const before = index < 0 ? this.moves : this.moves.slice(0, index);
    if (before.length < REPLIES_TO_KNOW_WORDS) return false;
    const isNew = hasWordBeyond([openingOf(this.transcript), ...before.map(({ reply }) => reply)]);
    return isNew(move.reply);
  }
}
