// What the two `check` commands share: CMD and its options, progress, signals and the report.
import type { Report } from "../check/report.js";
import { drawSeed } from "../random/seeded.js";
import type { Arguments } from "./arguments.js";
import { errorCode, reasonFor, UsageError } from "./failure.js";
import { type Output, Progress } from "./io/output.js";
import { interruptible } from "./io/signals.js";
import { readSeed } from "./options.js";

const SECONDS_A_DAY = 86_400;

export function readSettings(args: Arguments) {
  const [program, ...programArgs] = args.allOperands;
  if (program === undefined)
    throw new UsageError("expected your program's command, as in -- node mine.mjs, found none");
  const timeoutMs = Math.round(1000 * (args.decimal("timeout", 0.001, SECONDS_A_DAY) ?? 5));
  return { command: [program, ...programArgs] as const, timeoutMs, seed: readSeed(args) ?? drawSeed() };
}

/** CMD has a process group of its own, so no signal meant for `kata` reaches it: the check must end it. */
export function underWatch<T>(
  output: Output,
  check: (watch: { signal: AbortSignal; onProgress(text: string): void }) => Promise<T>,
): Promise<T> {
  const progress = new Progress();
  const onProgress = (text: string) => progress.show(`kata: ${text}`);
  return interruptible(async (signal) => {
    try {
      return await check({ signal, onProgress }).finally(() => progress.clear());
    } catch (error) {
      // The signal is about to end `kata`, but the user must hear of a file that could not be put back.
      if (signal.aborted && errorCode(error) !== "ABORT_ERR") output.fail(reasonFor(error));
      await output.flush();
      throw error;
    }
  });
}

export async function showReport(
  report: Report,
  seed: number,
  args: Arguments,
  output: Output,
): Promise<void> {
  if (report.verdict !== "accepted") output.raise("error");
  if (args.has("json")) return report.events.forEach(output.printJson, output);
  const { printReport } = await import("../check/report.js");
  const options = ["--seed", `${seed}`, ...args.optionsBesides(["seed", "save"])];
  printReport(report, ["kata", ...args.path, ...options, "--", ...args.allOperands], output.page);
}
