import { Transform, type TransformCallback } from "node:stream";
import { Page } from "../text/page.js";
import type { Driver } from "./driver.js";
import type { Event } from "./machine.js";
import { type InputProblem, isProblem, type Problem } from "./problem.js";
import { type BatchView, eventToJson, type ProblemEvent, problemToJson } from "./view.js";

/** Bytes in, batch output out: the command's driver and view, for a library user's pipeline. */
export class TextStream<Result extends Event, Fault extends Problem, Json> extends Transform {
  readonly #page = new Page();
  /** Held back until the output before it has been read, since a destroyed stream drops its buffer. */
  #failure: Error | undefined;

  constructor(
    private readonly driver: Driver<Result | Fault | InputProblem>,
    private readonly view: BatchView<Result, Fault | InputProblem, Json>,
    private readonly onEvent: ((event: Json | ProblemEvent) => void) | undefined,
  ) {
    super();
  }

  override _transform(bytes: Buffer, _encoding: BufferEncoding, done: TransformCallback): void {
    this.driver.write(bytes);
    this.#deliver(done);
  }

  override _flush(done: TransformCallback): void {
    this.driver.end();
    this.#deliver(done);
  }

  override read(size?: number): unknown {
    // As at the end of any stream, a reader that asks for more than is left gets the rest.
    const wantsTooMuch = this.#failure && size !== undefined && size > this.readableLength;
    const chunk: unknown = super.read(wantsTooMuch ? undefined : size);
    this.#failOnceRead();
    return chunk;
  }

  #deliver(done: TransformCallback): void {
    try {
      for (const event of this.driver.take().events) this.#show(event);
    } catch (error) {
      this.#failure = error instanceof Error ? error : new Error(String(error));
    }
    if (this.#page.length > 0) this.push(Buffer.from(this.#page.take()));
    if (this.#failure) this.#failOnceRead();
    else done();
  }

  #show(event: Result | Fault | InputProblem): void {
    const { view, onEvent } = this;
    view.print(event, this.#page);
    if (onEvent) {
      const json = eventToJson(event, view);
      if (json) onEvent(json);
    } else if (isProblem<Fault | InputProblem>(event) && event.severity !== "warning") {
      const problem = problemToJson(event, view.explain(event));
      throw new Error(`line ${problem.line}: ${problem.message}`, { cause: problem });
    }
  }

  #failOnceRead(): void {
    if (this.#failure && this.readableLength === 0) this.destroy(this.#failure);
  }
}
