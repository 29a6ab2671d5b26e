import { minesweeperBatch } from "../../minesweeper/batch.js";
import { type HoldingEvent, withHoldingLimits } from "../../minesweeper/holding.js";
import { minesweeper } from "../../minesweeper/machine.js";
import { forgiving } from "../../minesweeper/parse.js";
import type { Rows } from "../../minesweeper/rule.js";
import { type Arguments, type Command, flag, valued } from "../arguments.js";
import { readSettings, showReport, underWatch } from "../checking.js";
import type { Output } from "../io/output.js";
import { Reporter } from "../io/reporter.js";
import { readMaxSize } from "../options.js";
import { runSource } from "../run.js";
import { refuseToOverwrite, saveInput } from "../save.js";

export const minesweeperCheckCommand: Command = {
  name: "check",
  summary: "Test your own solution",
  synopsis: "[OPTION...] [--] CMD [ARG...]",
  takesCommand: true,
  description:
    "CMD reads fields from stdin and prints the results. It is tested one rule at a time, from a field without " +
    "a mine to the layout. You see the first rule that is broken, a small input that shows it, and what is wrong.",
  options: {
    runs: valued("Try N random inputs (default 20)"),
    seed: valued("Draw the same random inputs again"),
    timeout: valued("Allow each run this many seconds (default 5)"),
    "max-size": valued("Keep fields to N rows and columns (default 100)"),
    input: valued("Also try the fields of this FILE; may be repeated"),
    "loose-output": flag("Overlook prompts and white space in the output"),
    dialogue: flag("Overlook prompts, and test that invalid lines are ignored"),
    reads: valued("CMD reads the file NAME: put the input there too"),
    writes: valued("CMD writes the file NAME: take the output from there"),
    save: valued("Write the failing input to this FILE"),
    json: flag("Write the verdict as JSON"),
  },
  examples: [
    "kata minesweeper check -- python3 mine.py",
    "kata minesweeper check --dialogue -- java Main",
    "kata minesweeper check --reads in.txt --writes out.txt -- ./mine",
  ],

  async run(args, output) {
    const { save, ...options } = readSolutionOptions(args);
    const settings = await readSettings(args, this.options, output);
    if (save) refuseToOverwrite(save, args, settings.path);
    const ownInputs = await readOwnInputs(args, options.maxSize, output);
    if (output.status !== 0) return;

    const { checkMinesweeper } = await import("../../check/minesweeper/check.js");
    const { reportOn } = await import("../../check/minesweeper/report/report.js");
    const checked = await underWatch(output, (watch) =>
      checkMinesweeper({ ...settings, ...options, ...watch, ownInputs }),
    );
    await showReport((paint) => reportOn(checked, options.isLoose, paint), settings.seed, args, output);
    if (save && checked.failure) saveInput(checked.failure.trial.input, save);
  },
};

export function readSolutionOptions(args: Arguments) {
  const runs = args.integer("runs", 0, Number.MAX_SAFE_INTEGER) ?? 20;
  const maxSize = readMaxSize(args);
  const isDialogue = args.has("dialogue");
  const isLoose = isDialogue || args.has("loose-output");
  const [reads, writes, save] = ["reads", "writes", "save"].map((name) =>
    args.value(name, "a file's name", (text) => text || undefined),
  );
  return { runs, maxSize, isDialogue, isLoose, reads, writes, save };
}

/** Reads each `--input` FILE as one input. An error is fatal: other fields than meant would be tried. */
export async function readOwnInputs(args: Arguments, maxSize: number, output: Output): Promise<Rows[][]> {
  const start = withHoldingLimits(minesweeper({ classify: forgiving, maxSize }));
  const reporter = new Reporter(output, args.has("json"));
  const inputs: Rows[][] = [];
  for (const file of args.all("input")) {
    const fields: Rows[] = [];
    const show = reporter.viewOf(file, minesweeperBatch());
    const view = (event: HoldingEvent) => {
      if (event.type === "field") fields.push(event.field.rows());
      else if (event.type === "problem") show(event);
    };
    await runSource(file, { start, view, errorsAreFatal: true }, output);
    inputs.push(fields);
  }
  reporter.finish();
  await output.flush();
  return inputs;
}
