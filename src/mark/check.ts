// Runs a check as a child process, since both checks work in the current folder, and reads its `--json`.
import { once } from "node:events";
import { text } from "node:stream/consumers";
import type {
  GameRuleEvent,
  GameVerdictEvent,
  RuleAndResult,
  SolutionVerdictEvent,
  VerdictEvent,
  WrittenEvent,
} from "../check/events.js";
import { FOR_MARKING } from "../check/report.js";
import { startIn, type Workplace } from "./process.js";

/** How one student is checked. */
export interface CheckOptions {
  /** What follows `kata`, such as "guess", "check", "--seed" and "1". */
  words: string[];
  /** The same without `--writes`, if that is among them. */
  wordsWithoutWrites?: string[];
  /** The FILEs of `--input` among them. */
  inputs: string[];
}

/** What the two checks give in different keys. */
interface Details {
  rules: RuleAndResult[];
  /** What the program printed where the check found fault with it. A crash is in there. */
  printed: string;
  /** The facts about that fault, in sentences. */
  seen: string[];
  /** True if the program ended with status 0, and the check saw it print nothing. */
  isSilent: boolean;
}

export interface Checked extends Pick<VerdictEvent, "verdict" | "passed" | "total">, Details {
  report: string;
}

/** Throws if the check gives no verdict, as when an interpreter is missing. */
export async function runCheck(
  command: readonly string[],
  words: readonly string[],
  place: Workplace,
): Promise<Checked> {
  const { stdout, stderr } = await runKata([...words, "--json", "--", ...command], place);
  // A check that was killed may leave its last line unfinished.
  const events = stdout
    .split("\n")
    .slice(0, -1)
    .map((line): WrittenEvent => JSON.parse(line));
  const last = events.find((event) => event.type === "verdict");
  if (!last) {
    const lastMessage = stderr.trimEnd().split("\n").at(-1);
    throw new Error(`the check gave no verdict${lastMessage ? `, and said: ${lastMessage}` : ""}`);
  }

  const { verdict, passed, total, report } = last;
  const ruleEvents = events.filter((event) => event.type === "rule");
  const details = "rules" in last ? detailsOfSolution(last) : detailsOfGame(last, ruleEvents);
  return { verdict, passed, total, report, ...details };
}

function detailsOfSolution({ verdict, rules, actual, stderr, seen }: SolutionVerdictEvent): Details {
  // Any other status, or a limit, would give another verdict.
  const isSilent = verdict === "wrong-answer" && actual === "" && stderr === "";
  return { rules, printed: stderr ?? "", seen, isSilent };
}

function detailsOfGame(last: GameVerdictEvent, ruleEvents: GameRuleEvent[]): Details {
  const exchanges = [last, ...ruleEvents].flatMap(({ transcript }) => transcript ?? []);
  const printed = exchanges.map(({ reply }) => reply).join("\n");
  // The check stops after one process only if that ends before any guess. With status 0, the verdict is this one.
  const endsAtOnce = last.verdict === "inconclusive" && last.runs === 1;
  const rules = ruleEvents.map(({ rule, result }) => ({ rule, result }));
  return { rules, printed, seen: [], isSilent: endsAtOnce && printed === "" };
}

async function runKata(words: readonly string[], place: Workplace) {
  const kata = [process.execPath, ...process.execArgv, ...process.argv.slice(1, 2)];
  const child = await startIn(place, [...kata, ...words], { variables: { [FOR_MARKING]: "1" } });
  // The check ends the student's program itself, so an interruption need only be passed on to it.
  const passOn = () => child.kill();
  place.signal.addEventListener("abort", passOn);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  place.signal.removeEventListener("abort", passOn);
  return { stdout, stderr };
}
