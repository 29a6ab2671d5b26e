// From a FILE to stdout: source → stages → view → output.
import type { Readable } from "node:stream";
import type { Emit, Event, Game } from "../stream/machine.js";
import { stagesOf } from "../stream/pipeline.js";
import type { Batch } from "../stream/play.js";
import type { InputProblem } from "../stream/problem.js";
import { reasonFor } from "../text/reason.js";
import { endOfInputKey } from "../text/system.js";
import { showFileName } from "../text/wording.js";
import type { Output } from "./io/output.js";
import { isAtTerminal, openSource, RegularFile, sourceName } from "./io/source.js";

// A writer may keep its pipe open, so the reading after a game's end has its limits.
/** To warn of text that will not be read. */
const LISTEN_MS = 100;
/** To hear of input that would be lost. A writer may need this long to start on its next file. */
const GUARD_MS = 2000;

interface ShownGame<E> extends Game<E> {
  view: Emit<NoInfer<E> | InputProblem>;
  /** Set for a dialogue. `help` says what can be typed. */
  dialogue?: { help: string } | undefined;
}

/** Plays one game on one FILE. A FILE that cannot be read is reported, and leaves the run able to go on. */
export async function runSource<E extends Event>(file: string, game: ShownGame<E>, output: Output) {
  const name = showFileName(sourceName(file));
  const report = (error: unknown) => output.fail(`cannot read ${name}: ${reasonFor(error)}`);
  // The keyboard must be ready before the first prompt. But opening a FIFO waits, so all must be said before that.
  const keyboard =
    game.dialogue && isAtTerminal() && (await import("./io/keyboard.js")).openKeyboard(game.dialogue.help);
  if (!keyboard) await output.flush();
  const source = keyboard || (await openSource(file).catch(report));
  if (!source) return;
  if ("isTTY" in source && !game.dialogue) {
    output.tell(`kata: reading from the terminal; press ${endOfInputKey()} to stop`);
  }
  await pipeAndShow(source, name, game, output).finally(() => source.destroy());
  if (source.errored) report(source.errored);
}

async function pipeAndShow<E extends Event>(
  source: Readable,
  name: string,
  game: ShownGame<E>,
  output: Output,
) {
  const stages = stagesOf(game);
  const batches: AsyncIterable<Batch<E>> = stages.reduce((from, to) => from.pipe(to), source);
  // Ending the stages, where `pipeline` would destroy them, keeps the results that they still hold.
  const stopReading = () => {
    source.unpipe();
    stages[0].end();
  };
  source.on("error", stopReading);

  const stopGuarding = () => {
    if (source.readableEnded) return;
    output.tell(
      `kata: ${name} is still open ${GUARD_MS / 1000} s after its end; nothing more is read from it`,
    );
    stopReading();
  };
  const limitReading = (phase: "listening" | "guarding") => {
    if (source instanceof RegularFile) return undefined;
    if (phase === "listening" || game.dialogue || "isTTY" in source)
      return setTimeout(stopReading, LISTEN_MS);
    // `--strict` vouches for all of its input.
    return game.strict ? undefined : setTimeout(stopGuarding, GUARD_MS);
  };

  let timer: NodeJS.Timeout | undefined;
  try {
    for await (const { events, phase } of batches) {
      // The input did not really end, so the game has nothing to say of that.
      if (phase === "ended" && source.errored) break;
      events.forEach(game.view);
      await output.flush();
      if (phase === "closed") break;
      if (phase === "listening" || phase === "guarding") timer ??= limitReading(phase);
    }
  } finally {
    clearTimeout(timer);
  }
}
