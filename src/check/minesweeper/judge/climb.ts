// Climbs the ladder of `rules.ts` until the rows are wrong, and says which rules hold.
import { isCrash } from "../../crash.js";
import type { Watch } from "../../program.js";
import type { ListedRule } from "../../report.js";
import { type Fields, longestSide } from "../run/fields.js";
import type { Examiner, Sightings } from "./examiner.js";
import { ANY_FIELD, CLEAN_EXIT, type InputSettings, LAYOUT, ROW_RULES, type Rule } from "./rules.js";
import { solves, type Trial } from "./trial.js";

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

export async function climb(examiner: Examiner, settings: InputSettings & Watch): Promise<Climb> {
  const fits = (fields: Fields) => longestSide(fields) <= settings.maxSize;
  const rules = ROW_RULES.filter((rule) => rule.mayBeCropped || [...rule.inputs(settings)].every(fits));
  let runs = 0;
  for (const rule of rules) {
    const { badExit } = examiner.sightings;
    const crashedEarlier = badExit !== undefined && isCrash(badExit.ending, badExit.stderr);
    for (const fields of rule.inputs(settings)) {
      settings.onProgress(`${rule.name}: trying input ${++runs}`);
      const trial = await examiner.examine(fields);
      if (!solves(trial)) return { rules, runs, fall: { rule, trial, crashedEarlier } };
    }
  }
  return { rules, runs, fall: undefined };
}

export function firstBreach({ fall }: Climb, sightings: Sightings): Breach | undefined {
  const { wrongRows, badExit, badLayout } = sightings;
  if (fall) return fall;
  if (wrongRows) return { rule: ANY_FIELD, trial: wrongRows };
  if (badExit) return { rule: CLEAN_EXIT, trial: badExit };
  return badLayout && { rule: LAYOUT, trial: badLayout };
}

export function resultsOf({ rules }: Climb, sightings: Sightings, firstBroken?: Rule): ListedRule[] {
  const fallAt = firstBroken ? rules.indexOf(firstBroken) : -1;
  const hasFallen = fallAt >= 0;
  const hasBadLayout = sightings.badLayout !== undefined || sightings.layoutFaults.size > 0;
  return [
    ...rules.map((rule, index) => listed(rule, index === fallAt, hasFallen && index > fallAt)),
    // One run can break these two, but only all runs can show that they hold.
    listed(CLEAN_EXIT, sightings.badExit !== undefined, hasFallen),
    listed(LAYOUT, hasBadLayout, hasFallen || sightings.isLayoutInDoubt),
  ];
}

export function listed({ name, brief }: Rule, isBroken: boolean, isInDoubt: boolean): ListedRule {
  return { name, brief, result: isBroken ? "broken" : isInDoubt ? "untested" : "holds" };
}
