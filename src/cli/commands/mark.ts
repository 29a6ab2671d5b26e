import { statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import type { CheckOptions } from "../../mark/check.js";
import { quote } from "../../text/wording.js";
import { type Arguments, type Command, flag } from "../arguments.js";
import { readTimeoutMs } from "../checking.js";
import { ReaderGone, UsageError } from "../failure.js";
import type { Output } from "../io/output.js";
import { interruptible } from "../io/signals.js";
import { STDIN_FILE } from "../io/source.js";
import { readSeed } from "../options.js";
import { readArguments } from "../parser.js";
import { guessCheckCommand, readGameOptions } from "./guess-check.js";
import { minesweeperCheckCommand, readOwnInputs, readSolutionOptions } from "./minesweeper-check.js";

/** Every student gets the same inputs, in every run. */
const DEFAULT_SEED = 1;

/** What differs between the marking of the two games. */
interface MarkedGame {
  name: string;
  summary: string;
  check: Command;
  /** Throws where the check would, on the options that only this check has. */
  refuseBadOptions(args: Arguments, output: Output): unknown;
  examples: string[];
}

const MINESWEEPER: MarkedGame = {
  name: "minesweeper",
  summary: "Mark a class's Minesweeper solutions",
  check: minesweeperCheckCommand,
  async refuseBadOptions(args, output) {
    const { maxSize, save, reads, writes } = readSolutionOptions(args);
    const { refuseCollision } = await import("../../check/minesweeper/run/files.js");
    if (reads && writes) refuseCollision(reads, writes, resolve);
    // Only an entry of marking.json can have this option.
    if (save && !isAbsolute(save))
      throw new UsageError(
        `--save: expected a whole path, since the student's copy is removed, found ${quote(save)}`,
      );
    const once = args.all("input").find((file) => file === STDIN_FILE || isPipeOrDevice(file));
    if (once)
      throw new UsageError(
        `--input: expected a FILE that can be read for each student, found ${quote(once)}`,
      );
    await readOwnInputs(args, maxSize, output);
    if (output.status !== 0) throw new Error("--input: expected a FILE without errors");
  },
  examples: ["kata mark minesweeper class", "kata mark minesweeper class --dialogue --input own.txt"],
};

const GUESS: MarkedGame = {
  name: "guess",
  summary: "Mark a class's Guess Number games",
  check: guessCheckCommand,
  refuseBadOptions: readGameOptions,
  examples: ["kata mark guess class", "kata mark guess class --chances 10 --skip history"],
};

export const markCommand: Command = {
  name: "mark",
  summary: "Check the work of a whole class",
  synopsis: "minesweeper|guess CLASS [OPTION...]",
  description:
    "Each folder or file in the folder CLASS is one student's work. It is built and checked, and gets a report " +
    "and a row in a table of marks.",
  options: {},
  examples: ["kata mark minesweeper class", "kata mark guess class --skip history"],
  subcommands: [MINESWEEPER, GUESS].map(commandFor),

  async run({ allOperands: [word] }) {
    throw new UsageError(`expected minesweeper or guess, found ${word === undefined ? "none" : quote(word)}`);
  },
};

function commandFor(game: MarkedGame): Command {
  const { name, summary, check, examples } = game;
  // A file that --save wrote would be removed with the student's copy.
  const { json: _, save: __, ...ofCheck } = check.options;
  return {
    name,
    summary,
    synopsis: "CLASS [OPTION...]",
    description:
      `Each folder or file in the folder CLASS is one student's work. It is built and run with your rights, in a ` +
      `temporary copy. The folder ${name}-marks gets a report for each student, and marks.csv. A student whose ` +
      "program was not seen to work gets no mark, and the report says how to settle that in CLASS/marking.json. " +
      `The options go to kata ${name} check, where CMD is the student's program. The seed is ${DEFAULT_SEED} by default.`,
    options: { fresh: flag("Check everyone, also those whose work has not changed"), ...ofCheck },
    examples,
    run: (args, output) => mark(game, args, output),
  };
}

async function mark(game: MarkedGame, args: Arguments, output: Output): Promise<void> {
  const [classFolder, extra] = args.allOperands;
  if (classFolder === undefined) throw new UsageError("expected the folder CLASS, found none");
  if (extra !== undefined) throw new UsageError(`expected one folder CLASS, found also ${quote(extra)}`);

  const ofClass = args.optionsBesides(["fresh"]);
  const optionsWith = (own: readonly string[]) => readCheckOptions(game, [...ofClass, ...own], output);
  const tell = (line: string) => {
    output.tell(line);
    // The marks go to files. So the class goes on when nobody reads these lines any more, as after `2>&1 | head -1`.
    return output.flush().catch((error) => {
      if (!(error instanceof ReaderGone)) throw error;
    });
  };
  const { markClass } = await import("../../mark/class.js");
  const notChecked = await interruptible((signal) =>
    markClass({ game: game.name, classFolder, isFresh: args.has("fresh"), optionsWith, tell, signal }),
  );
  if (notChecked > 0) output.raise("fatal");
}

/** Reads the words as the check will, so that a bad one is refused before any student is marked. */
async function readCheckOptions(game: MarkedGame, words: string[], output: Output): Promise<CheckOptions> {
  const path = [game.name, "check"];
  const args = readArguments(game.check, path, words);
  args.refuseOperands();
  const stray = ["help", "version"].find((name) => args.has(name));
  if (stray) throw new UsageError(`expected an option of the check, found --${stray}`);
  readTimeoutMs(args);
  const seed = readSeed(args) ?? DEFAULT_SEED;
  await game.refuseBadOptions(args, output);

  // A check runs in another folder, so each FILE needs its whole path.
  const inputs = args.all("input").map((file) => resolve(file));
  const wordsWithout = (names: string[]) => [
    ...path,
    "--seed",
    `${seed}`,
    ...args.optionsBesides(["seed", "input", "json", ...names]),
    ...inputs.flatMap((file) => ["--input", file]),
  ];
  const options = { words: wordsWithout([]), inputs };
  return args.has("writes") ? { ...options, wordsWithoutWrites: wordsWithout(["writes"]) } : options;
}

function isPipeOrDevice(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats !== undefined && (stats.isFIFO() || stats.isCharacterDevice() || stats.isSocket());
}
