// How yargs is set up, and how it turns words into a command's arguments.
import type { Argv } from "yargs";
import yargs from "yargs/yargs";
import { quote } from "../text/wording.js";
import { Arguments, type Command, flag, optionNameIn } from "./arguments.js";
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

/** yargs must not see such a word: it obeys `--get-yargs-completions`, and throws on `--constructor`. */
function isUnknownOption(word: string, { options }: Command): boolean {
  const name = optionNameIn(word);
  return name !== undefined && name !== "help" && name !== "version" && !Object.hasOwn(options, name);
}

/** Where the first operand stands in `words`, or else their length. */
export function findFirstOperand(command: Command, words: readonly string[]): number {
  const harmless = words.map((word) => (isUnknownOption(word, command) ? "--unknown" : word));
  const parser = createParser()
    .options(command.options)
    .parserConfiguration({ ...AS_TYPED, "halt-at-non-option": true })
    // A fault is reported later, once the command is known.
    .fail(() => {});
  return words.length - stringsIn(parser.parseSync(harmless)["--"]).length;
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
  const own = words.slice(0, at);
  const dashesAt = own.includes("--") ? own.indexOf("--") : at;
  const isUnknown = (word: string, index: number) => index < dashesAt && isUnknownOption(word, command);
  const known = own.filter((word, index) => !isUnknown(word, index));
  const { _: operands, "--": afterDashes, $0: _, ...options } = parser.parseSync(known);
  const unknown = own.find(isUnknown);
  const fault = unknown ? `expected an option of this command, found ${quote(unknown)}` : faults[0];
  if (fault && !options.help && !options.version) throw new UsageError(fault);
  if (!command.takesCommand) return new Arguments(path, options, stringsIn(operands), stringsIn(afterDashes));
  const theirs = words.slice(at);
  return words[at - 1] === "--"
    ? new Arguments(path, options, [], theirs)
    : new Arguments(path, options, theirs, []);
}

function stringsIn(list: unknown): string[] {
  return Array.isArray(list) ? list.map(String) : [];
}
