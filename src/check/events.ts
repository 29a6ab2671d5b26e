// What the checks write with `--json`, and what marking reads. docs/formats.md explains the keys.
import type { RuleResult, Verdict } from "./verdict.js";

export interface RuleAndResult {
  rule: string;
  result: RuleResult;
}

/** `typed` is null for what a game prints at its start. */
export type TranscriptInJson = { typed: string | null; reply: string }[];

export interface GameRuleEvent extends RuleAndResult {
  type: "rule";
  findings: string[];
  message: string;
  transcript: TranscriptInJson | null;
}

interface AnyVerdictEvent {
  type: "verdict";
  verdict: Verdict;
  seed: number;
  runs: number;
  passed: number;
  total: number;
  message: string;
}

export interface GameVerdictEvent extends AnyVerdictEvent {
  transcript: TranscriptInJson | null;
}

export interface SolutionVerdictEvent extends AnyVerdictEvent {
  input: string | null;
  expected: string | null;
  actual: string | null;
  stderr: string | null;
  findings: string[];
  rules: RuleAndResult[];
  seen: string[];
  advice: string[];
}

export type VerdictEvent = GameVerdictEvent | SolutionVerdictEvent;
export type CheckEvent = GameRuleEvent | VerdictEvent;

/** As it is written, a verdict also carries the whole report. So one run gives both a mark and the feedback. */
export type WrittenEvent = GameRuleEvent | (VerdictEvent & { report: string });
