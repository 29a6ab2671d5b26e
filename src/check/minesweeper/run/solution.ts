// One run of a solution, as a judge would make it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { collect, endGroup, hasExited, type Program, waitUntil } from "../../program.js";
import { namingTemporaryFolder, withTemporaryFolder } from "../../temporary.js";
import type { Ending } from "../../verdict.js";
import type { FixedFiles } from "./files.js";
import { startProcess } from "./process.js";

/** Enough for a whole report of a sanitizer, after any amount of other text. */
const STDERR_BYTES_AT_EACH_END = 32 * 1024;
/** Stderr closes as soon as the group is ended, unless a process has left the group. */
const GRACE_MS = 200;

/** A solution that is ready to run: the user's files are set aside. */
type Prepared = Program & { files: FixedFiles };

/** The pause after the first line, and that after each other one. */
type Pace = { startMs: number; gapMs: number };

export interface Task {
  input: string;
  mostBytes: number;
  timeoutMs: number;
  /** With this, the lines come through a pipe, one at a time. Otherwise stdin is a file. */
  pace?: Pace;
  /** Adds the path of the input to the command. */
  namesInput?: boolean;
}

export interface Run {
  ending: Ending;
  /** What is judged: stdout, or the file of `--writes`. */
  output: string;
  stdout: string;
  /** Only its start and its end. */
  stderr: string;
  ms: number;
}

export function runSolution(solution: Prepared, task: Task): Promise<Run> {
  return withTemporaryFolder("kata-check-", (folder) => {
    solution.files.prepare(task.input);
    return runIn(folder, solution, task);
  });
}

async function runIn(folder: string, { command, path, files, signal }: Prepared, task: Task): Promise<Run> {
  const inputFile = join(folder, "input");
  namingTemporaryFolder(() => writeFileSync(inputFile, task.input));
  const began = performance.now();
  const { child, pid, stdin, stdout, stderr } = await startProcess({
    path,
    command: task.namesInput ? [...command, inputFile] : command,
    inputFile: task.pace ? undefined : inputFile,
    folder,
  });
  const printed = collect([stdout], task.mostBytes);
  const errors = collectEnds(stderr);
  const endingNow = (): Ending | undefined => {
    if ((files.sizeWritten() ?? printed.bytes) > task.mostBytes) return { by: "output-limit" };
    if (!hasExited(child) || !stdout.closed) return undefined;
    return { by: "exit", status: child.exitCode, signal: child.signalCode };
  };
  const wait = (ms: number) => waitUntil(() => endingNow() !== undefined, ms, signal);

  let ending: Ending;
  try {
    const spentMs = task.pace && stdin ? await sendSlowly(task.input, task.pace, { stdin, wait }) : 0;
    await wait(task.timeoutMs - spentMs);
    ending = endingNow() ?? { by: "time-limit", ms: task.timeoutMs, hasExited: hasExited(child) };
  } finally {
    endGroup(pid, hasExited(child));
    await waitUntil(() => hasExited(child) && stderr.closed, GRACE_MS);
    for (const stream of [stdin, stdout, stderr]) stream?.destroy();
  }
  const text = Buffer.concat(printed.chunks).toString();
  const output = files.readWritten(task.mostBytes) ?? text;
  return { ending, output, stdout: text, stderr: errors(), ms: performance.now() - began };
}

/** Gives the time that its pauses add up to. */
async function sendSlowly(
  input: string,
  pace: Pace,
  to: { stdin: Writable; wait(ms: number): Promise<void> },
): Promise<number> {
  let spentMs = 0;
  for (const [index, line] of input.split(/(?<=\n)/).entries()) {
    const pauseMs = index === 0 ? pace.startMs : pace.gapMs;
    to.stdin.write(line);
    await to.wait(pauseMs);
    spentMs += pauseMs;
  }
  to.stdin.destroy();
  return spentMs;
}

/** Keeps the start and the end of a stream of any length. The function that it returns gives them. */
function collectEnds(stream: Readable): () => string {
  const each = STDERR_BYTES_AT_EACH_END;
  let kept = Buffer.alloc(0);
  stream.on("data", (chunk: Buffer) => {
    kept = Buffer.concat([kept, chunk]);
    if (kept.length > 3 * each) {
      kept = Buffer.concat([kept.subarray(0, each), Buffer.from("(…)"), kept.subarray(-each)]);
    }
  });
  return () => kept.toString();
}
