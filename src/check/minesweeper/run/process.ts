// Starts a solution's process, with streams that behave as a judge's do.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { isWindows } from "../../../text/system.js";
import { quote } from "../../../text/wording.js";
import type { Program } from "../../program.js";

interface Launch {
  /** Where the command's program was found. */
  path: string;
  command: Program["command"];
  /** Without one, stdin is a pipe. */
  inputFile: string | undefined;
  /** For temporary files. */
  folder: string;
}

export async function startProcess({ path, command: [name, ...args], inputFile, folder }: Launch) {
  const [out, err] = makeFifos([join(folder, "out"), join(folder, "err")]);
  const stdio = [
    inputFile ? openSync(inputFile, "r") : "pipe",
    out?.writer ?? "pipe",
    err?.writer ?? "pipe",
  ] as const;
  try {
    // `detached` gives it a process group, so that all of it can be ended. On Windows it would open a console.
    const child = spawn(path, args, { argv0: name, stdio: [...stdio], detached: !isWindows() });
    await once(child, "spawn");
    // A solution may exit before it has read all.
    child.stdin?.on("error", () => {});
    // A process that has started has a pid, and "pipe" has made the stream where there is no FIFO.
    const started = {
      pid: child.pid,
      stdout: out?.reader ?? child.stdout,
      stderr: err?.reader ?? child.stderr,
    };
    return { child, ...(started as { pid: number; stdout: Readable; stderr: Readable }) };
  } catch (cause) {
    for (const fifo of [out, err]) fifo?.reader.destroy();
    throw new Error(`cannot start ${quote(name)}`, { cause });
  } finally {
    for (const descriptor of stdio) if (descriptor !== "pipe") closeSync(descriptor);
  }
}

/** On Linux, Node's pipes are sockets, where /dev/stdout cannot be opened. On macOS, a FIFO never reports its end. */
function makeFifos(paths: string[]): { reader: Readable; writer: number }[] {
  if (process.platform !== "linux" || spawnSync("mkfifo", paths).status !== 0) return [];
  return paths.map((path) => ({
    reader: new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false }),
    writer: openSync(path, "w"),
  }));
}
