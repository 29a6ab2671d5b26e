import type { Options } from "yargs";
import { quote, withCommas } from "../text/wording.js";
import { UsageError } from "./failure.js";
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
  /** Its first operand starts another program's command line, and all that follows is that program's. */
  takesCommand?: true;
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

/** "seed" for `--seed` and for `--seed=7`. */
export function optionNameIn(word: string): string | undefined {
  return /^--([^=]+)/.exec(word)?.[1];
}

/** A command's options and operands. Values arrive as text, since yargs would read "0123" and "1e3" as numbers. */
export class Arguments {
  constructor(
    /** The command's name, after those of its parents. */
    readonly path: readonly string[],
    private readonly options: Readonly<Record<string, unknown>>,
    /** The words that are no options, before any `--`. */
    readonly operands: readonly string[],
    readonly afterDashes: readonly string[],
  ) {}

  /** The words that are no options, on both sides of `--`. */
  get allOperands(): string[] {
    return [...this.operands, ...this.afterDashes];
  }

  has(name: string): boolean {
    return this.options[name] !== undefined;
  }

  /** Every value of an option that may be repeated. */
  all(name: string): string[] {
    return [this.options[name] ?? []].flat().map(String);
  }

  /** The option's last value, as `read` understands it. `read` gives undefined for a bad one. */
  value<T>(name: string, expected: string, read: (text: string) => T | undefined): T | undefined {
    const text = this.all(name).at(-1);
    if (text === undefined) return undefined;
    const value = read(text);
    if (value === undefined) throw new UsageError(`--${name}: expected ${expected}, found ${quote(text)}`);
    return value;
  }

  integer(name: string, least: number, most: number): number | undefined {
    const expected = `a whole number from ${least} to ${withCommas(most)}`;
    return this.value(name, expected, (text) => within(/^\d+$/, text, least, most));
  }

  decimal(name: string, least: number, most: number): number | undefined {
    const expected = `a number from ${least} to ${withCommas(most)}`;
    return this.value(name, expected, (text) => within(/^(\d+\.?|\d*\.\d+)$/, text, least, most));
  }

  /** The options that were given, as words that give them again. */
  optionsBesides(names: readonly string[]): string[] {
    return Object.entries(this.options)
      .filter(([name]) => !names.includes(name))
      .flatMap(([name, value]) => {
        if (typeof value === "boolean") return `--${name}`;
        return this.all(name).flatMap((text) =>
          // Windows PowerShell drops an empty word.
          text === "" || text.startsWith("-") ? `--${name}=${text}` : [`--${name}`, text],
        );
      });
  }

  refuseTogether(name: string, others: readonly string[]): void {
    const other = others.find((candidate) => this.has(candidate));
    if (this.has(name) && other) throw new UsageError(`--${name} cannot be used with --${other}`);
  }

  refuseOperands(): void {
    const [extra] = this.allOperands;
    if (extra !== undefined) throw new UsageError(`expected only options, found ${quote(extra)}`);
  }
}

function within(form: RegExp, text: string, least: number, most: number): number | undefined {
  const number = Number(text);
  return form.test(text) && number >= least && number <= most ? number : undefined;
}
