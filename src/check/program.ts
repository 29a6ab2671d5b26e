import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { kill } from "node:process";
import { setTimeout as delay } from "node:timers/promises";

const STDERR_BYTES = 8 * 1024;
/** Stderr closes as soon as the group is ended, unless a process has left the group. */
const STDERR_GRACE_MS = 200;

type Ending =
  | { by: "exit"; status: number | null; signal: string | null }
  | { by: "time-limit"; seconds: number }
  | { by: "output-limit" };

export interface Run {
  ending: Ending;
  stdout: string;
  /** Only its end. */
  stderr: string;
}

/** The cause says why the command could not be started. */
export class CannotStart extends Error {}

/**
 * Someone's program, run with no shell, in a process group of its own.
 * It gets a file and two FIFOs, since /dev/stdin and /dev/stdout cannot be opened on the sockets that Node
 * would give it.
 */
export class Solution {
  #folder: string | undefined;
  #child: ChildProcess | undefined;

  constructor(
    private readonly command: readonly string[],
    private readonly timeoutSeconds: number,
  ) {}

  async run(input: string, mostOutputBytes: number): Promise<Run> {
    const folder = mkdtempSync(join(tmpdir(), "kata-check-"));
    this.#folder = folder;
    const paths = { stdin: join(folder, "input"), stdout: join(folder, "out"), stderr: join(folder, "err") };
    const readers: Socket[] = [];
    try {
      writeFileSync(paths.stdin, input);
      // Detached, so that Ctrl-C is left for `kata` to handle.
      await once(spawn("mkfifo", [paths.stdout, paths.stderr], { stdio: "ignore", detached: true }), "exit");
      const [stdout, stderr] = [openReader(paths.stdout), openReader(paths.stderr)];
      readers.push(stdout, stderr);
      const child = await this.#start([
        openSync(paths.stdin, "r"),
        openSync(paths.stdout, "w"),
        openSync(paths.stderr, "w"),
      ]);
      return await this.#watch(child, stdout, stderr, mostOutputBytes);
    } finally {
      for (const reader of readers) reader.destroy();
      this.cleanUp();
    }
  }

  /** Ends every process of the current run, and removes its files. Safe at any moment. */
  cleanUp(): void {
    this.#endGroup();
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
    this.#folder = undefined;
  }

  async #start(stdio: number[]): Promise<ChildProcess> {
    const [program = "", ...args] = this.command;
    try {
      this.#child = spawn(program, args, { stdio, detached: true });
      await once(this.#child, "spawn");
      return this.#child;
    } catch (cause) {
      throw new CannotStart(program, { cause });
    } finally {
      for (const descriptor of stdio) closeSync(descriptor);
    }
  }

  async #watch(child: ChildProcess, stdout: Socket, stderr: Socket, mostOutputBytes: number): Promise<Run> {
    const output: Buffer[] = [];
    let outputBytes = 0;
    let errors = Buffer.alloc(0);
    const stderrClosed = once(stderr, "close");
    stderr.on("data", (chunk: Buffer) => {
      errors = Buffer.concat([errors, chunk]).subarray(-STDERR_BYTES);
    });

    let timer: NodeJS.Timeout | undefined;
    const ending = await new Promise<Ending>((resolve, reject) => {
      const seconds = this.timeoutSeconds;
      timer = setTimeout(resolve, seconds * 1000, { by: "time-limit", seconds });
      stdout.on("data", (chunk: Buffer) => {
        output.push(chunk);
        outputBytes += chunk.length;
        if (outputBytes > mostOutputBytes) resolve({ by: "output-limit" });
      });
      Promise.all([once(child, "exit"), once(stdout, "close")]).then(
        () => resolve({ by: "exit", status: child.exitCode, signal: child.signalCode }),
        reject,
      );
    });
    clearTimeout(timer);
    this.#endGroup();
    stdout.destroy();
    await Promise.race([stderrClosed, delay(STDERR_GRACE_MS, undefined, { ref: false })]);
    return { ending, stdout: Buffer.concat(output).toString(), stderr: errors.toString() };
  }

  #endGroup(): void {
    const group = this.#child?.pid;
    this.#child = undefined;
    try {
      if (group) kill(-group, "SIGKILL");
    } catch {
      // No process was left in it.
    }
  }
}

function openReader(fifo: string): Socket {
  return new Socket({ fd: openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
}
