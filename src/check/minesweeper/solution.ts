// One run of a solution, as a judge would make it.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { quote } from "../../text/wording.js";
import { endGroup, type Program, waitUntil } from "../program.js";
import type { Ending } from "../verdict.js";
import { type FixedFiles, prepareFiles, readWritten, sizeWritten } from "./files.js";

const STDERR_BYTES_AT_EACH_END = 4096;
/** Stderr closes as soon as the group is ended, unless a process has left the group. */
const GRACE_MS = 200;

export type Solution = Program & FixedFiles;

export interface Task {
  input: string;
  mostBytes: number;
  /** Sends the lines through a pipe, each after so many milliseconds. Otherwise stdin is a file. */
  pause?: ((line: number) => number) | undefined;
}

export interface Run {
  ending: Ending;
  output: string;
  /** Only its start and its end. */
  stderr: string;
  ms: number;
}

export async function runSolution(solution: Solution, task: Task): Promise<Run> {
  const folder = makeFolder();
  try {
    prepareFiles(solution, task.input);
    const { child, stdout, stderr } = await start(solution, task, folder);
    const began = performance.now();
    const { writes } = solution;
    const [output, errors] = [collect(stdout, task.mostBytes), collectEnds(stderr)];
    const hasExited = () => child.exitCode !== null || child.signalCode !== null;
    const endingNow = (): Ending | undefined => {
      if ((writes ? sizeWritten(writes) : output.bytes) > task.mostBytes) return { by: "output-limit" };
      if (!hasExited() || !stdout.closed) return undefined;
      return { by: "exit", status: child.exitCode, signal: child.signalCode };
    };

    const ending = await typeAndWait(child, solution, task, endingNow).finally(async () => {
      endGroup(Number(child.pid));
      await waitUntil(() => hasExited() && stderr.closed, GRACE_MS);
      for (const stream of [child.stdin, stdout, stderr]) stream?.destroy();
    });
    const written = writes ? readWritten(writes, task.mostBytes) : Buffer.concat(output.chunks);
    return { ending, output: written.toString(), stderr: errors(), ms: performance.now() - began };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function typeAndWait(
  { stdin }: ChildProcess,
  { timeoutMs, signal }: Program,
  { input, pause }: Task,
  endingNow: () => Ending | undefined,
): Promise<Ending> {
  const wait = (ms: number) => waitUntil(() => endingNow() !== undefined, ms, signal);
  if (stdin && pause) {
    const lines = input.split(/(?<=\n)/);
    const whole = lines.reduce((sum, _, index) => sum + pause(index), 0);
    for (const [index, line] of lines.entries()) {
      // The typing, too, keeps within the timeout.
      await wait(pause(index) * Math.min(1, timeoutMs / whole));
      stdin.write(line);
    }
    stdin.end();
  }
  await wait(timeoutMs);
  return endingNow() ?? { by: "time-limit", ms: timeoutMs };
}

function makeFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), "kata-check-"));
  } catch (cause) {
    throw new Error(`cannot use ${tmpdir()}, the folder for temporary files`, { cause });
  }
}

async function start({ command: [program, ...args] }: Program, task: Task, folder: string) {
  const input = join(folder, "input");
  writeFileSync(input, task.input);
  const fifos = makeFifos([join(folder, "out"), join(folder, "err")]);
  const stdio = [
    task.pause ? "pipe" : openSync(input, "r"),
    fifos[0]?.writer ?? "pipe",
    fifos[1]?.writer ?? "pipe",
  ] as const;
  let child: ChildProcess;
  try {
    // In a group of its own, so that all of it can be ended.
    child = spawn(String(program), args, { stdio: [...stdio], detached: true });
    await once(child, "spawn");
  } catch (cause) {
    throw new Error(`cannot start ${quote(String(program))}`, { cause });
  } finally {
    for (const descriptor of stdio) if (descriptor !== "pipe") closeSync(descriptor);
  }
  // A solution may exit before it has read all.
  child.stdin?.on("error", () => {});
  // Without a FIFO, "pipe" has made the stream.
  const [stdout, stderr] = [fifos[0]?.reader ?? child.stdout, fifos[1]?.reader ?? child.stderr] as [
    Readable,
    Readable,
  ];
  return { child, stdout, stderr };
}

/** On Linux, Node's pipes are sockets, where /dev/stdout cannot be opened. On macOS, a FIFO never reports its end. */
function makeFifos(paths: string[]): { reader: Readable; writer: number }[] {
  if (process.platform !== "linux" || spawnSync("mkfifo", paths).status !== 0) return [];
  return paths.map((path) => ({
    reader: new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false }),
    writer: openSync(path, "w"),
  }));
}

function collect(stream: Readable, mostBytes: number): { chunks: Buffer[]; bytes: number } {
  const output = { chunks: [] as Buffer[], bytes: 0 };
  stream.on("data", (chunk: Buffer) => {
    if (output.bytes <= mostBytes) output.chunks.push(chunk);
    output.bytes += chunk.length;
  });
  return output;
}

function collectEnds(stream: Readable): () => string {
  const each = STDERR_BYTES_AT_EACH_END;
  let kept = Buffer.alloc(0);
  stream.on("data", (chunk: Buffer) => {
    kept = Buffer.concat([kept, chunk]);
    if (kept.length > 3 * each)
      kept = Buffer.concat([kept.subarray(0, each), Buffer.from("(…)"), kept.subarray(-each)]);
  });
  return () => kept.toString();
}
