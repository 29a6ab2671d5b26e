import type { Options } from "yargs";
import type { Arguments } from "./arguments.js";
import type { Output } from "./io/output.js";

export interface Command {
  name: string;
  summary: string;
  /** What follows the command's name in its usage line. */
  synopsis: string;
  description: string;
  options: Record<string, Options>;
  examples: string[];
  subcommands?: Command[];
  /** Imports what it needs, so that no command's start pays for another's code. */
  run(args: Arguments, output: Output): Promise<void>;
}

/** `nargs: 0` keeps a flag from swallowing a FILE named "true"; `global: false` keeps it from subcommands. */
export function flag(describe: string, alias?: string): Options {
  return { type: "boolean", nargs: 0, global: false, describe, ...(alias && { alias }) };
}

export function valued(describe: string): Options {
  return { type: "string", requiresArg: true, global: false, describe };
}
