import * as util from "node:util";
import type { Severity } from "../../stream/problem.js";
import type { Screen } from "../../stream/view.js";
import { Page, type Paint, unpainted } from "../../text/page.js";
import { reasonFor } from "../../text/reason.js";
import { endOfInputKey } from "../../text/system.js";
import { toJson } from "../../text/wording.js";
import { errorCode, ReaderGone } from "../failure.js";
import { isSameFile, STDERR, STDOUT, type Writer, writerTo } from "./descriptors.js";
import { hasLineEditor } from "./source.js";

const EXIT_STATUS: Record<Severity, number> = { warning: 0, error: 1, fatal: 2 };

function choosePaint(): Paint {
  const { NO_COLOR, TERM } = process.env;
  if (NO_COLOR || TERM === "dumb" || !process.stdout.isTTY) return unpainted;
  return (style, text) => util.styleText(style, text, { validateStream: false });
}

/** All that a run gives back: stdout and stderr in one order, and the exit status. */
export class Output implements Screen {
  readonly page = new Page(choosePaint());
  status = 0;
  /** Lines for stderr, each with the length that the page had at the time. */
  private messages: { after: number; text: string }[] = [];
  private stdout: Writer | undefined;
  private stderr: Writer | undefined;

  constructor(private readonly openWriter = writerTo) {}

  /** The line editor takes Ctrl-D on every system. */
  get endKey(): string {
    return hasLineEditor() ? "Ctrl-D" : endOfInputKey();
  }

  tell(message: string): void {
    this.messages.push({ after: this.page.length, text: `${message}\n` });
  }

  raise(severity: Severity): void {
    this.status = Math.max(this.status, EXIT_STATUS[severity]);
  }

  /** Says why a job cannot be done. */
  fail(reason: string): void {
    this.raise("fatal");
    this.tell(`kata: ${reason}`);
  }

  printJson(event: object): void {
    this.page.writeLine(toJson(event));
  }

  /** Waits until all so far is written, which is what keeps memory flat behind a slow reader. */
  async flush(): Promise<void> {
    const results = this.page.take();
    const messages = this.messages;
    this.messages = [];
    let written = 0;
    for (const { after, text } of messages) {
      await this.writeResults(results.subarray(written, after));
      await this.writeMessage(text);
      written = after;
    }
    await this.writeResults(results.subarray(written));
  }

  private async writeResults(bytes: Uint8Array): Promise<void> {
    if (bytes.length === 0) return;
    this.stdout ??= this.openWriter(STDOUT);
    try {
      await this.stdout(bytes);
    } catch (error) {
      throw isClosedPipe(error) ? new ReaderGone() : new Error(`cannot write: ${reasonFor(error)}`);
    }
  }

  /** Losing the messages is no reason to lose the results too. */
  private async writeMessage(text: string): Promise<void> {
    this.stderr ??= this.openWriter(STDERR);
    try {
      await this.stderr(Buffer.from(text));
    } catch (error) {
      if (!isClosedPipe(error)) this.raise("fatal");
      else if (isSameFile(STDOUT, STDERR)) throw new ReaderGone();
      this.stderr = async () => {};
    }
  }
}

/** A socket that stands for a pipe may be "reset", and on Windows, Node 20 says "EOF". */
function isClosedPipe(error: unknown): boolean {
  return ["EPIPE", "ECONNRESET", "EOF"].includes(String(errorCode(error)));
}

const REWRITE_LINE = "\r\x1b[K";

/** One line on stderr that is rewritten as work goes on, if stderr is a terminal. */
export class Progress {
  private readonly write = process.stderr.isTTY && process.env.TERM !== "dumb" ? writerTo(STDERR) : undefined;

  show(text: string): void {
    // A terminal that has gone away is no reason to stop the work.
    this.write?.(Buffer.from(REWRITE_LINE + text)).catch(() => {});
  }

  clear(): void {
    this.show("");
  }
}
