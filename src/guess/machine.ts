import type { Emit, Machine, Start } from "../stream/machine.js";
import { isBlank } from "../text/separators.js";
import { readGuess } from "./parse.js";
import type { GuessProblem } from "./problems.js";
import { CHANCES, isWin, score, type Turn } from "./rule.js";

/** A scored guess. Later releases may add keys. */
export interface ScoreEvent extends Turn {
  type: "guess";
  line: number;
  /** Counts from 1; wrong input takes no turn. */
  turn: number;
}

/** The end of a game. Later releases may add keys. */
export interface EndEvent {
  type: "end";
  outcome: "won" | "lost" | "unfinished";
  answer: string;
  turns: number;
}

export type GuessResult = ScoreEvent | EndEvent;
export type GuessMachineEvent = GuessResult | GuessProblem;

export interface Rules {
  answer: string;
  /** Scores every line, with no chances and no ending. */
  scoreOnly?: boolean | undefined;
}

export function guessNumber(rules: Rules): Start<GuessMachineEvent> {
  return (emit) => new GuessMachine(rules, emit);
}

class GuessMachine implements Machine {
  done = false;
  private turns = 0;

  constructor(
    private readonly rules: Rules,
    private readonly emit: Emit<GuessMachineEvent>,
  ) {}

  feed(text: string, line: number): void {
    const guess = readGuess(text);
    if (typeof guess === "string") {
      this.play(guess, line);
    } else if (!isBlank(text)) {
      this.emit({ type: "problem", severity: "warning", line, code: "wrong-input", text, ...guess });
    }
  }

  end(): void {
    this.finish("unfinished");
  }

  private play(guess: string, line: number): void {
    const feedback = score(this.rules.answer, guess);
    this.emit({ type: "guess", line, turn: ++this.turns, guess, a: feedback.a, b: feedback.b });
    if (isWin(feedback)) this.finish("won");
    else if (this.turns === CHANCES) this.finish("lost");
  }

  private finish(outcome: EndEvent["outcome"]): void {
    if (this.rules.scoreOnly) return;
    this.done = true;
    this.emit({ type: "end", outcome, answer: this.rules.answer, turns: this.turns });
  }
}
