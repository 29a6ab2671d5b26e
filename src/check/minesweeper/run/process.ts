// Starts a solution's process, with streams that behave as a judge's do.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { isWindows } from "../../../text/system.js";
import { quote } from "../../../text/wording.js";
import { environment, type Program } from "../../program.js";

interface Launch {
  /** Where the command's program was found. */
  path: string;
  command: Program["command"];
  /** Without one, stdin is a pipe. */
  inputFile: string | undefined;
  /** For temporary files. */
  folder: string;
}

/** A stream has two ends: the solution's is `theirs`, and `kata`'s is `ours`. For "pipe", Node makes both. */
interface Channel {
  theirs: number | "pipe";
  ours?: Socket;
}

export async function startProcess({ path, command: [name, ...args], inputFile, folder }: Launch) {
  const [inFifo, outFifo, errFifo] = [join(folder, "in"), join(folder, "out"), join(folder, "err")];
  const hasFifos = makeFifos([inFifo, outFifo, errFifo]);
  const open = (fifo: string, how: (fifo: string) => Channel): Channel =>
    hasFifos ? how(fifo) : { theirs: "pipe" };
  const input: Channel = inputFile ? { theirs: openSync(inputFile, "r") } : open(inFifo, toSolution);
  const [out, err] = [open(outFifo, fromSolution), open(errFifo, fromSolution)];
  const stdio = [input.theirs, out.theirs, err.theirs];
  try {
    // `detached` gives it a process group, so that all of it can be ended. On Windows it would open a console.
    const child = spawn(path, args, { argv0: name, stdio, env: environment(), detached: !isWindows() });
    await once(child, "spawn");
    // A solution may exit before it has read all.
    const stdin = (input.ours ?? child.stdin)?.on("error", () => {});
    // A process that has started has a pid, and "pipe" has made the stream where there is no FIFO.
    const started = { pid: child.pid, stdout: out.ours ?? child.stdout, stderr: err.ours ?? child.stderr };
    return { child, stdin, ...(started as { pid: number; stdout: Readable; stderr: Readable }) };
  } catch (cause) {
    for (const { ours } of [input, out, err]) ours?.destroy();
    throw new Error(`cannot start ${quote(name)}`, { cause });
  } finally {
    for (const descriptor of stdio) if (descriptor !== "pipe") closeSync(descriptor);
  }
}

/**
 * Some solutions open /dev/stdout. On Linux that fails for Node's pipes, which are really sockets, so FIFOs take their
 * place. On macOS a FIFO would never report its end.
 */
function makeFifos(paths: string[]): boolean {
  return process.platform === "linux" && spawnSync("mkfifo", paths).status === 0;
}

// Opening one end of a FIFO waits for the other, unless it is opened for both, or told not to wait.

function fromSolution(fifo: string): Channel {
  const ours = new Socket({ fd: openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
  return { ours, theirs: openSync(fifo, "w") };
}

function toSolution(fifo: string): Channel {
  const ours = new Socket({ fd: openSync(fifo, "r+"), readable: false });
  return { ours, theirs: openSync(fifo, "r") };
}
