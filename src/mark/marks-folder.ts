/*
 * The folder that gets the reports, the table, and what is remembered. Nothing of an earlier run is overwritten.
 *
 * A second run may start while this one is going on. It renames this run's folder, and makes a new one of the same
 * name. To notice that, each run has a hidden "desk" with a random name inside its folder. It writes each file there,
 * and then moves it up. Once the folder has been renamed, the path to the desk leads nowhere, so the move fails and the
 * run stops. A lock would do the same, but a run that is killed would leave it behind, and block the next.
 */
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { escapeInFile, showFileName } from "../text/wording.js";
import { decodeMemory, encodeMemory, type Memory } from "./memory.js";
import type { Result } from "./result.js";
import { tableOf } from "./table.js";

const MEMORY_FILE = ".remembered";
/** The longest name that file systems take. */
const MOST_NAME_BYTES = 255;
/** A character has at most four bytes, so this many leave room for a number and an ending. */
const CHARACTERS_OF_A_CUT_NAME = 60;

/** What the last run remembered. */
export function readMemory(game: string): Memory {
  try {
    return decodeMemory(readFileSync(join(folderNameOf(game), MEMORY_FILE), "utf8"));
  } catch {
    return new Map();
  }
}

function folderNameOf(game: string): string {
  return `${game}-marks`;
}

export class MarksFolder {
  readonly name: string;
  /** The new name of the earlier folder, if there was one. */
  readonly earlier: string | undefined;
  private readonly desk: string;
  private readonly results = new Map<string, Result>();

  /** Makes the folder. `students` are in the order of the table. */
  constructor(
    game: string,
    private readonly students: readonly string[],
  ) {
    this.name = folderNameOf(game);
    this.earlier = existsSync(this.name) ? this.freeName() : undefined;
    try {
      if (this.earlier) renameSync(this.name, this.earlier);
      mkdirSync(this.name, { recursive: true });
      this.desk = mkdtempSync(join(this.name, ".run-"));
    } catch (cause) {
      throw cannotWrite(this.name, cause);
    }
    // Two runs that start in the same instant may both get this far. The later one then sees the other's desk.
    if (readdirSync(this.name).length > 1) throw this.takenByAnother();
  }

  /** Writes these students' reports. The table and the memory are written anew each time, so Ctrl-C loses no mark. */
  add(added: ReadonlyMap<string, Result>, memory: Memory): void {
    for (const [student, result] of added) {
      this.results.set(student, result);
      this.write(this.reportName(student), escapeInFile(result.report));
    }
    const rows = this.students.flatMap((student) => {
      const result = this.results.get(student);
      return result ? { ...result, student } : [];
    });
    this.write("marks.csv", tableOf(rows));
    this.write(MEMORY_FILE, encodeMemory(memory));
  }

  close(): Promise<void> {
    return rm(this.desk, { recursive: true, force: true });
  }

  /** A name that leaves no room for ".txt" is cut. The student's number in the class then keeps it apart. */
  private reportName(student: string): string {
    const whole = `${student}.txt`;
    if (Buffer.byteLength(whole) <= MOST_NAME_BYTES) return whole;
    const beginning = [...student].slice(0, CHARACTERS_OF_A_CUT_NAME).join("");
    return `${beginning}…${this.students.indexOf(student) + 1}.txt`;
  }

  private freeName(): string {
    let number = 1;
    while (existsSync(`${this.name}-${number}`)) number++;
    return `${this.name}-${number}`;
  }

  private write(file: string, text: string): void {
    const path = join(this.name, file);
    const onDesk = join(this.desk, "file");
    try {
      writeFileSync(onDesk, text);
      renameSync(onDesk, path);
    } catch (cause) {
      throw existsSync(this.desk) ? cannotWrite(path, cause) : this.takenByAnother();
    }
  }

  private takenByAnother(): Error {
    return new Error(
      `${this.name} is no longer this run's folder, so this run stops. ` +
        "Another run may have renamed it: to mark two classes at once, start each in a folder of its own",
    );
  }
}

function cannotWrite(path: string, cause: unknown): Error {
  return new Error(`cannot write ${showFileName(path)}`, { cause });
}
