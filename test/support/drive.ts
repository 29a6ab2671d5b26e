import { pull } from "../../src/library/events.js";
import { stagesOf } from "../../src/stream/pipeline.js";
import { Page } from "../../src/text/page.js";

/** Feeds lines to a machine, with no stream in between. */
export function feed(start, lines) {
  const events = [];
  const machine = start((event) => events.push(event));
  for (const [index, text] of lines.entries()) if (!machine.done) machine.feed(text, index + 1);
  if (!machine.done) machine.end(lines.length);
  return events;
}

/** Sends chunks of bytes through the real stages. */
export function drive(start, chunks, options?) {
  const stages = stagesOf({ start, ...options });
  return [...chunks.map((chunk) => Buffer.from(chunk)), null].flatMap((chunk) =>
    [...pull(stages, chunk)].flat(),
  );
}

export function cutAt(bytes, places) {
  const ends = [0, ...places.map((place) => place % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  return ends.slice(1).map((end, index) => bytes.subarray(ends[index], end));
}

export function problemsOf(events) {
  return events.filter(({ type }) => type === "problem");
}

/** "3:2 row-character" for each problem. */
export function placesOf(events) {
  return problemsOf(events).map(({ line, column, code }) => `${line}${column ? `:${column}` : ""} ${code}`);
}

export function textOf(page) {
  return Buffer.from(page.take()).toString();
}

/** Shows styles as tags. */
export const tag = (style, text) => `<${style}>${text}</>`;

/** Holds a dialogue on a screen that only records. */
export function converse(open, events, paint?) {
  const screen = { page: new Page(paint), told: [], raised: [] };
  const tell = (message) => screen.told.push(message);
  const raise = (severity) => screen.raised.push(severity);
  events.forEach(open({ page: screen.page, endKey: "Ctrl-D", tell, raise }));
  return { stdout: textOf(screen.page), told: screen.told, raised: screen.raised };
}
