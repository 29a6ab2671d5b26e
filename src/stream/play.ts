import { Transform, type TransformCallback } from "node:stream";
import { isBlank } from "../text/separators.js";
import { ONE_AT_A_TIME } from "./bytes.js";
import { forEachLine, type Lines } from "./lines.js";
import type { Event, Game, Machine } from "./machine.js";
import { type InputProblem, isProblem } from "./problem.js";

export interface Batch<E> {
  events: (E | InputProblem)[];
  /** `listening`: the game is over, and text only earns a warning. `closed`: more input is ignored. */
  phase: "reading" | "listening" | "closed" | "ended";
}

/** `Lines` in, to feed a game's machine. Out, a `Batch` for its start, for each `Lines`, and for the end. */
export class Play<E extends Event> extends Transform {
  private readonly machine: Machine;
  private readonly events: (E | InputProblem)[] = [];
  private line = 0;
  private isClosed = false;

  constructor(
    private readonly game: Game<E>,
    private readonly input: { readonly hasMark: boolean },
  ) {
    super(ONE_AT_A_TIME);
    this.machine = game.start((event) => this.collect(event));
    this.push(this.takeBatch());
  }

  override _transform(lines: Lines, _encoding: BufferEncoding, done: TransformCallback): void {
    this.refuseMark();
    forEachLine(lines, (text) => this.feed(text));
    const { fault } = lines;
    // What follows the end may or may not arrive in time, so it must not decide the exit status.
    if (fault && this.machine.done) this.closeAfterEnd(this.line + 1);
    else if (fault) this.collect({ type: "problem", severity: "fatal", line: this.line + 1, code: fault });
    done(null, this.takeBatch());
  }

  override _flush(done: TransformCallback): void {
    this.refuseMark();
    if (!this.machine.done) this.machine.end(Math.max(this.line, 1));
    done(null, { ...this.takeBatch(), phase: "ended" });
  }

  private feed(text: string): void {
    if (this.isClosed) return;
    this.line++;
    if (!this.machine.done) this.machine.feed(text, this.line);
    else if (this.game.strict || !isBlank(text)) this.closeAfterEnd(this.line);
  }

  private collect(event: E | InputProblem): void {
    if (this.isClosed) return;
    if (isProblem(event)) {
      if (this.game.strict && event.severity === "warning") event.severity = "error";
      this.isClosed = this.game.strict || event.severity === "fatal";
    }
    this.events.push(event);
  }

  private takeBatch(): Batch<E> {
    const events = this.events.splice(0);
    if (this.isClosed) return { events, phase: "closed" };
    return { events, phase: this.machine.done ? "listening" : "reading" };
  }

  private refuseMark(): void {
    if (!this.game.strict || !this.input.hasMark) return;
    this.collect({ type: "problem", severity: "error", line: 1, code: "byte-order-mark" });
  }

  private closeAfterEnd(line: number): void {
    this.collect({ type: "problem", severity: "warning", line, code: "after-end" });
    this.isClosed = true;
  }
}
