import type { Argv } from "yargs";
import yargs from "yargs/yargs";
import manifest from "../../package.json" with { type: "json" };
import { quote } from "../text/wording.js";
import { Arguments, type Command } from "./arguments.js";
import { completionCommand } from "./commands/completion.js";
import { guessCommand } from "./commands/guess.js";
import { minesweeperCommand } from "./commands/minesweeper.js";
import { UsageError } from "./failure.js";
import type { Output } from "./io/output.js";

declare module "yargs" {
  interface Argv<T> {
    /** In yargs since 17.7, but missing from its types. */
    usageConfiguration(configuration: { "hide-types": boolean }): Argv<T>;
  }
}

const HELP_WIDTH = 80;
const COMMANDS = [minesweeperCommand, guessCommand, completionCommand];
const EXAMPLES = [
  "cat fields.txt | kata minesweeper",
  "kata guess --answer 1234 < guesses.txt",
  "kata guess",
];

function listExamples(examples: readonly string[]): string {
  return ["Examples:", ...examples].join("\n  ");
}

/** Thrown to leave yargs early: after a handler returns, it lays out the whole help, which takes 10 ms. */
class Chosen {
  constructor(
    readonly command: Command,
    readonly args: Arguments,
  ) {}
}

function register(parser: Argv, command: Command, parents: readonly string[]): void {
  const path = [...parents, command.name];
  parser.command(
    command.name,
    command.summary,
    (inner) => {
      inner.usage(`kata ${path.join(" ")} ${command.synopsis}\n\n${command.summary}. ${command.description}`);
      inner.options(command.options).epilogue(listExamples(command.examples));
      for (const subcommand of command.subcommands ?? []) register(inner, subcommand, path);
    },
    ({ _: words, "--": rest = [], $0: _, ...options }) => {
      const operands = words.slice(path.length).map(String);
      throw new Chosen(command, new Arguments(path, options, operands, [rest].flat().map(String)));
    },
  );
}

function createParser(): Argv {
  const parser = yargs()
    .scriptName("kata")
    .usage("kata COMMAND [OPTION...]\n\nTwo classic katas, from a pipe, a file or a keyboard.")
    .epilogue(listExamples(EXAMPLES))
    .locale("en")
    .version(manifest.version)
    .alias("help", "h")
    .wrap(HELP_WIDTH)
    .usageConfiguration({ "hide-types": true })
    .strictOptions()
    .parserConfiguration({
      "boolean-negation": false,
      "camel-case-expansion": false,
      "dot-notation": false,
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "populate--": true,
    })
    .fail((message) => {
      throw new UsageError(message);
    });
  for (const command of COMMANDS) register(parser, command, []);
  return parser;
}

/** Reads the command line, and runs the command that it names or prints yargs's own answer. */
export async function runProgram(words: readonly string[], output: Output): Promise<void> {
  let answer: string | undefined;
  try {
    // With a callback, yargs hands over its help instead of printing it and exiting.
    const argv = await createParser().parseAsync(words, {}, (_error, _argv, text) => {
      answer = text;
    });
    if (answer) return output.page.writeLine(answer);
    if (argv["get-yargs-completions"]) return;
    const found = argv._[0] === undefined ? "none" : quote(String(argv._[0]));
    throw new UsageError(`expected a command (minesweeper, guess or completion), found ${found}`);
  } catch (thrown) {
    if (!(thrown instanceof Chosen)) throw thrown;
    await thrown.command.run(thrown.args, output);
  }
}
