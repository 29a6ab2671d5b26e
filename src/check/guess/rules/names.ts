/** In the order of the report. The command needs them to read `--skip`, before it loads the check. */
export const RULE_NAMES = [
  "feedback",
  "win",
  "chances",
  "last-chance",
  "wrong-input",
  "history",
  "random-answer",
] as const;

export type RuleName = (typeof RULE_NAMES)[number];

/** What the user asks of a game, with `--chances` and `--skip`. */
export interface Expectations {
  chances: number;
  skip: readonly RuleName[];
}
