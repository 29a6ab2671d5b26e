import { builtInInputs, FIXED_INPUTS, type Input, type Plan } from "./inputs.js";
import { type Mistake, nameMistake } from "./mistakes.js";
import { Shrinker } from "./shrink.js";
import { hasRightRows, type Judge, type Trial } from "./verdict.js";

/** Shrinking stops this long after the check began, or later, once a slow solution has had its least tries. */
const PATIENCE_MS = 8000;
const LEAST_TRIES = 24;
const TRIES_IN_A_TIMEOUT = 8;

export interface Failure {
  trial: Trial;
  /** `unrepeatable`: the second run gave another verdict. `cut-short`: the effort was spent. */
  shrinking: "complete" | "cut-short" | "unrepeatable";
  mistake?: Mistake | undefined;
}

export interface Outcome {
  seed: number;
  /** How many inputs were tried, shrinking aside. */
  runs: number;
  failure?: Failure;
}

interface Check extends Plan {
  judge: Judge;
  ownInputs: readonly Input[];
  onProgress(text: string): void;
}

/** Tries input after input until one fails, and then finds out what it can about that failure. */
export async function runCheck(check: Check): Promise<Outcome> {
  const { seed, ownInputs } = check;
  const total = ownInputs.length + FIXED_INPUTS + check.runs;
  const deadline = performance.now() + PATIENCE_MS;
  let runs = 0;
  for (const inputs of [ownInputs, builtInInputs(check)]) {
    for (const input of inputs) {
      check.onProgress(`trying input ${++runs} of ${total}`);
      const trial = await check.judge(input);
      if (trial.verdict !== "accepted")
        return { seed, runs, failure: await investigate(trial, check, deadline) };
    }
  }
  return { seed, runs };
}

async function investigate(first: Trial, { judge, onProgress }: Check, deadline: number): Promise<Failure> {
  onProgress("an input fails; trying it once more");
  if ((await judge(first.input)).verdict !== first.verdict)
    return { trial: first, shrinking: "unrepeatable" };

  const needsWrongRows = first.verdict === "wrong-answer" && !hasRightRows(first);
  let smallest = first;
  let tries = 0;
  const isComplete = await new Shrinker(first.input, {
    isSpent: () => tries >= LEAST_TRIES && performance.now() > deadline,
    async stillFails(input) {
      onProgress(`looking for a smaller input than ${smallest.input.flat().join("").length} cells`);
      const trial = await judge(input);
      tries += trial.verdict === "time-limit" ? TRIES_IN_A_TIMEOUT : 1;
      if (trial.verdict !== first.verdict || (needsWrongRows && hasRightRows(trial))) return false;
      smallest = trial;
      return true;
    },
  }).run();

  const mistake = await nameMistake(first, smallest, judge);
  return { trial: smallest, shrinking: isComplete ? "complete" : "cut-short", mistake };
}
