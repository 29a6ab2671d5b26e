// Runs the Minesweeper check in this process: on a function, or on real child processes.
import { join } from "node:path";
import { locate } from "../../src/check/locate.js";
import { checkIn, checkMinesweeper } from "../../src/check/minesweeper/check.js";
import { reportOn } from "../../src/check/minesweeper/report/report.js";
import { unpainted } from "../../src/text/page.js";
import { ROOT } from "./shell.js";
import { solve } from "./solution.mjs";

export const SOLUTION = join(ROOT, "test/support/solution.mjs");

function settingsWith(options) {
  const usual = { seed: 1, runs: 0, maxSize: 100, ownInputs: [], isLoose: false, isDialogue: false };
  return {
    ...usual,
    command: ["mine"],
    timeoutMs: 60_000,
    signal: new AbortController().signal,
    onProgress() {},
    ...options,
  };
}

export const eventOf = (outcome, isLoose = false) => reportOn(outcome, isLoose, unpainted).events[0];

/** A solution with these habits, as a function of a task. */
export const withHabits = (habits) => (task) =>
  solve(habits.split(" "), task.input, { isSlow: Boolean(task.pace), namesInput: task.namesInput });

/** What a function gives, as a run of a process. */
export function asRun({ stdout = "", stderr = "", status = 0, signal = null, ending, ms = 1 }) {
  return {
    ending: ending ?? { by: "exit", status: signal ? null : status, signal },
    output: stdout,
    stdout,
    stderr,
    ms,
  };
}

/** The `verdict` event on a function, or on habits. Unless `maxSize` says otherwise, fields are small and quick. */
export async function verdictOf(solution, options = {}) {
  const run = typeof solution === "string" ? withHabits(solution) : solution;
  const settings = settingsWith({ maxSize: 9, ...options });
  // The clock moves only by what the runs say that they took, and by `ownMs` for kata's work on each.
  let nowMs = 0;
  async function runOnClock(task) {
    const result = asRun(run(task));
    nowMs += result.ms + (options.ownMs ?? 0);
    return result;
  }
  const outcome = await checkIn(settings, options.build ?? "interpreted", {
    run: runOnClock,
    nowMs: () => nowMs,
  });
  const event = eventOf(outcome, settings.isLoose);
  const those = (wanted) => event.rules.filter(({ result }) => result === wanted).map(({ rule }) => rule);
  return { ...event, broken: those("broken"), untested: those("untested") };
}

export const outcomeOfCommand = (command, options = {}) =>
  checkMinesweeper(settingsWith({ command, path: locate(command[0]), ...options }));

export async function verdictOfCommand(command, options = {}) {
  return eventOf(await outcomeOfCommand(command, options));
}
