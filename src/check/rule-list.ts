// How both checks count their rules and list them.
import type { Paint, Style } from "../text/page.js";
import { wrap } from "./report.js";

export type Result = "holds" | "broken" | "untested";

export interface ListedRule {
  name: string;
  result: Result;
  /** A few words for the list. */
  brief: string;
}

const LABELS: Record<Result, [Style, string]> = {
  holds: ["green", "ok      "],
  broken: ["red", "BROKEN  "],
  untested: ["dim", "untested"],
};

export function tally(rules: readonly ListedRule[]): { passed: number; total: number } {
  return { passed: rules.filter(({ result }) => result === "holds").length, total: rules.length };
}

export function describeTally(rules: readonly ListedRule[]): string {
  const { passed, total } = tally(rules);
  return `${passed} of ${total} ${total === 1 ? "rule" : "rules"} ${passed === 1 ? "holds" : "hold"}`;
}

export function listRules(rules: readonly ListedRule[], paint: Paint): string[] {
  const nameWidth = Math.max(...rules.map(({ name }) => name.length));
  return rules.flatMap(({ name, result, brief }) => {
    const [style, label] = LABELS[result];
    const lines = wrap(brief, `  ${label}  ${name.padEnd(nameWidth)}  `);
    return lines.map((line) => line.replace(label, paint(style, label)));
  });
}
