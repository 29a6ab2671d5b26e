// Starts a compiler or a check in a student's copy.
import { spawn } from "node:child_process";
import { once } from "node:events";

export interface Workplace {
  folder: string;
  /** For temporary files. */
  temporary: string;
  signal: AbortSignal;
}

/**
 * There is no shell, so no name is ever taken for a command. `detached` gives the program its own process group, and
 * `variables` are added to its environment.
 */
export async function startIn(
  place: Workplace,
  [program = "", ...args]: readonly string[],
  { detached = false, variables = {} } = {},
) {
  place.signal.throwIfAborted();
  // A container often has no locale, and javac then finds no file whose path has letters outside ASCII.
  // LANGUAGE would translate the linker's errors, which marking reads.
  const locale = process.platform === "linux" ? { LC_ALL: "C.UTF-8", LANGUAGE: "C" } : {};
  const env = { ...process.env, ...locale, ...variables, TMPDIR: place.temporary };
  try {
    const child = spawn(program, args, {
      cwd: place.folder,
      env,
      detached,
      stdio: ["ignore", "pipe", "pipe"],
    });
    await once(child, "spawn");
    return child;
  } catch (cause) {
    throw new Error(`${program} cannot be run on this machine`, { cause });
  }
}
