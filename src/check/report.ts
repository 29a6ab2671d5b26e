// What the reports of both checks share: their frame, the list of rules, and the quoting of a program.
import { quote } from "shlex";
import wrapAnsi from "wrap-ansi";
import { type Paint, type Style, unpainted } from "../text/page.js";
import { isWindows } from "../text/system.js";
import { escapeControls, plural } from "../text/wording.js";
import { readCrash } from "./crash.js";
import type { CheckEvent, WrittenEvent } from "./events.js";
import { type Ending, type RuleResult, VERDICTS, type Verdict } from "./verdict.js";

const WIDTH = 79;
const LINES_AT_EACH_END = 8;
/** About three lines of a report. */
const LONGEST_QUOTED_LINE = 3 * (WIDTH - 4);
/** The address sanitizer ends its report with a map of the memory and a legend, which tell a learner nothing. */
const SANITIZER_LEGEND = /^Shadow bytes around[\s\S]*?\n(?===)/m;

/** This much of endless output is kept in JSON. */
export const FLOOD_IN_JSON = 4096;

/** The heading of possible causes. Both reports keep them apart from the facts. */
export const WHERE_TO_LOOK = "Where to look:";

/**
 * `kata mark` sets this variable of the environment for the checks that it starts. Their reports then give no command
 * to repeat them, since that would not work without the build before it.
 */
export const FOR_MARKING = "KATA_FOR_MARKING";

/** What a check hands back to the command. */
export interface Report {
  verdict: Verdict;
  /** What follows the verdict on the first line. */
  summary: string;
  /** Each block follows an empty line. */
  blocks: string[][];
  /** The same for `--json`. */
  events: CheckEvent[];
}

/** `repeat` is the command that gives the same report again, if there is one. */
export function textOf(report: Report, repeat: readonly string[] | undefined, paint: Paint): string {
  const { verdict, summary, blocks } = report;
  const isAccepted = verdict === "accepted";
  return [
    [`${paint(isAccepted ? "green" : "red", VERDICTS[verdict])}. ${summary}`],
    ...blocks,
    repeat && !isAccepted ? [`Repeat with: ${showCommand(repeat)}`] : [],
  ]
    .filter((block) => block.length > 0)
    .map((block) => `${block.join("\n")}\n`)
    .join("\n");
}

export function eventsOf(report: Report, repeat: readonly string[] | undefined): WrittenEvent[] {
  const text = textOf(report, repeat, unpainted);
  return report.events.map((event) => (event.type === "verdict" ? { ...event, report: text } : event));
}

/** A command as the system's shell reads it back. It is only ever shown, never run. */
export function showCommand(words: readonly string[]): string {
  return words.map(showWord).join(" ");
}

function showWord(word: string): string {
  if (isWindows()) return showForPowerShell(word);
  // shlex would print control characters raw, and leave bare a leading "=", which zsh expands.
  if (escapeControls(word) !== word) return `$'${Buffer.from(word).toString("hex").replace(/../g, "\\x$&")}'`;
  const quoted = quote(word);
  return quoted.startsWith("=") ? `\\${quoted}` : quoted;
}

/** In double quotes, most words suit cmd.exe too. */
function showForPowerShell(word: string): string {
  // PowerShell would cut a word such as -Dfile.name at its dot.
  if (/^([\w.\\/][\w.\\/:=+-]*|-[\w=-]*)$/.test(word)) return word;
  const escapeCharacter = (character: string) =>
    escapeControls(character) === character
      ? character.replace(/[`$"“”„]/, "`$&")
      : `$([char]${character.charCodeAt(0)})`;
  return `"${[...word].map(escapeCharacter).join("")}"`;
}

/** One line of anyone's text, safe to print and within 80 columns. `lead` starts it, and the rest hangs under it. */
export function wrap(text: string, lead = ""): string[] {
  const safe = escapeControls(text.replaceAll("\t", "    "));
  const rows = wrapAnsi(safe, WIDTH - lead.length, { hard: true, trim: !safe.startsWith(" ") }).split("\n");
  return rows.map((row, index) => ((index === 0 ? lead : " ".repeat(lead.length)) + row).trimEnd());
}

/** The start and the end of what a program printed, and the lines that give the kind and the place of a crash. */
export function startAndEnd(text: string): string[] {
  const all = text.replace(SANITIZER_LEGEND, "(…)\n").split(/\r?\n/);
  const lines = all.filter((line) => line.trim() !== "");
  const { kind, lineOfPlace } = readCrash(text);
  const linesOfCrash = [lines.indexOf(kind), lines.indexOf(lineOfPlace)];
  const isWanted = (at: number) =>
    at < LINES_AT_EACH_END || at >= lines.length - LINES_AT_EACH_END || linesOfCrash.includes(at);
  // To say that one line is left out would take as much room as that line.
  const isShown = (at: number) => isWanted(at) || (isWanted(at - 1) && isWanted(at + 1));
  const kept = lines.flatMap((line, at) => {
    if (isShown(at)) return [line];
    return isShown(at - 1) ? ["(…)"] : [];
  });
  return kept.flatMap((line) => wrap(withoutLongMiddle(line), "  "));
}

function withoutLongMiddle(line: string): string {
  if (line.length <= LONGEST_QUOTED_LINE) return line;
  const half = LONGEST_QUOTED_LINE / 2;
  return `${line.slice(0, half)} (…) ${line.slice(-half)}`;
}

/** The lines under their title, or nothing if there are none. */
export function titled(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [title, ...lines] : [];
}

export function describeEnding(ending: Ending): string {
  if (ending.by === "output-limit") return "It printed far too much, and was stopped.";
  if (ending.by === "time-limit") return `It was stopped after ${plural(ending.ms / 1000, "second")}.`;
  return ending.signal
    ? `It was ended by the signal ${ending.signal}.`
    : `It exited with status ${ending.status}.`;
}

export interface ListedRule {
  name: string;
  result: RuleResult;
  /** A few words for the list. */
  brief: string;
}

const LABELS: Record<RuleResult, [Style, string]> = {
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
