// Reads the command line, and runs the command that it names.
import manifest from "../../package.json" with { type: "json" };
import { reasonFor } from "../text/reason.js";
import { quote } from "../text/wording.js";
import type { Command } from "./arguments.js";
import { completionCommand } from "./commands/completion.js";
import { guessCommand } from "./commands/guess.js";
import { markCommand } from "./commands/mark.js";
import { minesweeperCommand } from "./commands/minesweeper.js";
import { ReaderGone, UsageError } from "./failure.js";
import { completionsOf, helpOn } from "./help.js";
import type { Output } from "./io/output.js";
import { findFirstOperand, readArguments } from "./parser.js";

const helpCommand: Command = {
  name: "help",
  summary: "Show the help on a command",
  synopsis: "[COMMAND...]",
  description: "It is the same as --help after the command.",
  options: {},
  examples: ["kata help minesweeper check"],

  async run({ allOperands }, output) {
    let command = kata;
    for (const word of allOperands) {
      const inner = subcommandOf(command, word);
      if (!inner) throw new UsageError(`expected a command, found ${quote(word)}`);
      command = inner;
    }
    output.page.writeLine(await helpOn(kata, allOperands));
  },
};

const kata: Command = {
  name: "kata",
  summary: "Two classic katas, from a pipe, a file or a keyboard",
  synopsis: "COMMAND [OPTION...]",
  description: "Under each kata, the command check tests your own solution, and says why it is wrong.",
  options: {},
  examples: [
    "cat fields.txt | kata minesweeper",
    "kata guess --answer 1234 guesses.txt",
    "kata guess",
    "kata minesweeper check -- python3 mine.py",
    "kata guess check -- java Main",
    "kata mark minesweeper class",
  ],
  subcommands: [minesweeperCommand, guessCommand, markCommand, completionCommand, helpCommand],

  async run({ operands: [word], afterDashes }, output) {
    if (word === undefined && afterDashes.length === 0) {
      output.raise("fatal");
      return output.tell(await helpOn(kata, []));
    }
    const found = word === undefined ? "none" : quote(word);
    throw new UsageError(`expected a command (minesweeper, guess, mark, completion or help), found ${found}`);
  },
};

/** Gives the exit status, once all is written. */
export async function runProgram(words: readonly string[], output: Output): Promise<number> {
  try {
    await runCommand(words, output);
    await output.flush();
  } catch (error) {
    if (error instanceof ReaderGone) return output.status;
    output.fail(reasonFor(error) + (error instanceof UsageError ? " (see --help)" : ""));
    // If this cannot be written either, only the exit status is left to say it.
    await output.flush().catch(() => {});
  }
  return output.status;
}

async function runCommand(allWords: readonly string[], output: Output): Promise<void> {
  const { page } = output;
  if (allWords[0] === "--get-yargs-completions") return page.writeLine(await completionsOf(kata, allWords));

  const { command, path, words } = findCommand(kata, [], allWords);
  const args = readArguments(command, path, words);
  const isHelpAlone = command !== helpCommand && args.operands[0] === "help" && args.allOperands.length === 1;
  if (args.has("help") || isHelpAlone) page.writeLine(await helpOn(kata, path));
  else if (args.has("version")) page.writeLine(manifest.version);
  else await command.run(args, output);
}

interface Found {
  command: Command;
  /** The names that lead to it, such as `minesweeper` and `check`. */
  path: readonly string[];
  /** The other words. */
  words: readonly string[];
}

/**
 * Goes down from `command` for as long as the first operand names a subcommand. yargs can do this too, but it then
 * lays out the whole help, which would add 10 ms to every run.
 */
function findCommand(command: Command, path: readonly string[], words: readonly string[]): Found {
  const at = words[0]?.startsWith("-") && command.subcommands ? findFirstOperand(command, words) : 0;
  const inner = words[at - 1] === "--" ? undefined : subcommandOf(command, words[at]);
  return inner ? findCommand(inner, [...path, inner.name], words.toSpliced(at, 1)) : { command, path, words };
}

function subcommandOf({ subcommands }: Command, word: string | undefined): Command | undefined {
  return subcommands?.find(({ name }) => name === word);
}
