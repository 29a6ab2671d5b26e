import { type Flaw, readGuess } from "../guess/parse.js";
import { CHANCES, isWin, type Turn } from "../guess/rule.js";
import type { Emit, Machine, Start } from "../stream/machine.js";
import type { InputProblem, Problem } from "../stream/problem.js";
import { isSeparator, withSingleSpaces } from "../text/separators.js";
import { advise, type Suggestion } from "./advice.js";
import { possibleAnswers } from "./codes.js";

export type SolverResult =
  ({ type: "suggestion" } & Suggestion) | { type: "found"; answer: string; turns: number };

type Fault =
  | { code: "impossible-feedback"; turn: Turn; isFirst: boolean }
  | { code: "wrong-input"; text: string; isUndo: boolean }
  | ({ code: "wrong-input"; text: string } & Flaw);

export type SolverProblem = (Problem & Fault) | InputProblem;
export type SolverEvent = SolverResult | SolverProblem;

interface Position {
  history: Turn[];
  suggestion: Suggestion;
}

/** Such as "1A2B", "2B" or "1 5 6 7: 1A0B". It captures the guess, if any, and the numbers before A and B. */
const FEEDBACK_LINE = /^(.*?) ?(?:(?::|=|->|→) ?)?(?=\d ?[ab])(?:(\d) ?a)? ?(?:(\d) ?b)?$/i;
/** Such as "1.", "01:" or "(2)". Two digits must follow, so that the 1 of "1.2.3.4" is not taken for one. */
const TURN_NUMBER = /^[(#]?\d{1,2} ?[.:)、] ?(?=\d ?\d)/;
const FULL_WIDTH = /[！-～]/g;

/** Guesses a number that someone else holds: feedback in, suggestions out. */
export const solver: Start<SolverEvent> = (emit) => new SolverMachine(emit);

class SolverMachine implements Machine {
  done = false;
  private position: Position = { history: [], suggestion: advise([]) };
  /** The positions that `undo` goes back to. */
  private readonly earlier: Position[] = [];

  constructor(private readonly emit: Emit<SolverEvent>) {
    this.suggest();
  }

  feed(text: string, line: number): void {
    const tidy = withSingleSpaces(text.replace(FULL_WIDTH, (wide) => wide.normalize("NFKC")));
    if (tidy === "") return;
    const fault = tidy.toLowerCase() === "undo" ? this.undo(text) : this.takeFeedback(tidy, text);
    if (fault) this.emit({ type: "problem", severity: "error", line, ...fault });
    if (!this.done) this.suggest();
  }

  end(): void {
    this.done = true;
  }

  private suggest(): void {
    this.emit({ type: "suggestion", ...this.position.suggestion });
  }

  private undo(text: string): Fault | undefined {
    const earlier = this.earlier.pop();
    if (!earlier) return { code: "wrong-input", text, isUndo: true };
    this.position = earlier;
    return undefined;
  }

  private takeFeedback(tidy: string, text: string): Fault | undefined {
    const { history, suggestion } = this.position;
    const [turnNumber = ""] = TURN_NUMBER.exec(tidy) ?? [];
    const parts = FEEDBACK_LINE.exec(tidy.slice(turnNumber.length));
    if (!parts) return noFeedback(text);
    const [, ownGuess = "", a = "0", b = "0"] = parts;
    const guess = ownGuess ? readGuess(ownGuess) : suggestion.guess;
    if (typeof guess !== "string") return faultInOwnGuess(text, turnNumber, ownGuess);

    const turn = { guess, a: Number(a), b: Number(b) };
    const longer = [...history, turn];
    const possible = possibleAnswers(longer).length;
    if (possible === 0) return { code: "impossible-feedback", turn, isFirst: history.length === 0 };

    this.earlier.push(this.position);
    if (isWin(turn)) {
      this.done = true;
      this.emit({ type: "found", answer: guess, turns: this.earlier.length });
    } else if (history.length < CHANCES || possible < suggestion.possible) {
      // Past the last chance, a turn that rules nothing out is not kept: the history would grow without end.
      this.position = { history: longer, suggestion: advise(longer) };
    }
    return undefined;
  }
}

function noFeedback(line: string): Fault {
  return { code: "wrong-input", text: line, isUndo: false };
}

/** `turnNumber` and `ownGuess` are what stands before the feedback in the tidied line. */
function faultInOwnGuess(line: string, turnNumber: string, ownGuess: string): Fault {
  // A single character there, as in "12A0B", is a slip in the feedback and no guess of the user's own.
  if (ownGuess.length === 1) return noFeedback(line);
  // The guess is read again as it was typed, so that the message has its true columns.
  const fromGuess = line.slice(startOf(line, turnNumber).length).trimStart();
  const text = startOf(fromGuess, ownGuess);
  const flaw = readGuess(text);
  if (typeof flaw === "string") return noFeedback(line);
  const inLine = "column" in flaw ? { ...flaw, column: line.length - fromGuess.length + flaw.column } : flaw;
  return { code: "wrong-input", text, ...inLine };
}

/** The start of the line as it was typed, given the `tidied` form of that start. */
function startOf(line: string, tidied: string): string {
  const count = [...tidied.replaceAll(" ", "")].length;
  let start = "";
  let found = 0;
  for (const character of line) {
    if (found === count) break;
    start += character;
    if (!isSeparator(character)) found++;
  }
  return start;
}
