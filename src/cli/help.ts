// What yargs says of all the commands: their help, and the words that Tab completes.
import type { Argv } from "yargs";
import type { Command } from "./arguments.js";
import { createParser } from "./parser.js";

declare module "yargs" {
  interface Argv<T> {
    /** In yargs since 17.7, but missing from its types. */
    usageConfiguration(configuration: { "hide-types": boolean }): Argv<T>;
  }
}

const HELP_WIDTH = 80;

/** The help on the command that `path` names under `root`. */
export function helpOn(root: Command, path: readonly string[]): Promise<string> {
  // yargs's own help option goes under another name, so that "help" stays a command.
  return answerOf(parserOfAll(root).help("?").hide("?"), [...path, "-?"]);
}

/** `words` are what the completion script passes. */
export function completionsOf(root: Command, words: readonly string[]): Promise<string> {
  return answerOf(parserOfAll(root), words);
}

function parserOfAll(root: Command): Argv {
  const parser = createParser()
    .scriptName(root.name)
    .wrap(HELP_WIDTH)
    .usageConfiguration({ "hide-types": true });
  describe(parser, root, [root.name]);
  return parser;
}

function describe(parser: Argv, command: Command, path: readonly string[]): void {
  const { synopsis, summary, description, options, examples, subcommands = [] } = command;
  parser.usage(`${path.join(" ")} ${synopsis}\n\n${summary}. ${description}`.trimEnd());
  parser.options(options).epilogue(["Examples:", ...examples].join("\n  "));
  for (const inner of subcommands) {
    parser.command(inner.name, inner.summary, (innerParser) =>
      describe(innerParser, inner, [...path, inner.name]),
    );
  }
}

/** With a callback, yargs hands over its answer instead of printing it and exiting. */
async function answerOf(parser: Argv, words: readonly string[]): Promise<string> {
  let answer = "";
  await parser.parseAsync(words, {}, (_error, _argv, text) => {
    answer = text;
  });
  return answer;
}
