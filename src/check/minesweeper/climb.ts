// Climbs the ladder of `rules.ts` until the rows are wrong, and keeps what the runs on the way showed.
import { isCleanExit } from "../verdict.js";
import type { Examiner } from "./examiner.js";
import { longestSide } from "./read/fields.js";
import { endedNormally, type Finding, layoutFindings } from "./read/layout.js";
import { solves, type Trial } from "./read/trial.js";
import { type Case, type Choices, ROW_RULES, type RowRule } from "./rules.js";

/** A run that broke one of the rules about rows. */
export interface Fall {
  rule: RowRule;
  label: string;
  trial: Trial;
}

/** What some runs showed of the exit status and the layout. */
export class Sightings {
  /** The first run with right rows and a status other than 0. */
  badExit: Trial | undefined;
  /** The first of the runs whose layout is worst. */
  badLayout: Trial | undefined;
  /** A run printed other text than it should, but also crashed, which may be why. */
  isLayoutInDoubt = false;
  /** Whether `--loose-output` would have accepted every run. */
  isLooselyRight = true;
  /** Each sentence once, by its text. */
  readonly layoutFindings = new Map<string, Finding>();

  constructor(private readonly isLoose: boolean) {}

  add(trial: Trial): void {
    this.isLooselyRight &&= trial.isLooselyRight;
    for (const found of layoutFindings(trial, this.isLoose)) this.layoutFindings.set(found.sentence, found);
    if (!solves(trial)) return;
    if (!isCleanExit(trial.ending)) this.badExit ??= trial;
    if (trial.textVerdict === "accepted") return;
    const isWorse = trial.textVerdict === "wrong-answer" && this.badLayout?.textVerdict !== "wrong-answer";
    if (!endedNormally(trial)) this.isLayoutInDoubt = true;
    else if (!this.badLayout || isWorse) this.badLayout = trial;
  }
}

export interface Climb {
  /** The rules about rows, less those whose fields exceed `--max-size`. */
  rules: RowRule[];
  fall: Fall | undefined;
  sightings: Sightings;
  /** How many inputs were tried. */
  runs: number;
}

export async function climb(examiner: Examiner, choices: Choices, onProgress: (text: string) => void) {
  const rules = ROW_RULES.filter((rule) => fitsWithin(choices.maxSize, rule.cases(choices)));
  const sightings = new Sightings(examiner.conditions.isLoose);
  const result: Climb = { rules, fall: undefined, sightings, runs: 0 };
  for (const rule of rules) {
    for (const { label, fields } of rule.cases(choices)) {
      onProgress(`${rule.name}: trying input ${++result.runs}`);
      const trial = await examiner.examine(fields);
      sightings.add(trial);
      if (!solves(trial)) return { ...result, fall: { rule, label, trial } };
    }
  }
  return result;
}

/** Cases that are made one by one are cropped as they are made. */
function fitsWithin(maxSize: number, cases: Iterable<Case>): boolean {
  return !Array.isArray(cases) || cases.every(({ fields }) => longestSide(fields) <= maxSize);
}
