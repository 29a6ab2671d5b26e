import { drawSeed } from "../../random/seeded.js";
import { quote } from "../../text/wording.js";
import { type Arguments, type Command, flag, valued } from "../arguments.js";
import { reasonFor, UsageError } from "../failure.js";
import { Progress } from "../io/output.js";
import { readOwnInputs } from "../io/own-inputs.js";
import { withCleanUp } from "../io/signals.js";
import { readMaxSize, readSeed } from "../options.js";

const SECONDS_A_DAY = 86_400;

export const checkCommand: Command = {
  name: "check",
  summary: "Test your own solution",
  synopsis: "[OPTION...] -- CMD [ARG...]",
  description:
    "CMD reads fields from stdin and prints the results. It gets the kata's sample, edge cases and random " +
    "fields. If it fails, you see the smallest input that shows it and, if it is a known one, the mistake.",
  options: {
    runs: valued("Try N random inputs (default 20)"),
    seed: valued("Draw the same random inputs again"),
    timeout: valued("Allow each run this many seconds (default 5)"),
    "max-size": valued("Keep fields to N rows and columns (default 100)"),
    input: valued("Try the fields of this FILE first; may be repeated"),
    "loose-output": flag("Overlook prompts and white space in the output"),
    json: flag("Write the verdict as JSON"),
  },
  examples: [
    "kata minesweeper check -- python3 mine.py",
    "kata minesweeper check --loose-output -- java Main",
    "kata minesweeper check --input hard.txt --runs 100 -- ./a.out",
  ],

  async run(args, output) {
    if (args.afterDashes.length === 0)
      throw new UsageError("expected your solution's command after --, found none");
    if (args.operands[0] !== undefined)
      throw new UsageError(`expected only options before --, found ${quote(args.operands[0])}`);
    const runs = args.integer("runs", 0, Number.MAX_SAFE_INTEGER) ?? 20;
    const timeout = args.decimal("timeout", 0.001, SECONDS_A_DAY) ?? 5;
    const seed = readSeed(args) ?? drawSeed();
    const maxSize = readMaxSize(args);
    const ownInputs = await readOwnInputs(args, maxSize, output);
    if (output.status !== 0) return;

    const check = await import("../../check/minesweeper/index.js");
    const solution = new check.Solution(args.afterDashes, timeout);
    const judge = check.judgeOf(solution, args.has("loose-output"));
    const progress = new Progress();
    const onProgress = (text: string) => progress.show(`kata: ${text}`);
    try {
      // The solution has its own process group, so no signal meant for `kata` reaches it by itself.
      const outcome = await withCleanUp(
        () => check.runCheck({ judge, ownInputs, seed, runs, maxSize, onProgress }),
        () => {
          solution.cleanUp();
          progress.clear();
        },
      );
      if (outcome.failure) output.raise("error");
      if (args.has("json")) output.printJson(check.verdictToJson(outcome));
      else check.printReport(outcome, repeatCommand(args, seed), output.page);
    } catch (error) {
      if (!(error instanceof check.CannotStart)) throw new Error(`cannot run the check: ${reasonFor(error)}`);
      const advice = /\s/.test(error.message)
        ? "; it is run with no shell, so give each word on its own"
        : "";
      output.fail(`cannot start ${quote(error.message)}: ${reasonFor(error.cause)}${advice}`);
    }
  },
};

function repeatCommand(args: Arguments, seed: number): string[] {
  const values = ["runs", "timeout", "max-size", "input"].flatMap((name) =>
    args.all(name).map((value) => `--${name}=${value}`),
  );
  const flags = args.has("loose-output") ? ["--loose-output"] : [];
  return ["--seed", `${seed}`, ...values, ...flags, "--", ...args.afterDashes];
}
