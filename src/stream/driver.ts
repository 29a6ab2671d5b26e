import { isBlank } from "../text/separators.js";
import { type LineListener, Lines } from "./lines.js";
import type { Event, Machine, Start } from "./machine.js";
import { type InputProblem, isProblem, type TextProblem } from "./problem.js";

/** Larger chunks make strings that only a full garbage collection frees. */
export const CHUNK_BYTES = 64 * 1024;

export interface Batch<E> {
  events: (E | InputProblem)[];
  /** `listening`: the game is over, and more text only earns a warning. `closed`: more input is ignored. */
  phase: "reading" | "listening" | "closed";
}

export interface DriverOptions {
  /** Makes every problem an error that ends the source, and allows no mark before or line after the game. */
  strict?: boolean | undefined;
}

/** Runs one machine on one source: bytes in, a batch of events out. */
export class Driver<E extends Event> implements LineListener {
  #events: (E | InputProblem)[] = [];
  #closed = false;
  readonly #lines = new Lines(this);
  readonly #strict: boolean;
  readonly #machine: Machine;

  constructor(start: Start<E>, { strict = false }: DriverOptions = {}) {
    this.#strict = strict;
    this.#machine = start((event) => this.#emit(event));
  }

  write(bytes: Buffer): void {
    for (let at = 0; at < bytes.length && !this.#closed; at += CHUNK_BYTES) {
      this.#lines.write(bytes.subarray(at, at + CHUNK_BYTES));
    }
  }

  end(): void {
    this.#lines.end();
    if (!this.#closed && !this.#machine.done) this.#machine.end(Math.max(this.#lines.count, 1));
    this.#closed = true;
  }

  /** The events since the last call. */
  take(): Batch<E> {
    const events = this.#events;
    this.#events = [];
    if (this.#closed) return { events, phase: "closed" };
    return { events, phase: this.#machine.done ? "listening" : "reading" };
  }

  onLine(text: string, line: number): void {
    if (this.#closed) return;
    if (!this.#machine.done) this.#machine.feed(text, line);
    else if (this.#strict || !isBlank(text)) this.#reportAfterEnd(line);
  }

  onFault(code: TextProblem["code"], line: number): void {
    if (code === "byte-order-mark") {
      if (this.#strict) this.#emit({ type: "problem", severity: "error", line, code });
    } else if (this.#machine.done) {
      // What follows the end may or may not arrive in time, so it must not decide the exit status.
      this.#reportAfterEnd(line);
    } else {
      this.#emit({ type: "problem", severity: "fatal", line, code });
    }
  }

  #reportAfterEnd(line: number): void {
    this.#emit({ type: "problem", severity: "warning", line, code: "after-end" });
    this.#closed = true;
  }

  #emit(event: E | InputProblem): void {
    if (this.#closed) return;
    if (isProblem(event)) {
      if (this.#strict && event.severity === "warning") event.severity = "error";
      this.#closed = this.#strict || event.severity === "fatal";
    }
    this.#events.push(event);
  }
}
