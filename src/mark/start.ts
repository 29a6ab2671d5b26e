// Tries one start in each way that it may be meant to run. For example, src/main.py may be run by its path or with -m.
// Its imports would hint at which is meant, but code is easy to misread, so `kata` simply tries both.
import { showCommand } from "../check/report.js";
import type { Way } from "./languages/language.js";
import { waysToRun } from "./languages/languages.js";
import { describe, plays, type Tried, wasRun } from "./result.js";
import { notTried, tryWay, type Work } from "./way.js";

export async function tryStart(start: string, work: Work): Promise<Tried> {
  try {
    const ways = await waysToRun(start, work.submission, work.signal);
    return await tryInTurn(ways, (way) => tryWay(start, way, work));
  } catch (error) {
    return notTried(start, error, work);
  }
}

export function tryCommand(command: readonly string[], work: Work): Promise<Tried> {
  const program = showCommand(command);
  return tryWay(program, { command }, work).catch((error) => notTried(program, error, work));
}

/** Gives the result of the first way that plays, or else that of the very first. */
export async function tryInTurn(
  [firstWay, ...otherWays]: readonly Way[],
  attempt: (way: Way) => Promise<Tried>,
): Promise<Tried> {
  if (!firstWay) throw new Error("no class was found that could be run");
  const first = await attempt(firstWay);
  // The ways of one start are all built alike, so a build that has failed would fail again.
  if (plays(first) || !wasRun(first)) return first;

  let { report, isHelper } = first;
  for (const way of otherWays) {
    const tried = await attempt(way);
    if (plays(tried)) return tried;
    report += `\nIt was also tried ${way.manner}: ${describe(tried)}\n`;
    // A helper with "from . import board" crashes if it is run by its path. Only with -m does it print nothing.
    isHelper ||= tried.isHelper;
  }
  return { ...first, report, isHelper };
}
