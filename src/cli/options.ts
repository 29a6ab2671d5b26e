import { readGuess } from "../guess/parse.js";
import { DEFAULT_MAX_SIZE, LARGEST_MAX_SIZE } from "../minesweeper/rule.js";
import { MAX_SEED } from "../random/seeded.js";
import { quote } from "../text/wording.js";
import { type Arguments, flag } from "./arguments.js";
import { UsageError } from "./failure.js";
import { isAtTerminal, STDIN_FILE } from "./io/source.js";

export const MODE_OPTIONS = {
  json: flag("Write events as JSON Lines"),
  interactive: flag("Hold the dialogue, even without a terminal", "i"),
  "no-interactive": flag("Run as a filter, even at a terminal"),
};

const BATCH_OPTIONS = ["json", "strict", "score-only", "no-interactive"];

export function readFiles(args: Arguments): string[] {
  const files = args.allOperands;
  return files.length > 0 ? files : [STDIN_FILE];
}

export function wantsDialogue(args: Arguments): boolean {
  const [file] = args.allOperands;
  args.refuseTogether("interactive", BATCH_OPTIONS);
  if (args.has("interactive")) {
    if (file === undefined) return true;
    throw new UsageError(
      `--interactive takes no FILE, found ${quote(file)}; pipe it in, as in cat FILE | kata ${args.path.join(" ")} -i`,
    );
  }
  const wantsBatch = file !== undefined || BATCH_OPTIONS.some((name) => args.has(name));
  return !wantsBatch && isAtTerminal();
}

export function readMaxSize(args: Arguments): number {
  return args.integer("max-size", 1, LARGEST_MAX_SIZE) ?? DEFAULT_MAX_SIZE;
}

export function readSeed(args: Arguments): number | undefined {
  return args.integer("seed", 0, MAX_SEED);
}

export function readAnswer(args: Arguments): string | undefined {
  return args.value("answer", 'four different digits such as 0123 or "0 1 2 3"', (text) => {
    const answer = readGuess(text);
    return typeof answer === "string" ? answer : undefined;
  });
}
