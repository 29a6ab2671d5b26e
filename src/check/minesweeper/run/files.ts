// `--reads` and `--writes`, for solutions with fixed file names. They remove or overwrite only what the check wrote.
import { closeSync, lstatSync, openSync, renameSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { showFileName } from "../../../text/wording.js";
import { readStart, realPathOf } from "../../file.js";

export interface FileNames {
  reads?: string | undefined;
  writes?: string | undefined;
}

export interface FixedFiles {
  /** Writes the input and removes the old output, before each run. */
  prepare(input: string): void;
  /** These two give undefined without `--writes`. */
  sizeWritten(): number | undefined;
  readWritten(mostBytes: number): string | undefined;
}

const BACKUP = ".kata-backup";
const IF_THERE = { throwIfNoEntry: false };

/** Does `work` while the user's own files of these names are set aside. */
export async function withFilesAside<T>(
  names: FileNames,
  work: (files: FixedFiles) => Promise<T>,
): Promise<T> {
  const { reads, writes } = names;
  const borrowed = borrowedNames(names);
  const files: FixedFiles = {
    prepare(input) {
      // An earlier run's output must not pass for this one's.
      for (const file of borrowed) file.clear();
      if (reads) borrowed[0]?.write(input);
    },
    sizeWritten: () => (writes ? sizeOf(writes) : undefined),
    readWritten: (mostBytes) => (writes ? readText(writes, mostBytes) : undefined),
  };
  try {
    tryEach(borrowed, (file) => file.refuseIfTaken());
    for (const file of borrowed) file.claim();
    for (const file of borrowed) file.setAside();
    return await work(files);
  } finally {
    tryEach(borrowed, (file) => file.giveBack());
  }
}

/** The name that is read comes first. */
function borrowedNames({ reads, writes }: FileNames): BorrowedName[] {
  const read = reads ? [new BorrowedName(reads, "read")] : [];
  const written = writes ? [new BorrowedName(writes, "written")] : [];
  if (!reads || !writes) return [...read, ...written];
  const pathOf = (name: string) => naming(name, () => realPathOf(name));
  // A solution may write its output over its input. That name is borrowed once, and its file is expected to change.
  if (pathOf(reads) === pathOf(writes)) return written;
  refuseCollision(reads, writes, pathOf);
  return [...read, ...written];
}

/** Throws if one name is that of the backup of the other. `pathOf` gives the whole path of a name. */
export function refuseCollision(reads: string, writes: string, pathOf: (name: string) => string): void {
  // Some systems ignore the case of a name.
  const isBackupOf = (one: string, other: string) =>
    pathOf(one).toLowerCase() === (pathOf(other) + BACKUP).toLowerCase();
  if (!isBackupOf(reads, writes) && !isBackupOf(writes, reads)) return;
  const both = `${showFileName(reads)} and ${showFileName(writes)}`;
  throw new Error(`cannot use both ${both}: one is the name of the other's backup, so rename it`);
}

/** Acts on every name, even if one fails, and then throws all the errors together. */
function tryEach(borrowed: BorrowedName[], act: (file: BorrowedName) => void): void {
  const errors: unknown[] = [];
  for (const file of borrowed) {
    try {
      act(file);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw new AggregateError(errors);
}

/** A file name that the check uses for a while. Its backup holds the user's file, or is empty if there was none. */
class BorrowedName {
  private readonly backup: string;
  private state: "free" | "claimed" | "aside" = "free";
  private hadFile = false;
  /** Tells the backup from another file that has taken its name. */
  private backupInode: bigint | undefined;
  private lastInput = "";

  constructor(
    private readonly name: string,
    private readonly use: "read" | "written",
  ) {
    this.backup = name + BACKUP;
    if (/[/\\]$/.test(name)) throw new Error(`cannot use ${showFileName(name)}: it is the name of a folder`);
  }

  refuseIfTaken(): void {
    const { name, backup } = this;
    if (naming(name, () => lstatSync(backup, IF_THERE))) {
      throw new Error(
        `${showFileName(backup)} is there already, from a check that is still running or was killed; ` +
          `if none is running, rename it to ${showFileName(name)}, or delete it if it is empty`,
      );
    }
  }

  /** Even with no file to keep, the backup tells a second check that the name is in use. */
  claim(): void {
    const { name, backup } = this;
    naming(name, () => {
      if (statSync(name, IF_THERE)?.isFile() === false) throw new Error("it is no regular file");
      writeFileSync(backup, "", { flag: "wx" });
    });
    this.state = "claimed";
  }

  setAside(): void {
    naming(this.name, () => {
      this.hadFile = lstatSync(this.name, IF_THERE) !== undefined;
      if (this.hadFile) renameSync(this.name, this.backup);
      this.state = "aside";
      this.backupInode = lstatSync(this.backup, { bigint: true }).ino;
    });
  }

  /** Removes what the check has put there. */
  clear(): void {
    const doubt = naming(this.name, () => this.findDoubt());
    if (doubt) throw new Error(doubt);
    naming(this.name, () => lstatSync(this.name, IF_THERE) && unlinkSync(this.name));
  }

  write(input: string): void {
    naming(this.name, () => {
      const descriptor = openSync(this.name, "wx");
      try {
        writeFileSync(descriptor, input);
      } catch (error) {
        // Half an input would look like someone else's change.
        unlinkSync(this.name);
        throw error;
      } finally {
        closeSync(descriptor);
      }
    });
    this.lastInput = input;
  }

  giveBack(): void {
    if (this.state === "free") return;
    const isAside = this.state === "aside";
    // The solution may have made a folder of this name. That stays, and is no trouble if the user had no such file.
    const leavesFolder = !this.hadFile && this.isFolder() && this.isBackupUntouched();
    if (isAside && !leavesFolder) this.clear();
    if (isAside && this.hadFile) naming(this.backup, () => renameSync(this.backup, this.name));
    else naming(this.backup, () => unlinkSync(this.backup));
  }

  /** If the file may not be the check's own, says why, and where the user's files are now. */
  private findDoubt(): string | undefined {
    const [name, backup] = [showFileName(this.name), showFileName(this.backup)];
    const earlier = this.hadFile ? `; your earlier file is ${backup}` : "";
    if (!this.isBackupUntouched()) {
      return `${backup} was moved or changed during the check, so it and ${name} are left as they are`;
    }
    if (this.isFolder()) return `${name} has become a folder, so it is left as it is${earlier}`;
    if (this.use === "written" || !lstatSync(this.name, IF_THERE)) return undefined;
    if (this.holdsLastInput()) return undefined;
    const changed = `${name} was changed during the check, perhaps by the solution, so it is left as it is`;
    return changed + (earlier || `; delete the empty ${backup}`);
  }

  private holdsLastInput(): boolean {
    // One byte more is read, so that a file with something added differs too.
    return this.lastInput !== "" && readText(this.name, this.lastInput.length + 1) === this.lastInput;
  }

  private isBackupUntouched(): boolean {
    const stats = lstatSync(this.backup, { bigint: true, throwIfNoEntry: false });
    return stats !== undefined && stats.ino === this.backupInode && (this.hadFile || stats.size === 0n);
  }

  private isFolder(): boolean {
    return lstatSync(this.name, IF_THERE)?.isDirectory() ?? false;
  }
}

/** Adds the file's name to any error of `act`, since the system's own message has none. */
function naming<T>(name: string, act: () => T): T {
  try {
    return act();
  } catch (cause) {
    throw new Error(`cannot use ${showFileName(name)}`, { cause });
  }
}

function sizeOf(name: string): number {
  const stats = naming(name, () => statSync(name, IF_THERE));
  return stats?.isFile() ? stats.size : 0;
}

/** Empty if there is no such file. */
function readText(name: string, mostBytes: number): string {
  const length = Math.min(sizeOf(name), mostBytes);
  return length === 0 ? "" : naming(name, () => readStart(name, length)).toString();
}
