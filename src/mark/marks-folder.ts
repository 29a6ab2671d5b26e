// The folder that gets the reports, the table, and what is remembered. Nothing of an earlier run is overwritten.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { escapeInFile, showFileName } from "../text/wording.js";
import { decodeMemory, encodeMemory, type Marked, type Memory } from "./memory.js";
import { tableOf } from "./table.js";

const MEMORY_FILE = ".remembered";
/** The longest name that file systems take. */
const MOST_NAME_BYTES = 255;
/** A character has at most four bytes, so this many leave room for a number and an ending. */
const CHARACTERS_OF_A_CUT_NAME = 60;

export class MarksFolder {
  readonly name: string;
  private readonly marked = new Map<string, Marked>();

  /** `students` are in the order of the table. */
  constructor(
    game: string,
    private readonly students: readonly string[],
  ) {
    this.name = `${game}-marks`;
  }

  /** What the last run remembered. */
  readMemory(): Memory {
    try {
      return decodeMemory(readFileSync(join(this.name, MEMORY_FILE), "utf8"));
    } catch {
      return new Map();
    }
  }

  /** An earlier folder of this name is renamed. Gives its new name, if there was one. */
  create(): string | undefined {
    const earlier = existsSync(this.name) ? this.freeName() : undefined;
    writing(this.name, () => {
      if (earlier) renameSync(this.name, earlier);
      mkdirSync(this.name);
    });
    return earlier;
  }

  /** Writes these students' reports. The table and the memory are written anew each time, so Ctrl-C loses no mark. */
  add(added: Memory): void {
    for (const [student, marked] of added) {
      this.marked.set(student, marked);
      this.write(this.reportName(student), escapeInFile(marked.result.report));
    }
    const rows = this.students.flatMap((student) => {
      const result = this.marked.get(student)?.result;
      return result ? { ...result, student } : [];
    });
    this.write("marks.csv", tableOf(rows));
    this.write(MEMORY_FILE, encodeMemory(this.marked));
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
    writing(path, () => writeFileSync(path, text));
  }
}

/** If `act` fails, the error names the path. */
function writing(path: string, act: () => void): void {
  try {
    act();
  } catch (cause) {
    throw new Error(`cannot write ${showFileName(path)}`, { cause });
  }
}
