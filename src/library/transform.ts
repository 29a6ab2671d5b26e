import { Transform, type TransformCallback } from "node:stream";
import { inspect } from "node:util";
import type { Event, Game } from "../stream/machine.js";
import { stagesOf } from "../stream/pipeline.js";
import { type InputProblem, isProblem, type Problem } from "../stream/problem.js";
import { type BatchView, eventToJson, type ProblemEvent, problemToJson } from "../stream/view.js";
import { Page } from "../text/page.js";
import { pull } from "./events.js";

/** Bytes in, batch output out: the command's stages and view, as one Transform. */
export class GameStream<Result extends Event, Fault extends Problem, Json> extends Transform {
  private readonly stages: Transform[];
  private readonly page = new Page();
  /** Held back until the output before it has been read, since a destroyed stream drops its buffer. */
  private failure: Error | undefined;
  private onDemand: (() => void) | undefined;

  constructor(
    game: Game<Result | Fault | InputProblem>,
    private readonly view: BatchView<Result, Fault | InputProblem, Json>,
    private readonly onEvent: ((event: Json | ProblemEvent) => unknown) | undefined,
  ) {
    super();
    this.stages = stagesOf(game);
  }

  override _transform(chunk: Buffer, _encoding: BufferEncoding, done: TransformCallback): void {
    void this.deliver(chunk, done);
  }

  override _flush(done: TransformCallback): void {
    void this.deliver(null, done);
  }

  override _read(size: number): void {
    this.onDemand?.();
    super._read(size);
  }

  override read(size?: number): unknown {
    // As at the end of any stream, a reader that asks for more than is left gets the rest.
    const wantsTooMuch = this.failure && size !== undefined && size > this.readableLength;
    const chunk: unknown = super.read(wantsTooMuch ? undefined : size);
    this.failOnceRead();
    return chunk;
  }

  /** Waits only for a listener's promise or a slow reader, so `end(text).read()` has its output at once. */
  private async deliver(chunk: Buffer | null, done: TransformCallback): Promise<void> {
    try {
      for (const events of pull<Result | Fault | InputProblem>(this.stages, chunk)) {
        for (const event of events) {
          if (this.destroyed) return done();
          const answer = this.show(event);
          if (!isPromise(answer)) continue;
          this.pushPage();
          await answer;
        }
        const hasReader = this.readableFlowing !== null;
        if (!this.pushPage() && hasReader) await this.demand();
      }
    } catch (thrown) {
      this.pushPage();
      const message = typeof thrown === "string" ? thrown : inspect(thrown);
      this.failure = thrown instanceof Error ? thrown : new Error(message, { cause: thrown });
      return this.failOnceRead();
    }
    done();
  }

  private show(event: Result | Fault | InputProblem): unknown {
    const { view, onEvent } = this;
    view.print(event, this.page);
    if (onEvent) {
      const [json] = eventToJson(event, view);
      return json && onEvent(json);
    }
    if (!isProblem<Fault | InputProblem>(event) || event.severity === "warning") return undefined;
    const problem = problemToJson(event, view.explain(event));
    throw new Error(`line ${problem.line}: ${problem.message}`, { cause: problem });
  }

  /** Even an empty page is pushed: until something is, the stream does not ask for more. */
  private pushPage(): boolean {
    return this.push(Buffer.from(this.page.take()));
  }

  private demand(): Promise<void> {
    return new Promise((resolve) => {
      this.onDemand = resolve;
    });
  }

  private failOnceRead(): void {
    if (this.failure && this.readableLength === 0) this.destroy(this.failure);
  }
}

function isPromise(value: unknown): boolean {
  return typeof Object(value).then === "function";
}
