// What marking must know of a language. Each has a file in this folder, and `languages.ts` lists them.
import type { Recipe } from "../build.js";
import type { Submission } from "../submission.js";

export interface Language {
  /** How the names of its files end. */
  ending: RegExp;
  /** True if the file at this path has a `main`. Without this, every file of the language is a start. */
  hasMain?(path: string): boolean;
  /** The ways in which the start may be meant to run, the likeliest first. */
  waysToRun(start: string, submission: Submission, signal: AbortSignal): Way[] | Promise<Way[]>;
}

/** How a start is built and run. */
export interface Way {
  /** What sets it apart from the first way, as the end of "It was also tried …". */
  manner?: string;
  /** Changes the copy at `root`, and says what it has changed, for the report. */
  prepare?(root: string): string[];
  /** How it is compiled, if it needs that. */
  recipe?: Recipe;
  /** The commands to try for a build with sanitizers, given the command that worked. */
  withSanitizers?(command: readonly string[]): string[][];
  /** The files that it is built without, since another file in their folder holds the same class. */
  leftOut?: readonly string[];
  command: readonly string[];
  /** Where the command is run, if not at the top of the copy. */
  folder?: string;
}

/** With "./" in front, no name is taken for an option. */
export function asPath(file: string): string {
  return file === "." ? file : `./${file}`;
}
