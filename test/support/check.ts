// Runs the Minesweeper check in this process, where coverage sees it, on real child processes.
import { join } from "node:path";
import { checkMinesweeper } from "../../src/check/minesweeper/check.js";
import { reportOn } from "../../src/check/minesweeper/report.js";
import { unpainted } from "../../src/text/page.js";
import { ROOT } from "./shell.js";

export const SOLUTION = join(ROOT, "test/support/solution.mjs");

export const withHabits = (habits) => [process.execPath, SOLUTION, ...habits.split(" ")];

export function outcomeOf(command, options = {}) {
  const usual = { seed: 1, runs: 0, maxSize: 100, ownInputs: [], isLoose: false, timeoutMs: 30_000 };
  return checkMinesweeper({
    ...usual,
    command,
    signal: new AbortController().signal,
    onProgress() {},
    ...options,
  });
}

/** The `verdict` event. */
export async function verdictOf(command, options = {}) {
  return reportOn(await outcomeOf(command, options), options.isLoose, unpainted).events[0];
}
