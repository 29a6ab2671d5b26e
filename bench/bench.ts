// Prints the figures of docs/benchmark.md. `npm run bench -- WORD` measures only the rows that contain WORD.
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { drawAnswer } from "../src/guess/answer.js";
import { score, suggest } from "../src/index.js";
import { kata, median, peakMemory, ratio, requireSameOutput, seconds, sh, watchedKata } from "./measure.js";

const generate = `${kata} minesweeper generate --seed 1`;
const solve = (file: string) => `${kata} minesweeper < ${file}`;
const solveInC = (file: string) => `./baseline < ${file}`;
const inSeconds = (command: string, status = 0) =>
  `${median(3, () => seconds(command, status)).toFixed(1)} s`;
const checkPython = (mostMines: number) =>
  `${kata} minesweeper check --seed 1 -- python3 "$BENCH/solution.py" ${mostMines}`;

const MEASURES: Record<string, () => string> = {
  "10,000 fields of 100×100, against C": () => ratio(solve("large"), solveInC("large")),
  "1,000,000 fields up to 10×10, against C": () => ratio(solve("small"), solveInC("small")),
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

function prepareInputs(): void {
  sh(`${generate} --fields 10000 --rows 100 --columns 100 > large`);
  sh(`${generate} --fields 1000000 --rows 1-10 --columns 1-10 > small`);
  for (const file of ["sample", "large", "small"]) requireSameOutput(solve(file), solveInC(file));
}

const root = resolve(".");
const folder = mkdtempSync(join(tmpdir(), "kata-bench-"));
try {
  process.chdir(folder);
  copyFileSync(join(root, "bench/baseline.c"), "baseline.c");
  copyFileSync(join(root, "fixtures/minesweeper/sample/input.txt"), "sample");
  sh("cc -O2 -o baseline baseline.c");
  prepareInputs();
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (name.includes(process.argv[2] ?? "")) console.log(`| ${name} | ${measure()} |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
