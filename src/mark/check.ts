// Runs a check as a child process, since both checks work in the current folder, and reads its `--json`.
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { type Result as RuleResult, withoutRepeat } from "../check/report.js";
import type { Verdict } from "../check/verdict.js";
import { startIn, type Workplace } from "./process.js";
import type { Result } from "./result.js";

/** How one student is checked. */
export interface CheckOptions {
  /** What follows `kata`, such as "guess", "check", "--seed" and "1". */
  words: string[];
  /** The FILEs of `--input` among them. */
  inputs: string[];
}

/** The keys that marking reads of the events. docs/formats.md lists them all. */
interface RuleEvent {
  type: "rule";
  rule: string;
  result: RuleResult;
  transcript: { reply: string }[] | null;
}

/** Only the Minesweeper check gives `rules`, `seen` and `stderr`, and only the other a `transcript`. */
interface VerdictEvent extends Pick<Checked, "verdict" | "passed" | "total" | "report"> {
  type: "verdict";
  rules?: Result["rules"];
  seen?: string[];
  stderr?: string | null;
  transcript?: RuleEvent["transcript"];
}

type CheckEvent = RuleEvent | VerdictEvent | { type: "problem" };

export interface Checked {
  verdict: Verdict;
  passed: number;
  total: number;
  rules: Result["rules"];
  report: string;
  /** What the program printed where the check found fault with it. A crash is in there. */
  printed: string;
  /** The facts about that fault, in sentences. */
  seen: string[];
}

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

  const { verdict, passed, total, seen = [] } = last;
  const ruleEvents = events.filter((event) => event.type === "rule");
  const rules = last.rules ?? ruleEvents.map(({ rule, result }) => ({ rule, result }));
  const replies = [last, ...ruleEvents]
    .flatMap(({ transcript }) => transcript ?? [])
    .map(({ reply }) => reply);
  const printed = last.stderr ?? replies.join("\n");
  // The command that repeats the check needs the build before it. A report of marking starts with both.
  return { verdict, passed, total, rules, report: withoutRepeat(last.report), printed, seen };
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
