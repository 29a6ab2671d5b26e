import { Transform } from "node:stream";
import { type Batch, Driver, type DriverOptions } from "./driver.js";
import type { Event, Start } from "./machine.js";

export interface EventStream<E> extends Transform {
  [Symbol.asyncIterator](): NodeJS.AsyncIterator<Batch<E>>;
}

/** Bytes in; out, one batch of events for the machine's start, one for each chunk and one for the end. */
export function eventStream<E extends Event>(start: Start<E>, options?: DriverOptions): EventStream<E> {
  const driver = new Driver(start, options);
  const stream = new Transform({
    readableObjectMode: true,
    readableHighWaterMark: 1,
    transform(bytes: Buffer, _encoding, done) {
      driver.write(bytes);
      done(null, driver.take());
    },
    flush(done) {
      driver.end();
      done(null, driver.take());
    },
  });
  stream.push(driver.take());
  return stream;
}
