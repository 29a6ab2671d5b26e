// Runs a check as a child process, since both checks work in the current folder, and reads its `--json`.
import { once } from "node:events";
import { text } from "node:stream/consumers";
import type { Verdict } from "../check/verdict.js";
import { startIn, type Workplace } from "./process.js";
import type { Result } from "./result.js";

/** How one student is checked. */
export interface CheckOptions {
  /** What follows `kata`, such as "guess", "check", "--seed" and "1". */
  words: string[];
}

export interface Checked extends Result {
  verdict: Verdict;
}

/** The keys that marking reads of the events. docs/formats.md lists them all. */
type RuleEvent = { type: "rule" } & Result["rules"][number];
type VerdictEvent = { type: "verdict"; rules?: Result["rules"] } & Required<
  Pick<Checked, "verdict" | "passed" | "total" | "report">
>;
type CheckEvent = RuleEvent | VerdictEvent | { type: "problem" };

/** Throws if the check gives no verdict, as when an interpreter is missing. */
export async function runCheck(
  command: readonly string[],
  { words }: CheckOptions,
  place: Workplace,
): Promise<Checked> {
  const { stdout, reason } = await runKata([...words, "--json", "--", ...command], place);
  // A check that was killed may leave its last line unfinished.
  const events = stdout
    .split("\n")
    .slice(0, -1)
    .map((line): CheckEvent => JSON.parse(line));
  const last = events.find((event) => event.type === "verdict");
  if (!last) throw new Error(reason || "the check gave no verdict");

  const { verdict, passed, total, report } = last;
  // The Minesweeper check lists its rules in the verdict, and the Guess Number check in events of their own.
  const listed = last.rules ?? events.filter((event) => event.type === "rule");
  const rules = listed.map(({ rule, result }) => ({ rule, result }));
  return { verdict, passed, total, rules, notes: [], report };
}

/** `reason` is the last message on stderr. */
async function runKata(
  words: readonly string[],
  place: Workplace,
): Promise<{ stdout: string; reason: string }> {
  const kata = [process.execPath, ...process.execArgv, ...process.argv.slice(1, 2)];
  const child = await startIn(place, [...kata, ...words]);
  // The check ends the student's program itself, so an interruption need only be passed on to it.
  const passOn = () => child.kill();
  place.signal.addEventListener("abort", passOn);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  place.signal.removeEventListener("abort", passOn);
  const lastLine = stderr.trimEnd().split("\n").at(-1) ?? "";
  return { stdout, reason: lastLine.replace(/^kata: /, "") };
}
