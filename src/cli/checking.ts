// What the two `check` commands share: CMD and its options, progress, signals and the report.
import type { Watch } from "../check/program.js";
import type { Report } from "../check/report.js";
import { drawSeed } from "../random/seeded.js";
import { type Paint, unpainted } from "../text/page.js";
import { reasonFor } from "../text/reason.js";
import { quote } from "../text/wording.js";
import { type Arguments, type Command, optionNameIn } from "./arguments.js";
import { errorCode, UsageError } from "./failure.js";
import { type Output, Progress } from "./io/output.js";
import { interruptible } from "./io/signals.js";
import { readSeed } from "./options.js";

const SECONDS_A_DAY = 86_400;

/** `options` are the check's own. */
export async function readSettings(args: Arguments, options: Command["options"], output: Output) {
  const [program, ...programArgs] = args.allOperands;
  if (program === undefined)
    throw new UsageError("expected your program's command, as in -- node mine.mjs, found none");
  const timeoutMs = readTimeoutMs(args);
  const seed = readSeed(args) ?? drawSeed();
  const path = await findProgram(program, args);

  // Operands stand before any `--`, so there are some only if it was left out.
  const misplaced = args.operands.find((word) => Object.hasOwn(options, optionNameIn(word) ?? ""));
  if (misplaced) {
    const whose = `${quote(misplaced)} follows ${quote(program)}, so that program gets it`;
    output.tell(`kata: warning: ${whose}; options for kata go before the command`);
    await output.flush();
  }
  return { command: [program, ...programArgs] as const, path, timeoutMs, seed };
}

export function readTimeoutMs(args: Arguments): number {
  return Math.round(1000 * (args.decimal("timeout", 0.001, SECONDS_A_DAY) ?? 5));
}

async function findProgram(program: string, { operands }: Arguments): Promise<string> {
  const { locate } = await import("../check/locate.js");
  try {
    return locate(program);
  } catch (error) {
    if (!operands.includes("--")) throw error;
    throw new UsageError(
      `expected only options before --, found the stray word ${quote(program)}; an option takes one value`,
    );
  }
}

/** CMD has a process group of its own, so no signal meant for `kata` reaches it: the check must end it. */
export function underWatch<T>(output: Output, check: (watch: Watch) => Promise<T>): Promise<T> {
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
  reportIn: (paint: Paint) => Report,
  seed: number,
  args: Arguments,
  output: Output,
): Promise<void> {
  const { eventsOf, FOR_MARKING, textOf } = await import("../check/report.js");
  const { page } = output;
  const report = reportIn(args.has("json") ? unpainted : page.paint);
  if (report.verdict !== "accepted") output.raise("error");
  const options = ["--seed", `${seed}`, ...args.optionsBesides(["seed", "save", "json"])];
  const command = ["kata", ...args.path, ...options, "--", ...args.allOperands];
  const repeat = process.env[FOR_MARKING] ? undefined : command;
  if (args.has("json")) eventsOf(report, repeat).forEach(output.printJson, output);
  else page.write(textOf(report, repeat, page.paint));
}
