// `--save`, which must not cost the user a file that the check was given.
import { type BigIntStats, fstatSync, statSync, writeFileSync } from "node:fs";
import { realPathOf } from "../check/file.js";
import { showFileName } from "../text/wording.js";
import type { Arguments } from "./arguments.js";
import { UsageError } from "./failure.js";
import { STDIN } from "./io/descriptors.js";
import { STDIN_FILE } from "./io/source.js";

/** What stands between the names inside one word, as in `--file=mine.py` or `sh -c "python3 mine.py"`. */
const BETWEEN_NAMES = /[\s=;|&<>'"]+/;

/** `program` is where CMD's first word was found. */
export function refuseToOverwrite(file: string, args: Arguments, program: string): void {
  const words = args.allOperands.flatMap((word) => [word, ...word.split(BETWEEN_NAMES)]);
  const inputs = args.all("input").map((name) => (name === STDIN_FILE ? STDIN : name));
  const users = {
    "--input": inputs,
    "--reads": args.all("reads"),
    "--writes": args.all("writes"),
    "the command": [program, ...words],
  };
  const identity = identityOf(file);
  for (const [user, names] of Object.entries(users)) {
    if (identity && names.some((name) => identityOf(name) === identity)) {
      throw new UsageError(
        `--save would overwrite ${showFileName(file)}, which ${user} names; choose another FILE`,
      );
    }
  }
}

/** The same for every path to one file, be it still to be made. None, for a device or a path that leads nowhere. */
function identityOf(file: string | number): string | undefined {
  const ofStats = (stats: BigIntStats) => (stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined);
  try {
    if (typeof file === "number") return ofStats(fstatSync(file, { bigint: true }));
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    return stats ? ofStats(stats) : realPathOf(file);
  } catch {
    return undefined;
  }
}

export function saveInput(input: string, file: string): void {
  try {
    writeFileSync(file, input);
  } catch (cause) {
    throw new Error(`cannot write ${showFileName(file)}`, { cause });
  }
}
