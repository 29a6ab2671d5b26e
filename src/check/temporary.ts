// A folder for temporary files, which lasts for one piece of work.
import { chmodSync, lstatSync, mkdtempSync, readdirSync, renameSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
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
    await removeFolder(folder);
  }
}

async function removeFolder(folder: string): Promise<void> {
  // On Windows, `rmSync` can abort on a path outside ASCII (nodejs/node#56049).
  const remove = () => rm(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    await remove();
  } catch {
    namingTemporaryFolder(() => flatten(folder));
    await remove();
  }
}

/**
 * A program may leave folders that are read-only, or nested so deeply that no path reaches them. So each is made
 * writable, and is moved to the top under a number. The names are read as bytes, since they need not be UTF-8.
 */
function flatten(top: string): void {
  const level = mkdtempSync(join(top, "level-"));
  const folders = [top];
  // A loop over an array also visits what is added meanwhile.
  for (const folder of folders) {
    for (const name of readdirSync(folder, { encoding: "buffer" })) {
      const path = Buffer.concat([Buffer.from(folder + sep), name]);
      if (`${path}` === level || !lstatSync(path).isDirectory()) continue;
      const moved = join(level, `${folders.length}`);
      chmodSync(path, 0o700);
      renameSync(path, moved);
      folders.push(moved);
    }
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
