import type { Argv } from "yargs";
import yargs from "yargs/yargs";
import manifest from "../../package.json" with { type: "json" };
import { quote } from "../text/wording.js";
import { Arguments, type Command, flag } from "./arguments.js";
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
const EXAMPLES = [
  "cat fields.txt | kata minesweeper",
  "kata guess --answer 1234 < guesses.txt",
  "kata guess",
];

const helpCommand: Command = {
  name: "help",
  summary: "Show the help on a command",
  synopsis: "[COMMAND...]",
  description: "It is the same as --help after the command.",
  options: {},
  examples: ["kata help minesweeper check"],

  async run({ allOperands }, output) {
    let commands = COMMANDS;
    for (const word of allOperands) {
      const command = commands.find(({ name }) => name === word);
      if (!command) throw new UsageError(`expected a command, found ${quote(word)}`);
      commands = command.subcommands ?? [];
    }
    await printHelp(allOperands, output);
  },
};

const COMMANDS = [minesweeperCommand, guessCommand, completionCommand, helpCommand];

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
  const parser: Argv = yargs()
    .scriptName("kata")
    .usage("kata COMMAND [OPTION...]\n\nTwo classic katas, from a pipe, a file or a keyboard.")
    .epilogue(listExamples(EXAMPLES))
    .locale("en")
    .version(manifest.version)
    // yargs's own help would take any last word "help" for itself, even after a FILE.
    .help(false)
    .option("help", { ...flag("Show help", "h"), global: true })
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
      const asksForHelp = parser.parsed !== false && parser.parsed.argv.help;
      if (!asksForHelp) throw new UsageError(message);
    });
  for (const command of COMMANDS) register(parser, command, []);
  return parser;
}

/** With a callback, yargs hands over its own answer, such as the version, instead of printing it and exiting. */
async function parse(parser: Argv, words: readonly string[]) {
  let answer = "";
  const argv = await parser.parseAsync(words, {}, (_error, _argv, text) => {
    answer = text;
  });
  return { argv, answer };
}

async function printHelp(path: readonly string[], output: Output): Promise<void> {
  // Under another name, so that "help" stays a command.
  const { answer } = await parse(createParser().help("?").hide("?"), [...path, "-?"]);
  output.page.writeLine(answer);
}

/** Reads the command line, and runs the command that it names. */
export async function runProgram(words: readonly string[], output: Output): Promise<void> {
  try {
    const { argv, answer } = await parse(createParser(), words);
    if (answer) return output.page.writeLine(answer);
    if (argv["get-yargs-completions"]) return;
    if (argv.help) return await printHelp([], output);
    const found = argv._[0] === undefined ? "none" : quote(String(argv._[0]));
    throw new UsageError(`expected a command (minesweeper, guess, completion or help), found ${found}`);
  } catch (thrown) {
    if (!(thrown instanceof Chosen)) throw thrown;
    const { command, args } = thrown;
    const isHelpAlone =
      command !== helpCommand && args.operands[0] === "help" && args.allOperands.length === 1;
    await (args.has("help") || isHelpAlone ? printHelp(args.path, output) : command.run(args, output));
  }
}
