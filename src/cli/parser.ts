// How yargs is set up, and how it turns words into a command's arguments.
import type { Argv } from "yargs";
import yargs from "yargs/yargs";
import { Arguments, type Command, flag } from "./arguments.js";
import { UsageError } from "./failure.js";

/** yargs is to take words as they are: "0123" is no number, and "--no-json" no option. */
const AS_TYPED = {
  "boolean-negation": false,
  "camel-case-expansion": false,
  "dot-notation": false,
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "populate--": true,
};

/** Knows the two options that every command has. Its own would print, exit, and take a FILE named "help". */
export function createParser(): Argv {
  return yargs()
    .locale("en")
    .help(false)
    .version(false)
    .option("version", { ...flag("Show version number"), global: true })
    .option("help", { ...flag("Show help", "h"), global: true })
    .parserConfiguration(AS_TYPED);
}

/** Where the first operand stands in `words`, or else their length. */
export function findFirstOperand({ options }: Command, words: readonly string[]): number {
  const parser = createParser()
    .options(options)
    .parserConfiguration({ ...AS_TYPED, "halt-at-non-option": true })
    // A fault is reported later, once the command is known.
    .fail(() => {});
  return words.length - wordsIn(parser.parseSync(words)["--"]).length;
}

/** `words` are those of the command line, less the names in `path`. Whoever asks for help is told of no fault. */
export function readArguments(
  command: Command,
  path: readonly string[],
  words: readonly string[],
): Arguments {
  const faults: string[] = [];
  const parser = createParser()
    .options(command.options)
    .strictOptions()
    .fail((message) => faults.push(message));
  const at = command.takesCommand ? findFirstOperand(command, words) : words.length;
  const { _: operands, "--": afterDashes, $0: _, ...options } = parser.parseSync(words.slice(0, at));
  const [fault] = faults;
  if (fault && !options.help && !options.version) throw new UsageError(fault);
  if (!command.takesCommand) return new Arguments(path, options, wordsIn(operands), wordsIn(afterDashes));
  const theirs = words.slice(at);
  return words[at - 1] === "--"
    ? new Arguments(path, options, [], theirs)
    : new Arguments(path, options, theirs, []);
}

function wordsIn(list: unknown): string[] {
  return Array.isArray(list) ? list.map(String) : [];
}
