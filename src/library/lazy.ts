import { Readable, Stream } from "node:stream";

type Source = Iterable<unknown> | AsyncIterable<unknown>;

/**
 * `read(input)`, looking after the input where a generator cannot: before its first step, and while it waits.
 * An early error of the input is kept for the loop, and `return()` lets go of the input at once.
 */
export function readLazily<T>(
  input: Source,
  read: (source: Source) => AsyncGenerator<T, void>,
): AsyncGenerator<T, void> {
  const source =
    input instanceof ReadableStream ? Readable.fromWeb(input, { objectMode: true, highWaterMark: 1 }) : input;
  // With no listener the error would be thrown at once. The stream keeps it, and throws it in the loop.
  if (source instanceof Stream) source.on("error", () => {});

  let hasStarted = false;
  let isLeft = false;
  const items = (async function* () {
    hasStarted = true;
    try {
      yield* read(source);
    } catch (error) {
      // A stream that is let go of ends with an error.
      if (!isLeft) throw error;
    }
  })();

  const finish = items.return.bind(items);
  items.return = async (value) => {
    isLeft = true;
    if (source instanceof Readable) source.destroy();
    else if (!hasStarted) await iteratorOf(source).return?.();
    return finish(value);
  };
  return items;
}

function iteratorOf(source: Source): Iterator<unknown> | AsyncIterator<unknown> {
  return Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]();
}
