// Runs a program at a pseudo-terminal. A pipe would not do, since a program in C does not flush its output to one.
import { closeSync, constants, openSync, readSync } from "node:fs";
import { constants as osConstants } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import type { IPty } from "@lydell/node-pty";
import { isNonGlibcLinuxSync } from "detect-libc";
import { isWindows } from "../../../text/system.js";
import { endGroup, environment, type Program, ticks, waitUntil } from "../../program.js";
import type { Ending } from "../../verdict.js";
import { entersFullScreen, replyIn, withoutCodes } from "./screen.js";

const { O_RDONLY, O_NOCTTY, O_NONBLOCK } = constants;
const MOST_REPLY_BYTES = 64 * 1024;
/** Wide enough that no line editor wraps a line. */
const COLUMNS = 200;
/**
 * Output may still arrive after an exit. It is taken to be whole once nothing new has come at this many looks in a
 * row.
 */
const LOOKS_TO_DRAIN = 3;
const LOOK_MS = 3;
/** How long to wait for the exit of a program that has been killed. */
const GRACE_MS = 500;
/** Enter is typed once the terminal has echoed the line, or after this long if it never does. */
const ECHO_MS = 150;
const WHERE_IS_THE_CURSOR = "\x1b[6n";
const AT_THE_TOP_LEFT = "\x1b[1;1R";

/** One typed line, and the reply to it. */
export interface Exchange {
  /** Null for what the program prints at its start. */
  typed: string | null;
  reply: string;
  /** Set if the program exited or passed a limit during this reply. */
  ending?: Ending | undefined;
  /** After an exit: the typed lines that the program never read, as far as the terminal can tell. */
  unread?: string[];
  /** True if the program took over the whole screen during this reply. */
  isFullScreen?: boolean;
}

export interface Listening {
  /** For a reply that need not come: how long to wait for it to begin. */
  silenceMs?: number | undefined;
  /** Given the reply so far, how long the program must stay quiet before the reply counts as over. */
  quietMs(reply: string): number;
}

export interface Heard extends Exchange {
  /** The wait for the reply's first text, and then each pause inside it. */
  pausesMs: number[];
}

/** Starts the program, lets `talk` talk to it, and ends it: most games crash or loop at the end of their input. */
export async function atTerminal<T>(program: Program, talk: (terminal: Terminal) => Promise<T>): Promise<T> {
  // node-pty is built for glibc. npm installs it on any other Linux too, where it would crash as soon as it is used.
  if (isNonGlibcLinuxSync())
    throw new Error("guess check needs glibc, so it cannot run on a Linux with musl, such as Alpine");
  const { spawn } = await import("@lydell/node-pty").catch(() => {
    throw new Error("guess check needs the optional package @lydell/node-pty, which is missing here");
  });
  const [, ...args] = program.command;
  const pty = spawn(program.path, args, { name: "xterm", cols: COLUMNS, env: environment() });
  const terminal = new Terminal(pty, program);
  return talk(terminal).finally(() => terminal.end());
}

export class Terminal {
  /** What has come since the last exchange, with its escape codes. */
  private raw = "";
  private bytes = 0;
  private exit: Ending | undefined;
  /**
   * A pseudo-terminal has two sides, and the system empties it when the program's side is closed. So `kata` holds that
   * side open too. After an exit, it can then read the last output, and the lines that the program never read.
   */
  private readonly held: number[];

  constructor(
    private readonly pty: IPty & { ptsName?: string },
    private readonly program: Program,
  ) {
    /* v8 ignore next -- On Windows, a terminal has no name. */
    this.held = pty.ptsName ? [openSync(pty.ptsName, O_RDONLY | O_NOCTTY | O_NONBLOCK)] : [];
    pty.onData((text) => {
      if (this.isFlooded) return;
      // Some line editors ask where the cursor is, and wait until they are told. That request may be cut in two.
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
    const unread = this.isGone ? await this.drain() : [];

    const reply = replyIn(this.raw, typed);
    const isFullScreen = entersFullScreen(this.raw);
    const ending = this.endingOf({ isLate });
    this.raw = "";
    this.bytes = 0;
    return { typed, reply, ending, unread, isFullScreen, pausesMs };
  }

  private endingOf({ isLate }: { isLate: boolean }): Ending | undefined {
    if (this.isFlooded) return { by: "output-limit" };
    if (this.exit) return this.exit;
    return isLate ? { by: "time-limit", ms: this.program.timeoutMs } : undefined;
  }

  /** node-pty tells of an exit only some time after it, so the process is asked too. */
  private get isGone(): boolean {
    return this.exit !== undefined || !isAlive(this.pty.pid);
  }

  private get isFlooded(): boolean {
    return this.bytes > MOST_REPLY_BYTES;
  }

  private write(keys: string): void {
    if (!this.exit) this.pty.write(keys);
  }

  /**
   * Enter comes after the text, as from a person: a program that reads key by key may miss an Enter that comes with
   * the text.
   */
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
    // How much text has come so far, when the last of it came, and how long it must stay quiet after that.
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
    const hasReplied = pausesMs.length > 0;
    const mustReply = silenceMs === undefined;
    return { pausesMs, isLate: hasReplied ? latest.atMs > timeoutMs : mustReply };
  }

  /** Reads the last output of a program that is gone, and then how it ended. Gives the lines that it left unread. */
  private async drain(): Promise<string[]> {
    for (let emptyLooks = 0; emptyLooks < LOOKS_TO_DRAIN; ) {
      const before = this.raw.length;
      await delay(LOOK_MS, undefined, { signal: this.program.signal });
      emptyLooks = this.raw.length > before ? 0 : emptyLooks + 1;
    }
    const unread = this.held.flatMap((descriptor) => readWaiting(descriptor).match(/.+/g) ?? []);
    this.letGo();
    await waitUntil(() => this.exit !== undefined, Number.POSITIVE_INFINITY, this.program.signal);
    return unread;
  }

  async end(): Promise<void> {
    endGroup(this.pty.pid, this.exit !== undefined);
    // Just after its start, a program has no group yet. On Windows, `kill` prints stack traces, and is not needed.
    if (!this.exit && !isWindows()) this.pty.kill("SIGKILL");
    this.letGo();
    await waitUntil(() => this.exit !== undefined, GRACE_MS);
  }

  private letGo(): void {
    for (const descriptor of this.held.splice(0)) closeSync(descriptor);
  }
}

/** All the input that waits at a terminal. It comes a line at a time, and the read fails once there is no more. */
function readWaiting(descriptor: number): string {
  const bytes = Buffer.alloc(4096);
  try {
    const length = readSync(descriptor, bytes);
    return length > 0 ? bytes.toString("utf8", 0, length) + readWaiting(descriptor) : "";
  } catch {
    return "";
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
