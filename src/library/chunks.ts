import { Readable, Stream } from "node:stream";

type Iterables = Iterable<unknown> | AsyncIterable<unknown>;

type Step = { done?: boolean | undefined; value?: unknown };

interface Reader {
  next(): Step | Promise<Step>;
  release(): unknown;
}

/** Reads an iterator's input. Unlike `for await`, it can let go of it before the first read, and during one. */
export class Chunks {
  isReleased = false;
  private readonly reader: Reader;
  /** Set while a read is under way. */
  private stopWaiting: ((step: Step) => void) | undefined;

  constructor(input: Iterables) {
    this.reader = readerOf(input);
  }

  next(): Promise<Step> {
    return new Promise<Step>((resolve, reject) => {
      this.stopWaiting = resolve;
      Promise.resolve(this.reader.next()).then(resolve, reject);
    }).finally(() => {
      this.stopWaiting = undefined;
    });
  }

  async release(): Promise<void> {
    if (this.isReleased) return;
    this.isReleased = true;
    const { stopWaiting } = this;
    stopWaiting?.({ done: true });
    // Nobody is left to hear of a fault in an input that is let go of.
    const released = Promise.allSettled([this.reader.release()]);
    // A generator ends only after the read that is under way, which may be never.
    if (!stopWaiting) await released;
  }
}

function readerOf(input: Iterables): Reader {
  if (input instanceof ReadableStream) {
    const reader = input.getReader();
    return { next: () => reader.read(), release: () => Promise.all([reader.cancel(), reader.releaseLock()]) };
  }
  // With no listener, an error before the loop would be thrown at once. The stream keeps it for the loop.
  if (input instanceof Stream) input.on("error", () => {});
  const iterator = Symbol.asyncIterator in input ? input[Symbol.asyncIterator]() : input[Symbol.iterator]();
  return {
    next: () => iterator.next(),
    release: () => (input instanceof Readable ? input.destroy() : iterator.return?.()),
  };
}
