import { minesweeperBatch } from "../../minesweeper/batch.js";
import { minesweeperDialogue } from "../../minesweeper/dialogue.js";
import { withHoldingLimits } from "../../minesweeper/holding.js";
import { minesweeper } from "../../minesweeper/machine.js";
import { exact, forgiving, typed } from "../../minesweeper/parse.js";
import { type Command, flag, valued } from "../arguments.js";
import { Reporter } from "../io/reporter.js";
import { STDIN_FILE } from "../io/source.js";
import { MODE_OPTIONS, readFiles, readMaxSize, wantsDialogue } from "../options.js";
import { runSource } from "../run.js";
import { generateCommand } from "./generate.js";
import { minesweeperCheckCommand } from "./minesweeper-check.js";

const HELP = `Type a field's dimensions, such as 2 3, and then each of its rows, such as *..
A "*" is a mine, and a "." is a safe square. In place of dimensions, type 0 0
to see the results. Type quit to leave at any time.`;

export const minesweeperCommand: Command = {
  name: "minesweeper",
  summary: "Put the neighbour counts into mine fields",
  synopsis: "[FILE...]",
  description:
    'A field is a line "ROWS COLUMNS" and then its rows, with "*" for a mine and "." for a safe square. ' +
    '"0 0" ends the input. At a terminal, with no FILE, it asks for the fields one by one.',
  options: {
    "max-size": valued("Allow up to N rows and columns (default 100)"),
    strict: flag("Validate: stop at the first thing that is untidy"),
    ...MODE_OPTIONS,
  },
  examples: [
    "cat fields.txt | kata minesweeper",
    "kata minesweeper --strict test1.in test2.in",
    "kata minesweeper --max-size 500 --json large.txt",
  ],
  subcommands: [generateCommand, minesweeperCheckCommand],

  async run(args, output) {
    const maxSize = readMaxSize(args);
    if (wantsDialogue(args)) {
      const start = withHoldingLimits(minesweeper({ classify: typed, maxSize }));
      const view = minesweeperDialogue(output, maxSize);
      return runSource(STDIN_FILE, { start, view, dialogue: { help: HELP } }, output);
    }

    const strict = args.has("strict");
    const start = minesweeper({ classify: strict ? exact : forgiving, maxSize });
    const batch = minesweeperBatch();
    const reporter = new Reporter(output, args.has("json"));
    for (const file of readFiles(args)) {
      await runSource(file, { start, view: reporter.viewOf(file, batch), strict }, output);
    }
    reporter.finish();
  },
};
