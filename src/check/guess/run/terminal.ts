// A program at a pseudo-terminal: C programs do not flush their output to a pipe.
import { closeSync, constants, openSync } from "node:fs";
import { constants as osConstants } from "node:os";
import type { IPty } from "@lydell/node-pty";
import { isNonGlibcLinuxSync } from "detect-libc";
import { isWindows } from "../../../text/system.js";
import { endGroup, type Program, waitUntil } from "../../program.js";
import type { Ending } from "../../verdict.js";
import type { Exchange } from "../read/transcript.js";
import { replyIn } from "./screen.js";

const MOST_REPLY_BYTES = 64 * 1024;
/** Wide enough that no line editor wraps a line. */
const COLUMNS = 200;
/** So many looks find nothing new before all output of a program that has exited is taken to be read. */
const LOOKS_TO_DRAIN = 3;
const GRACE_MS = 500;

export interface Listening {
  /** For a reply that need not come: how long to wait for it to begin. */
  silenceMs?: number | undefined;
  /** How long a quiet spell ends the reply, if this is all of it so far. */
  quietMs(reply: string): number;
}

export interface Heard extends Exchange {
  /** The wait for the reply's first text, and then each pause inside it. */
  pausesMs: number[];
}

/** Starts the program, lets `talk` talk to it, and ends it: most games crash or loop at the end of their input. */
export async function atTerminal<T>(program: Program, talk: (terminal: Terminal) => Promise<T>): Promise<T> {
  // npm installs the package there too, and it crashes once it is used.
  if (isNonGlibcLinuxSync()) {
    throw new Error(
      "guess check cannot run on a Linux with musl, such as Alpine: its pseudo-terminal needs glibc",
    );
  }
  const { spawn } = await import("@lydell/node-pty").catch(() => {
    throw new Error("guess check needs the optional package @lydell/node-pty, which is missing here");
  });
  const [, ...args] = program.command;
  const terminal = new Terminal(spawn(program.path, args, { name: "xterm", cols: COLUMNS }), program);
  try {
    return await talk(terminal);
  } finally {
    await terminal.end();
  }
}

export class Terminal {
  private raw = "";
  private bytes = 0;
  private exit: Ending | undefined;
  /** While the program's side is held open too, its last output cannot be lost in the hang-up. */
  private readonly held: number[];

  constructor(
    private readonly pty: IPty & { ptsName?: string },
    private readonly program: Program,
  ) {
    /* v8 ignore next -- On Windows, a terminal has no name. */
    this.held = pty.ptsName ? [openSync(pty.ptsName, constants.O_RDONLY | constants.O_NOCTTY)] : [];
    pty.onData((text) => {
      if (this.bytes <= MOST_REPLY_BYTES) this.raw += text;
      this.bytes += Buffer.byteLength(text);
    });
    pty.onExit(({ exitCode, signal }) => {
      this.exit = { by: "exit", status: signal ? null : exitCode, signal: signal ? nameOf(signal) : null };
    });
  }

  /** Types a line, unless it is null, and listens to the reply. */
  async exchange(typed: string | null, { silenceMs, quietMs }: Listening): Promise<Heard> {
    if (typed !== null && !this.exit) this.pty.write(`${typed}\r`);
    const { timeoutMs, signal } = this.program;
    const pausesMs: number[] = [];
    let reply = "";
    let seen = 0;
    let emptyLooks = 0;
    /** When the latest text came, and how long a quiet spell after it ends the reply. */
    let latest = { at: 0, quietMs: silenceMs ?? timeoutMs };
    const isOver = (waited: number) => {
      if (this.raw.length > seen) {
        seen = this.raw.length;
        emptyLooks = 0;
        reply = replyIn(this.raw, typed);
        if (reply !== "") {
          pausesMs.push(waited - latest.at);
          latest = { at: waited, quietMs: quietMs(reply) };
        }
      }
      if (this.exit || this.bytes > MOST_REPLY_BYTES || latest.at > timeoutMs) return true;
      if (isAlive(this.pty.pid)) return waited - latest.at >= latest.quietMs;
      if (emptyLooks++ === LOOKS_TO_DRAIN) this.letGo();
      return false;
    };
    await waitUntil(isOver, Number.POSITIVE_INFINITY, signal);

    const isLate = reply === "" ? silenceMs === undefined : latest.at > timeoutMs;
    let ending = this.exit ?? (isLate ? { by: "time-limit", ms: timeoutMs } : undefined);
    if (this.bytes > MOST_REPLY_BYTES) ending = { by: "output-limit" };
    [this.raw, this.bytes] = ["", 0];
    return { typed, reply, ending, pausesMs };
  }

  async end(): Promise<void> {
    endGroup(this.pty.pid, this.exit !== undefined);
    // Just after its start, it has no group yet. On Windows this would print stack traces, and taskkill is enough.
    if (!this.exit && !isWindows()) this.pty.kill("SIGKILL");
    this.letGo();
    await waitUntil(() => this.exit !== undefined, GRACE_MS);
  }

  private letGo(): void {
    for (const descriptor of this.held.splice(0)) closeSync(descriptor);
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function nameOf(signal: number): string {
  const named = Object.entries(osConstants.signals).find(([, number]) => number === signal);
  /* v8 ignore next -- Only Linux has signals without a name. */
  return named ? named[0] : `${signal}`;
}
