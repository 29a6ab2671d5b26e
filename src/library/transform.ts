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
  private readonly destinations = new Set<NodeJS.WritableStream>();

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

  override pipe<T extends NodeJS.WritableStream>(destination: T, options?: { end?: boolean | undefined }): T {
    this.destinations.add(destination);
    return super.pipe(destination, options);
  }

  override unpipe(destination?: NodeJS.WritableStream): this {
    if (destination) this.destinations.delete(destination);
    else this.destinations.clear();
    return super.unpipe(destination);
  }

  private async deliver(chunk: Buffer | null, done: TransformCallback): Promise<void> {
    try {
      for (const events of pull<Result | Fault | InputProblem>(this.stages, chunk)) {
        for (const event of events) {
          if (this.destroyed) return done();
          const answer = this.show(event);
          if (!isPromise(answer)) continue;
          // The listener may take long, and the output so far is ready.
          this.pushPage();
          await answer;
        }
        if (!this.pushPage()) await this.demand();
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
    const { failure } = this;
    if (!failure || this.readableLength > 0) return;
    this.failure = undefined;
    // `pipeline` destroys the destination too, with all that it has not yet written.
    void Promise.all([...this.destinations].map(allWritten)).then(() => this.destroy(failure));
  }
}

/** Writes are done in order, so an empty one is done once all before it are. */
function allWritten(destination: NodeJS.WritableStream): Promise<unknown> {
  return new Promise((resolve) => destination.write(Buffer.alloc(0), resolve));
}

function isPromise(value: unknown): boolean {
  return typeof Object(value).then === "function";
}
