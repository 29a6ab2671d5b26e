import { Transform, type TransformCallback } from "node:stream";
import { isBlank } from "../text/separators.js";
import { type FirstBytes, ONE_AT_A_TIME } from "./bytes.js";
import { forEachLine, type Lines, type LineVisitor } from "./lines.js";
import type { Event, Game, Machine } from "./machine.js";
import { type AfterEnd, type InputProblem, isProblem } from "./problem.js";

/** A byte-order mark does not count, since it starts another file in the same encoding. */
const OUTSIDE_ASCII = /[^\p{ASCII}\ufeff]/u;

export interface Batch<E> {
  events: (E | InputProblem)[];
  /**
   * Once the game is over: `listening` if text can only earn a warning, and `guarding` if it may be input that
   * would be lost. `closed`: more input is ignored.
   */
  phase: "reading" | "listening" | "guarding" | "closed" | "ended";
}

/** `Lines` in, to feed a game's machine. Out, a `Batch` for its start, for each `Lines`, and for the end. */
export class Play<E extends Event> extends Transform implements LineVisitor {
  private readonly machine: Machine;
  private readonly events: (E | InputProblem)[] = [];
  private line = 0;
  private isClosed = false;
  private hasTextAfterEnd = false;

  constructor(
    private readonly game: Game<E>,
    private readonly input: Pick<FirstBytes, "hasMark" | "isUtf16">,
  ) {
    super(ONE_AT_A_TIME);
    this.machine = game.start((event) => this.collect(event));
    this.push(this.takeBatch());
  }

  override _transform(lines: Lines, _encoding: BufferEncoding, done: TransformCallback): void {
    this.refuseMark();
    forEachLine(lines, this);
    const { fault } = lines;
    // What cannot be read may hide anything.
    if (fault && this.machine.done)
      this.closeAfterEnd(this.line + 1, this.isGuarding ? "unreadable" : "text");
    else if (fault) this.collect({ type: "problem", severity: "fatal", line: this.line + 1, code: fault });
    done(null, this.takeBatch());
  }

  override _flush(done: TransformCallback): void {
    this.refuseMark();
    if (!this.machine.done) this.machine.end(Math.max(this.line, 1));
    done(null, { ...this.takeBatch(), phase: "ended" });
  }

  get lengthDue(): number {
    return this.machine.lengthDue ?? 0;
  }

  /** A line that the machine does not take here comes to `takeText`. */
  takeBytes(bytes: DataView, start: number, end: number): boolean {
    if (this.isClosed || !this.machine.takeBytes?.(bytes, start, end)) return false;
    this.line++;
    return true;
  }

  takeText(text: string): void {
    if (this.isClosed) return;
    this.line++;
    if (!this.machine.done) this.machine.feed(text, this.line);
    else if (this.game.strict || !isBlank(text)) this.readAfterEnd(text);
  }

  private get isGuarding(): boolean {
    return this.machine.wouldBeLost !== undefined;
  }

  private readAfterEnd(text: string): void {
    const found = this.findAfterEnd(text);
    if (found !== "text" || !this.isGuarding) this.closeAfterEnd(this.line, found);
    else if (!this.hasTextAfterEnd) this.collect(afterEnd(this.line, found));
    this.hasTextAfterEnd = true;
  }

  private findAfterEnd(text: string): AfterEnd["found"] {
    const { wouldBeLost } = this.machine;
    if (!wouldBeLost) return "text";
    // A file in UTF-8 that is joined to one in UTF-16 reads as Chinese and other signs there, and never as ASCII.
    if (this.input.isUtf16 && OUTSIDE_ASCII.test(text)) return "utf-16";
    return wouldBeLost(text) ? "input" : "text";
  }

  private collect(event: E | InputProblem): void {
    if (this.isClosed) return;
    if (isProblem(event)) {
      if (this.game.strict && event.severity === "warning") event.severity = "error";
      if (this.game.errorsAreFatal && event.severity === "error") event.severity = "fatal";
      this.isClosed = this.game.strict || event.severity === "fatal";
    }
    this.events.push(event);
  }

  private takeBatch(): Batch<E> {
    const events = this.events.splice(0);
    if (this.isClosed) return { events, phase: "closed" };
    if (!this.machine.done) return { events, phase: "reading" };
    return { events, phase: this.isGuarding ? "guarding" : "listening" };
  }

  private refuseMark(): void {
    if (!this.game.strict || !this.input.hasMark) return;
    this.collect({ type: "problem", severity: "error", line: 1, code: "byte-order-mark" });
  }

  private closeAfterEnd(line: number, found: AfterEnd["found"]): void {
    this.collect(afterEnd(line, found));
    this.isClosed = true;
  }
}

function afterEnd(line: number, found: AfterEnd["found"]): AfterEnd {
  return {
    type: "problem",
    severity: found === "text" ? "warning" : "error",
    line,
    code: "after-end",
    found,
  };
}
