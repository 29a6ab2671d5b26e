// A folder for temporary files, which lasts for one piece of work.
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { showFileName } from "../text/wording.js";

/** The folder's name starts with `prefix`. It is removed however the work ends. */
export async function withTemporaryFolder<T>(
  prefix: string,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = namingTemporaryFolder(() => mkdtempSync(join(tmpdir(), prefix)));
  try {
    return await work(folder);
  } finally {
    // On Windows, `rmSync` can abort on a path outside ASCII (nodejs/node#56049).
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** If `act` fails, the error names the folder for temporary files, since the user may not know that one is needed. */
export function namingTemporaryFolder<T>(act: () => T): T {
  try {
    return act();
  } catch (cause) {
    throw new Error(`cannot use ${showFileName(tmpdir())}, the folder for temporary files`, { cause });
  }
}
