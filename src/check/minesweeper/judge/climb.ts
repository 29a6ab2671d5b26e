// Climbs the ladder of `rules.ts` until the rows are wrong.

import { longestSide } from "../run/fields.js";
import type { Examiner } from "./examiner.js";
import { type InputSettings, ROW_RULES, type RowRule, type Rule } from "./rules.js";
import { hasCrashed, solves, type Trial } from "./trial.js";

/** A run that broke a rule. */
export interface Breach {
  rule: Rule;
  trial: Trial;
  /** True if an input of an earlier rule crashed too, after its rows were right. */
  crashedEarlier?: boolean;
}

export interface Climb {
  /** The rules about rows. Those whose fields exceed `--max-size` are left out. */
  rules: Rule[];
  /** What ended the climb. */
  fall: Breach | undefined;
  /** How many inputs were tried. */
  runs: number;
}

export async function climb(
  examiner: Examiner,
  settings: InputSettings,
  onProgress: (text: string) => void,
): Promise<Climb> {
  const rules = ROW_RULES.filter((rule) => fits(rule, settings));
  let runs = 0;
  for (const rule of rules) {
    const { badExit } = examiner.sightings;
    const crashedEarlier = badExit !== undefined && hasCrashed(badExit);
    for (const fields of rule.inputs(settings)) {
      onProgress(`${rule.name}: trying input ${++runs}`);
      const trial = await examiner.examine(fields);
      if (!solves(trial)) return { rules, runs, fall: { rule, trial, crashedEarlier } };
    }
  }
  return { rules, runs, fall: undefined };
}

function fits(rule: RowRule, settings: InputSettings): boolean {
  if (rule.mayBeCropped) return true;
  return [...rule.inputs(settings)].every((fields) => longestSide(fields) <= settings.maxSize);
}
