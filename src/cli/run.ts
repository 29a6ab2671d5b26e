import type { Readable } from "node:stream";
import type { DriverOptions } from "../stream/driver.js";
import { type EventStream, eventStream } from "../stream/events.js";
import type { Emit, Event, Start } from "../stream/machine.js";
import type { InputProblem } from "../stream/problem.js";
import { escapeControls } from "../text/wording.js";
import { reasonFor } from "./failure.js";
import type { Output } from "./output.js";
import { isTerminal, openSource, sourceName } from "./source.js";

/** How long to listen after a game's end, to warn of text that will not be read. */
const LISTEN_MS = 100;

export interface Game<E> extends DriverOptions {
  start: Start<E>;
  view: Emit<NoInfer<E> | InputProblem>;
  isDialogue?: boolean;
}

/** Plays one game on one FILE. A FILE that cannot be read is reported, and leaves the run able to go on. */
export async function runSource<E extends Event>(file: string, game: Game<E>, output: Output): Promise<void> {
  const report = (error: unknown) =>
    output.fail(`cannot read ${escapeControls(sourceName(file))}: ${reasonFor(error)}`);
  // Opening a FIFO waits for its writer, so nothing may be left unsaid.
  await output.flush();
  let source: Readable;
  try {
    source = await openSource(file);
  } catch (error) {
    return report(error);
  }
  if (isTerminal(source) && !game.isDialogue)
    output.tell("kata: reading from the terminal; Ctrl-D ends the input");

  try {
    await showEvents(source, eventStream(game.start, game), game.view, output);
  } catch (error) {
    if (error !== source.errored) throw error;
    report(error);
  } finally {
    source.destroy();
  }
}

async function showEvents<E>(
  bytes: Readable,
  batches: EventStream<E>,
  view: Emit<E | InputProblem>,
  output: Output,
): Promise<void> {
  // The empty write queues the error behind the chunks that were read before it.
  bytes.on("error", (error) => batches.write("", () => batches.destroy(error))).pipe(batches);
  const stopListening = () => {
    bytes.unpipe(batches);
    batches.end();
  };
  let timer: NodeJS.Timeout | undefined;
  try {
    for await (const { events, phase } of batches) {
      events.forEach(view);
      await output.flush();
      if (phase === "closed") break;
      if (phase === "listening") timer ??= setTimeout(stopListening, LISTEN_MS);
    }
  } finally {
    clearTimeout(timer);
  }
}
