// Writes the files that the benchmark reads, into the current folder.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawAnswer } from "../src/guess/answer.js";
import { kata, sh } from "./measure.js";

const LINES_OF_GUESSES = 1_000_000;
const DIFFERENT_GUESSES = 1000;
const COPIES_OF_EACH_STUDENT = 3;

/** The ways in which the file `mixed` is saved again, by the name of the new file. */
export const UNTIDY: Record<string, (text: string) => string> = {
  crlf: (text) => text.replaceAll("\n", "\r\n"),
  blanks: (text) => text.replace(/.+/g, "  $& "),
  "empty-lines": (text) => text.replaceAll("\n", "\n\n"),
  spaced: (text) => text.replace(/^[*.]+$/gm, (row) => [...row].join(" ")),
};

/** The same for the file `large`. These add a few characters outside ASCII, and leave the rows clean. */
export const WITH_SIGNS: Record<string, (text: string) => string> = {
  signs: (text) => text.replaceAll("100 100", "100×100"),
  comments: (text) => text.replaceAll("100 100", "# 下一个雷区\n$&"),
};

export const generate = `${kata} minesweeper generate --seed 1`;

export function writeFields(root: string): void {
  cpSync(join(root, "fixtures/minesweeper/sample/input.txt"), "sample");
  sh(`${generate} --fields 10000 --rows 100 --columns 100 > large`);
  sh(`${generate} --fields 1000000 --rows 1-10 --columns 1-10 > small`);
  sh(`${generate} --fields 200000 --rows 1-30 --columns 1-30 > mixed`);
  saveAgain("mixed", UNTIDY);
  saveAgain("large", WITH_SIGNS);
}

function saveAgain(file: string, ways: typeof UNTIDY): void {
  const text = readFileSync(file, "utf8");
  for (const [name, save] of Object.entries(ways)) writeFileSync(name, save(text));
}

export function writeGuesses(): void {
  const guesses = Array.from({ length: DIFFERENT_GUESSES }, (_, seed) => [...drawAnswer(seed)].join(" "));
  const spoil = (guess: string, index: number) => [`${guess} 5`, guess.slice(2), `${guess}x`][index % 3];
  const repeated = (lines: unknown[]) => `${lines.join("\n")}\n`.repeat(LINES_OF_GUESSES / DIFFERENT_GUESSES);
  writeFileSync("guesses", repeated(guesses));
  writeFileSync("wrong-lines", repeated(guesses.map(spoil)));
}

export function writeClass(root: string): void {
  for (let copy = 1; copy <= COPIES_OF_EACH_STUDENT; copy++) {
    for (const student of ["c-right", "python-wraps"]) {
      cpSync(join(root, "fixtures/class", student), `class/${student}-${copy}`, { recursive: true });
    }
  }
}
