// `--reads` and `--writes`, for solutions with fixed file names. They remove or overwrite only what the check wrote.
import {
  closeSync,
  lstatSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { showFileName } from "../../text/wording.js";

export interface FileNames {
  reads?: string | undefined;
  writes?: string | undefined;
}

export interface FixedFiles {
  /** Before each run. */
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
    readWritten: (mostBytes) => (writes ? readStart(writes, mostBytes) : undefined),
  };
  try {
    for (const file of borrowed) file.claim();
    for (const file of borrowed) file.setAside();
    return await work(files);
  } finally {
    giveAllBack(borrowed);
  }
}

/** The one that is read comes first. Throws if one is the backup of the other. */
function borrowedNames({ reads, writes }: FileNames): BorrowedName[] {
  const read = reads ? [new BorrowedName(reads, "read")] : [];
  const written = writes ? [new BorrowedName(writes, "written")] : [];
  if (!reads || !writes) return [...read, ...written];
  const [readPath, writtenPath] = [realPathOf(reads), realPathOf(writes)];
  if (readPath === writtenPath) return written;
  // Some systems ignore the case of a name.
  const isBackupOf = (one: string, other: string) => one.toLowerCase() === (other + BACKUP).toLowerCase();
  if (isBackupOf(readPath, writtenPath) || isBackupOf(writtenPath, readPath)) {
    const both = `${showFileName(reads)} and ${showFileName(writes)}`;
    throw new Error(`cannot use both ${both}: one is the name of the other's backup, so rename it`);
  }
  return [...read, ...written];
}

/** A file that cannot be put back does not keep the other from it. */
function giveAllBack(borrowed: BorrowedName[]): void {
  const errors: unknown[] = [];
  for (const file of borrowed) {
    try {
      file.giveBack();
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

  /** Even with no file to keep, the backup tells a second check that the name is in use. */
  claim(): void {
    const { name, backup } = this;
    if (naming(name, () => lstatSync(backup, IF_THERE))) {
      throw new Error(
        `${showFileName(backup)} is there already, from a check that is still running or was killed; ` +
          `if none is running, rename it to ${showFileName(name)}, or delete it if it is empty`,
      );
    }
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
    naming(this.name, () => rmSync(this.name, { recursive: true, force: true, maxRetries: 3 }));
  }

  write(input: string): void {
    naming(this.name, () => writeFileSync(this.name, input, { flag: "wx" }));
    this.lastInput = input;
  }

  giveBack(): void {
    if (this.state === "free") return;
    if (this.state === "aside") this.clear();
    naming(this.backup, () =>
      this.state === "aside" && this.hadFile ? renameSync(this.backup, this.name) : rmSync(this.backup),
    );
  }

  /** Says why a file may be the user's, and where the two files are. */
  private findDoubt(): string | undefined {
    const [name, backup] = [showFileName(this.name), showFileName(this.backup)];
    const stats = lstatSync(this.backup, { bigint: true, throwIfNoEntry: false });
    if (!stats || stats.ino !== this.backupInode || (!this.hadFile && stats.size > 0)) {
      return `${backup} was moved or changed during the check, so it and ${name} are left as they are`;
    }
    if (this.use === "written" || !lstatSync(this.name, IF_THERE)) return undefined;
    if (this.lastInput !== "" && readStart(this.name, this.lastInput.length + 1) === this.lastInput)
      return undefined;
    const older = this.hadFile ? `your earlier file is ${backup}` : `delete the empty ${backup}`;
    return `${name} was changed during the check, so it is left as it is; ${older}`;
  }
}

/** The system's own message names no file. */
function naming<T>(name: string, act: () => T): T {
  try {
    return act();
  } catch (cause) {
    throw new Error(`cannot use ${showFileName(name)}`, { cause });
  }
}

/** The same for every way to write one name. */
function realPathOf(name: string): string {
  return naming(name, () => join(realpathSync(dirname(name)), basename(name)));
}

function sizeOf(name: string): number {
  const stats = naming(name, () => statSync(name, IF_THERE));
  return stats?.isFile() ? stats.size : 0;
}

function readStart(name: string, mostBytes: number): string {
  const bytes = Buffer.alloc(Math.min(sizeOf(name), mostBytes));
  if (bytes.length === 0) return "";
  const descriptor = naming(name, () => openSync(name, "r"));
  readSync(descriptor, bytes);
  closeSync(descriptor);
  return bytes.toString();
}
