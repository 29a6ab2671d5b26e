import type { Transform } from "node:stream";
import { types } from "node:util";
import type { Event, Game } from "../stream/machine.js";
import { stagesOf } from "../stream/pipeline.js";
import type { InputProblem, Problem } from "../stream/problem.js";
import { type BatchView, eventToJson, type ProblemEvent } from "../stream/view.js";
import { Chunks } from "./chunks.js";
import { badArgument } from "./validate.js";

type Chunk = string | Uint8Array | ArrayBuffer;

/** Text or bytes: whole, or in chunks from a stream or another iterable. */
export type Input = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

/**
 * Hands a chunk (or null, for the end) from each stage to the next, and yields the last one's events.
 * Unlike `pipe`, it is done with a chunk before the next is asked for, so a caller may fill one buffer again.
 */
export function* pull<E>([stage, ...later]: Transform[], chunk: unknown): Generator<E[]> {
  if (!stage) return;
  if (chunk === null) stage.end();
  else stage.write(chunk);
  for (let output = stage.read(); output !== null; output = stage.read()) {
    if (later.length === 0) yield output.events;
    else yield* pull(later, output);
  }
  if (chunk === null) yield* pull(later, null);
}

/** The events that `onEvent` would get. A bad `input` throws now, and not in the loop. */
export function eventsOf<Result extends Event, Fault extends Problem, Json>(
  input: Input,
  game: Game<Result | Fault | InputProblem>,
  view: BatchView<Result, Fault | InputProblem, Json>,
): AsyncGenerator<Json | ProblemEvent, void> {
  const iterable = isChunk(input) ? [input] : input;
  if (!(Symbol.asyncIterator in Object(iterable) || Symbol.iterator in Object(iterable))) {
    throw badArgument("input", "a string, bytes, or an iterable of those", input);
  }
  const stages = stagesOf(game);
  const chunks = new Chunks(iterable);

  async function* readEvents() {
    try {
      for (let isAtEnd = false; !isAtEnd; ) {
        const { done = false, value } = await chunks.next();
        if (chunks.isReleased) return;
        isAtEnd = done;
        for (const events of pull<Result | Fault | InputProblem>(stages, done ? null : toBytes(value))) {
          // `yield*` would await each item of the array once more, which takes half as long again.
          for (const event of events) for (const json of eventToJson(event, view)) yield json;
        }
      }
    } finally {
      await chunks.release();
    }
  }

  // A generator's own `return()` does nothing before the first step, and waits for a step that is under way.
  const events = readEvents();
  const finish = events.return.bind(events);
  events.return = async (value) => {
    const [, result] = await Promise.all([chunks.release(), finish(value)]);
    return result;
  };
  return events;
}

function isChunk(value: unknown): value is Chunk {
  return typeof value === "string" || types.isUint8Array(value) || types.isArrayBuffer(value);
}

function toBytes(chunk: unknown): Buffer {
  if (!isChunk(chunk)) throw badArgument("input", "chunks of text or bytes", chunk);
  if (typeof chunk === "string") return Buffer.from(chunk);
  return "buffer" in chunk ? Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length) : Buffer.from(chunk);
}
