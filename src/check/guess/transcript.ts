// What was typed and what came back, and how to find feedback in that. Nothing here starts a process.
import type { Feedback } from "../../guess/rule.js";
import type { Ending } from "../verdict.js";

export interface Exchange {
  /** Null for what the program prints at its start. */
  typed: string | null;
  reply: string;
  /** Set if the program exited or passed a limit during this reply. */
  ending?: Ending | undefined;
}

/** One process, from its start. */
export interface Transcript {
  aim: "lose" | "win" | "win-last" | "wrong-input";
  /** The chances that the player took the game to have. */
  chances: number;
  /** The banner, and any `--opening` lines. */
  opening: Exchange[];
  wrongInput?: Exchange;
  guesses: (Exchange & { guess: string })[];
  beganMs: number;
  endedMs: number;
}

const FEEDBACK = /(\d) *A[ ,]*(\d) *B|\bA *[:=] *(\d)[\s,;]*B *[:=] *(\d)/gi;

export function openingOf({ opening }: Transcript): string {
  return opening.map(({ reply }) => reply).join("\n");
}

export function linesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** All the feedback in a reply, less the examples of the opening text, however often that returns. */
export function feedbackIn(reply: string, opening: string): Feedback[] {
  const examples = linesOf(fold(opening)).filter(
    (line) => allFeedbackIn(line).length > 0 && !isBareFeedback(line),
  );
  return allFeedbackIn(examples.reduce((text, line) => text.replace(patternOf(line), ""), fold(reply)));
}

export function isBareFeedback(line: string): boolean {
  return fold(line).replace(FEEDBACK, "") === "";
}

/** Full-width letters and digits, and tabs, read like plain ones. */
function fold(text: string): string {
  return text.normalize("NFKC").replaceAll("\t", " ");
}

function allFeedbackIn(text: string): Feedback[] {
  return Array.from(text.matchAll(FEEDBACK), (found) => ({
    a: Number(found[1] ?? found[3]),
    b: Number(found[2] ?? found[4]),
  }));
}

/** A prompt may count the turns, so its numbers may differ; but not those of a line that shows a guess. */
function patternOf(line: string): RegExp {
  const literal = line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  if (/(\d\D*){4}/.test(line.replace(FEEDBACK, ""))) return new RegExp(literal, "g");
  const feedbackOrNumber = new RegExp(`${FEEDBACK.source}|\\d+`, "gi");
  return new RegExp(
    literal.replace(feedbackOrNumber, (found) => (/^\d+$/.test(found) ? "\\d+" : found)),
    "g",
  );
}

export function isSameFeedback(one: Feedback, other: Feedback): boolean {
  return one.a === other.a && one.b === other.b;
}

/** `shown` without one of each of `earlier`, or undefined if one of those is not there. */
export function without(shown: Feedback[], earlier: Feedback[]): Feedback[] | undefined {
  const left = [...shown];
  for (const feedback of earlier) {
    const index = left.findIndex((other) => isSameFeedback(other, feedback));
    if (index < 0) return undefined;
    left.splice(index, 1);
  }
  return left;
}

/** The feedback that a reply adds: what is left when the earlier ones, or the last few of them, are taken out. */
export function newFeedback(
  shown: Feedback[],
  earlier: Feedback[],
  showsHistory: boolean,
): Feedback | "none" | "unclear" {
  const leftOver = without(shown, earlier);
  if (shown.length === 0 || (showsHistory && leftOver?.length === 0)) return "none";
  for (const from of showsHistory ? [...earlier.keys(), earlier.length] : [0, earlier.length]) {
    const [first, ...others] = without(shown, earlier.slice(from)) ?? [];
    if (first && others.every((other) => isSameFeedback(other, first))) return first;
  }
  // A summary may show the whole history once more.
  return leftOver && earlier.length > 0 ? newFeedback(leftOver, earlier, false) : "unclear";
}
