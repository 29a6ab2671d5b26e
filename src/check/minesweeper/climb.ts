// Climbs the ladder of `rules.ts` until the rows are wrong.
import type { Examiner } from "./examiner.js";
import { longestSide } from "./read/fields.js";
import { solves, type Trial } from "./read/trial.js";
import { type Choices, ROW_RULES, type RowRule, type Rule } from "./rules.js";

/** A run that broke a rule. */
export interface Breach {
  rule: Rule;
  trial: Trial;
}

export interface Climb {
  /** The rules about rows, less those whose fields exceed `--max-size`. */
  rules: Rule[];
  /** What ended the climb. */
  fall: Breach | undefined;
  /** How many inputs were tried. */
  runs: number;
}

export async function climb(
  examiner: Examiner,
  choices: Choices,
  onProgress: (text: string) => void,
): Promise<Climb> {
  const rules = ROW_RULES.filter((rule) => fits(rule, choices));
  let runs = 0;
  for (const rule of rules) {
    for (const fields of rule.inputs(choices)) {
      onProgress(`${rule.name}: trying input ${++runs}`);
      const trial = await examiner.examine(fields);
      if (!solves(trial)) return { rules, runs, fall: { rule, trial } };
    }
  }
  return { rules, runs, fall: undefined };
}

function fits(rule: RowRule, choices: Choices): boolean {
  if (rule.mayBeCropped) return true;
  return [...rule.inputs(choices)].every((fields) => longestSide(fields) <= choices.maxSize);
}
