// Climbs the ladder of `rules.ts` until the rows are wrong, and says which rules hold.
import { isCrash } from "../../crash.js";
import type { Watch } from "../../program.js";
import type { ListedRule } from "../../report.js";
import type { RuleResult } from "../../verdict.js";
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
  /** The run that ended the climb, since its rows were wrong or it passed a limit. */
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
      runs++;
      settings.onProgress(`${rule.name}: trying input ${runs}`);
      const trial = await examiner.examine(fields);
      if (!solves(trial)) return { rules, runs, fall: { rule, trial, crashedEarlier } };
    }
  }
  return { rules, runs, fall: undefined };
}

export function firstBreach({ fall }: Climb, sightings: Sightings): Breach | undefined {
  const { wrongRows, badExit, badLayout } = sightings;
  if (fall) return fall;
  // The climb had only right rows, so wrong ones come from a run that was made to explain another fault.
  if (wrongRows) return { rule: ANY_FIELD, trial: wrongRows };
  if (badExit) return { rule: CLEAN_EXIT, trial: badExit };
  return badLayout && { rule: LAYOUT, trial: badLayout };
}

export function resultsOf({ rules }: Climb, sightings: Sightings, firstBroken?: Rule): ListedRule[] {
  const brokenAt = firstBroken ? rules.indexOf(firstBroken) : -1;
  const areAllRowsRight = brokenAt < 0;
  const ofRows = rules.map((rule, index) => {
    if (areAllRowsRight || index < brokenAt) return listed(rule, "holds");
    return listed(rule, index === brokenAt ? "broken" : "untested");
  });

  const ofExit = resultOverAllRuns({
    isBroken: sightings.badExit !== undefined,
    wereAllJudged: areAllRowsRight,
  });
  const ofLayout = resultOverAllRuns({
    isBroken: sightings.badLayout !== undefined || sightings.layoutFaults.size > 0,
    wereAllJudged: areAllRowsRight && !sightings.isLayoutInDoubt,
  });
  return [...ofRows, listed(CLEAN_EXIT, ofExit), listed(LAYOUT, ofLayout)];
}

/** One run can break `clean-exit` or `layout`, but only all runs can show that it holds. */
function resultOverAllRuns({
  isBroken,
  wereAllJudged,
}: {
  isBroken: boolean;
  wereAllJudged: boolean;
}): RuleResult {
  if (isBroken) return "broken";
  return wereAllJudged ? "holds" : "untested";
}

export function listed({ name, brief }: Rule, result: RuleResult): ListedRule {
  return { name, brief, result };
}
