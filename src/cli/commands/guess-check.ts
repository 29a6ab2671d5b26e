import { RULE_NAMES, type RuleName } from "../../check/guess/rules/names.js";
import { CHANCES } from "../../guess/rule.js";
import { quote } from "../../text/wording.js";
import { type Arguments, type Command, flag, valued } from "../arguments.js";
import { readSettings, showReport, underWatch } from "../checking.js";
import { UsageError } from "../failure.js";

const MOST_CHANCES = 100;

export const guessCheckCommand: Command = {
  name: "check",
  summary: "Test your own game by playing it",
  synopsis: "[OPTION...] [--] CMD [ARG...]",
  takesCommand: true,
  description: `CMD is played at a terminal, and is never asked for its answer. The rules are ${RULE_NAMES.join(", ")}.`,
  options: {
    opening: valued("Type this LINE before each game; may be repeated"),
    chances: valued(`Expect N chances (default ${CHANCES})`),
    skip: valued("Leave this RULE untested; may be repeated"),
    seed: valued("Choose the same guesses again"),
    timeout: valued("Allow each reply this many seconds (default 5)"),
    json: flag("Write the rules and the verdict as JSON"),
  },
  examples: [
    "kata guess check -- java Main",
    "kata guess check --opening 1 -- python3 menu.py",
    "kata guess check --chances 10 --skip history -- ./mine",
  ],

  async run(args, output) {
    const settings = { ...readGameOptions(args), ...(await readSettings(args, this.options, output)) };
    const { checkGuess } = await import("../../check/guess/check.js");
    const { reportOn } = await import("../../check/guess/report/report.js");
    const result = await underWatch(output, (watch) => checkGuess({ ...settings, ...watch }));
    await showReport((paint) => reportOn(result, settings, paint), settings.seed, args, output);
  },
};

export function readGameOptions(args: Arguments) {
  const skip = args.all("skip").map(readRule);
  if (RULE_NAMES.every((name) => skip.includes(name)))
    throw new UsageError("--skip: expected a rule to be left to test, found all of them skipped");
  const chances = args.integer("chances", 1, MOST_CHANCES) ?? CHANCES;
  return { chances, opening: args.all("opening"), skip };
}

function readRule(text: string): RuleName {
  const rule = RULE_NAMES.find((name) => name === text);
  if (!rule) throw new UsageError(`--skip: expected one of ${RULE_NAMES.join(", ")}, found ${quote(text)}`);
  return rule;
}
