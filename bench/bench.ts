// Prints the figures of docs/benchmark.md. `npm run bench -- WORD` measures only the rows that contain WORD.
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { drawAnswer } from "../src/guess/answer.js";
import { score, suggest } from "../src/index.js";
import { generate, UNTIDY, WITH_SIGNS, writeClass, writeFields, writeGuesses } from "./inputs.js";
import { kata, median, peakMemory, ratio, requireSameOutput, seconds, sh, watchedKata } from "./measure.js";

const solve = (file: string) => `${kata} minesweeper < ${file}`;
const solveInC = (file: string) => `./baseline < ${file}`;
const inSeconds = (command: string, status = 0) =>
  `${median(3, () => seconds(command, status)).toFixed(2)} s`;
const againstMixed = (command: string) => ratio(command, solveInC("mixed"), 5);
const library = (name: string, file: string) => `node "$BENCH/library.mjs" ${name} < ${file}`;
const scoreOnly = (words: string) => `${kata} guess --answer 1234 --score-only ${words}`;
const mark = `${kata} mark minesweeper class`;
const checkPython = (mostMines: number) =>
  `${kata} minesweeper check --seed 1 -- python3 "$BENCH/solution.py" ${mostMines}`;

const MEASURES: Record<string, () => string> = {
  "10,000 fields of 100×100, against C": () => ratio(solve("large"), solveInC("large")),
  "The same, with 100×100 for their dimensions": () => ratio(solve("signs"), solveInC("large")),
  "The same, with a comment in Chinese above each": () => ratio(solve("comments"), solveInC("large")),
  "1,000,000 fields up to 10×10, against C": () => ratio(solve("small"), solveInC("small")),
  "200,000 mixed fields up to 30×30, against C": () => againstMixed(solve("mixed")),
  "The mixed fields with CRLF": () => againstMixed(solve("crlf")),
  "The mixed fields with blanks around each line": () => againstMixed(solve("blanks")),
  "The mixed fields with an empty line after each line": () => againstMixed(solve("empty-lines")),
  "The mixed fields with spaced cells": () => againstMixed(solve("spaced")),
  "The mixed fields, with --json": () => againstMixed(`${solve("mixed")} --json`),
  "The mixed fields, through minesweeperStream": () => againstMixed(library("minesweeperStream", "mixed")),
  "The mixed fields, through minesweeperEvents": () => againstMixed(library("minesweeperEvents", "mixed")),
  "1,000,000 guesses, with --score-only": () => inSeconds(scoreOnly("guesses")),
  "The same guesses, with --json too": () => inSeconds(scoreOnly("--json guesses")),
  "The same guesses, through guessStream": () => inSeconds(library("guessStream", "guesses")),
  "The same guesses, through guessEvents": () => inSeconds(library("guessEvents", "guesses")),
  "1,000,000 lines that are no guesses, with --score-only": () => inSeconds(scoreOnly("wrong-lines")),
  "The same lines that are no guesses, with --json too": () => inSeconds(scoreOnly("--json wrong-lines")),
  "The kata's sample, against an empty Node process": () => ratio(solve("sample"), "node -e 0", 31),
  "Peak memory: 1 GB of fields, with a slow reader": () =>
    peakMemory(
      `for n in $(seq 10); do sed '$d' large; done | ${watchedKata} minesweeper | (sleep 3; cat > /dev/null)`,
    ),
  "Peak memory: one field of 10,000×10,000, as JSON": () =>
    peakMemory(
      `${generate} --fields 1 --rows 10000 --columns 10000 | ${watchedKata} minesweeper --max-size 10000 --json > /dev/null`,
    ),
  "minesweeper check, a right Python solution": () => inSeconds(checkPython(10_000)),
  "minesweeper check, a wrong one": () => inSeconds(checkPython(1), 1),
  "minesweeper check, one that fails only past 2,000 mines": () => inSeconds(checkPython(2000), 1),
  "guess check, a right Python game": () => inSeconds(`${kata} guess check -- python3 "$BENCH/game.py"`),
  "kata mark, a first run on six students": () => inSeconds(`${mark} --fresh`),
  "kata mark, a second run with no change": () => {
    sh(mark);
    return inSeconds(mark);
  },
  "The coach's slowest advice, of 301 histories": slowestAdvice,
};

/** Random guesses ignore the coach, so they leave its book. The first history leaves the most answers of all. */
function slowestAdvice(): string {
  const wasted = { guess: "0123", a: 0, b: 1 };
  const random = Array.from({ length: 300 }, (_, game) =>
    Array.from({ length: 2 + (game % 3) }, (_, turn) => {
      const guess = drawAnswer(10 * game + turn + 1);
      return { guess, ...score(drawAnswer(10 * game), guess) };
    }),
  );
  const times = [[wasted, wasted], ...random].map((history) => {
    const started = performance.now();
    suggest(history);
    return performance.now() - started;
  });
  return `${(Math.max(...times) / 1000).toFixed(2)} s`;
}

const root = resolve(".");
const folder = mkdtempSync(join(tmpdir(), "kata-bench-"));
try {
  process.chdir(folder);
  copyFileSync(join(root, "bench/baseline.c"), "baseline.c");
  sh("cc -O2 -o baseline baseline.c");
  writeFields(root);
  writeGuesses();
  writeClass(root);
  for (const file of ["sample", "large", "small", "mixed"]) requireSameOutput(solve(file), solveInC(file));
  for (const file of Object.keys(UNTIDY)) requireSameOutput(solve(file), solveInC("mixed"));
  for (const file of Object.keys(WITH_SIGNS)) requireSameOutput(solve(file), solveInC("large"));
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (name.includes(process.argv[2] ?? "")) console.log(`| ${name} | ${measure()} |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
