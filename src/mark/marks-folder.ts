// The folder that gets the reports and the table. Nothing of an earlier run is overwritten.
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { escapeInFile, showFileName } from "../text/wording.js";
import type { Result } from "./result.js";
import { tableOf } from "./table.js";

export class MarksFolder {
  readonly name: string;
  private readonly results = new Map<string, Result>();

  constructor(game: string) {
    this.name = `${game}-marks`;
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

  /** The table is written after each student, so that Ctrl-C loses no mark. */
  add(student: string, result: Result): void {
    this.results.set(student, result);
    this.write(`${student}.txt`, escapeInFile(result.report));
    this.write("marks.csv", tableOf(this.results));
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
