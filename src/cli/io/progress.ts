import { STDERR, writerTo } from "./descriptors.js";

const REWRITE_LINE = "\r\x1b[K";

/** One line on stderr that is rewritten as work goes on, if stderr is a terminal. */
export class Progress {
  readonly #write = process.stderr.isTTY && process.env.TERM !== "dumb" ? writerTo(STDERR) : undefined;

  show(text: string): void {
    // A terminal that has gone away is no reason to stop the work.
    this.#write?.(Buffer.from(REWRITE_LINE + text)).catch(() => {});
  }

  clear(): void {
    this.show("");
  }
}
