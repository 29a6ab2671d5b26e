// A program at a pseudo-terminal: C programs do not flush their output to a pipe.
import { closeSync, constants, openSync } from "node:fs";
import { constants as osConstants } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import type { IPty } from "@lydell/node-pty";
import { isNonGlibcLinuxSync } from "detect-libc";
import { isWindows } from "../../../text/system.js";
import { endGroup, environment, type Program, ticks, waitUntil } from "../../program.js";
import type { Ending } from "../../verdict.js";
import type { Exchange } from "../read/played-game.js";
import { replyIn, withoutCodes } from "./screen.js";

const MOST_REPLY_BYTES = 64 * 1024;
/** Wide enough that no line editor wraps a line. */
const COLUMNS = 200;
/** So many looks find nothing new before all output of a program that has exited is taken to be read. */
const LOOKS_TO_DRAIN = 3;
const LOOK_MS = 3;
const GRACE_MS = 500;
/** Enter follows once the text shows, or after this long if it never does. */
const ECHO_MS = 150;
const WHERE_IS_THE_CURSOR = "\x1b[6n";
const AT_THE_TOP_LEFT = "\x1b[1;1R";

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
  const terminal = new Terminal(
    spawn(program.path, args, { name: "xterm", cols: COLUMNS, env: environment() }),
    program,
  );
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
      if (this.isFlooded) return;
      // A request may be cut in two.
      const recent = this.raw.slice(1 - WHERE_IS_THE_CURSOR.length) + text;
      const requests = recent.split(WHERE_IS_THE_CURSOR).length - 1;
      if (requests > 0) this.write(AT_THE_TOP_LEFT.repeat(requests));
      this.raw += text;
      this.bytes += Buffer.byteLength(text);
    });
    pty.onExit(({ exitCode, signal }) => {
      this.exit = { by: "exit", status: signal ? null : exitCode, signal: signal ? nameOf(signal) : null };
    });
  }

  /** Types a line, unless it is null, and listens to the reply. */
  async exchange(typed: string | null, listening: Listening): Promise<Heard> {
    if (typed !== null) await this.type(typed);
    const { pausesMs, isLate } = await this.listen(typed, listening);
    if (this.isGone) await this.drain();

    const reply = replyIn(this.raw, typed);
    let ending = this.exit ?? (isLate ? { by: "time-limit", ms: this.program.timeoutMs } : undefined);
    if (this.isFlooded) ending = { by: "output-limit" };
    [this.raw, this.bytes] = ["", 0];
    return { typed, reply, ending, pausesMs };
  }

  /** node-pty tells of an exit only later. */
  private get isGone(): boolean {
    return this.exit !== undefined || !isAlive(this.pty.pid);
  }

  private get isFlooded(): boolean {
    return this.bytes > MOST_REPLY_BYTES;
  }

  private write(keys: string): void {
    if (!this.exit) this.pty.write(keys);
  }

  /** As a person does: a program that reads key by key may miss an Enter that comes with the text. */
  private async type(text: string): Promise<void> {
    const start = this.raw.length;
    this.write(text);
    const isShown = () => withoutCodes(this.raw.slice(start)).includes(text);
    await waitUntil(isShown, ECHO_MS, this.program.signal);
    this.write("\r");
  }

  /** Waits until the reply is followed by its spell of quiet, or the program is gone, floods or takes too long. */
  private async listen(typed: string | null, { silenceMs, quietMs }: Listening) {
    const { timeoutMs, signal } = this.program;
    const pausesMs: number[] = [];
    /** How much had come by the latest look, when its text came, and how long a quiet spell after that must be. */
    const latest = { length: 0, atMs: 0, quietMs: silenceMs ?? timeoutMs };
    const takeNewText = (nowMs: number) => {
      const reply = replyIn(this.raw, typed);
      latest.length = this.raw.length;
      if (reply === "") return;
      pausesMs.push(nowMs - latest.atMs);
      latest.atMs = nowMs;
      latest.quietMs = quietMs(reply);
    };
    const isOver = (nowMs: number) =>
      this.isGone || this.isFlooded || latest.atMs > timeoutMs || nowMs - latest.atMs >= latest.quietMs;

    for await (const nowMs of ticks(signal)) {
      if (this.raw.length > latest.length) takeNewText(nowMs);
      if (isOver(nowMs)) break;
    }
    return { pausesMs, isLate: pausesMs.length === 0 ? silenceMs === undefined : latest.atMs > timeoutMs };
  }

  /** Reads the last output of a program that is gone, and then how it ended. */
  private async drain(): Promise<void> {
    for (let emptyLooks = 0; emptyLooks < LOOKS_TO_DRAIN; ) {
      const before = this.raw.length;
      await delay(LOOK_MS, undefined, { signal: this.program.signal });
      emptyLooks = this.raw.length > before ? 0 : emptyLooks + 1;
    }
    this.letGo();
    await waitUntil(() => this.exit !== undefined, Number.POSITIVE_INFINITY, this.program.signal);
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
