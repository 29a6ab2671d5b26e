// Finds feedback in a reply, and tells it from text that only looks like feedback.
import type { Feedback } from "../../../guess/rule.js";
import { STACK_TRACE } from "../../crash.js";
import { linesOf } from "./text.js";

/** "1A2B", "1 A (Bulls) 2 B", or the two on a line each. */
const COUNT_FIRST = /(\d) *A(?![a-z])[^\d\n:=]{0,24}(?:\n[^\d\n]{0,24})?(\d) *B/;
/** "A: 1 B: 2" or "A (Bulls) = 1, B (Cows) = 2". */
const LETTER_FIRST = /\bA *(?:\(\w+\) *)?[:=] *(\d)\D{0,24}?B *(?:\(\w+\) *)?[:=] *(\d)/;
const FEEDBACK = new RegExp(`${COUNT_FIRST.source}|${LETTER_FIRST.source}`, "gi");

/** The game is also called 1A2B, and so are its folders, files and titles. None of these holds feedback. */
const PATH = /[a-z.~:][/\\][\w-]{0,80}1A2B|1A2B[\w-]{0,80}[/\\]+[a-z_]/i;
const FILE_NAME = /1A2B[\w-]{0,80}\.(c|cc|cpp|cs|exe|go|jar|java|js|json|log|mjs|py|rb|rs|ts|txt)\b/i;
const TITLE =
  /(play(ing)?|welcome to( the)?|玩) *["“]?1A2B|1A2B["”]? *(game(?! *(is )?over)|猜[數数]字|[遊游][戲戏](?![結结]束))/gi;

/** A longer line is no prompt, and would make too large a pattern. */
const LONGEST_PROMPT = 500;

/** A reply, cut at each feedback. */
export interface Reading {
  /** All the feedback in the reply, with any history. */
  shown: Feedback[];
  /** The text before each of those, and after the last. */
  around: string[];
}

/** A line of the opening such as "4A0B wins" is only an example, and so it is whenever it comes back in a reply. */
export function readReply(reply: string, opening: string): Reading {
  const examples = linesOf(fold(opening)).filter((line) => hasFeedback(line) && !isBareFeedback(line));
  const [beforeTrace = ""] = fold(reply).split(STACK_TRACE, 1);
  const text = [...examples.map(patternOf), TITLE]
    .reduce<string>((rest, pattern) => rest.replaceAll(pattern, ""), beforeTrace)
    .replace(/\S+/g, (word) => (PATH.test(word) || FILE_NAME.test(word) ? "" : word));
  const reading: Reading = { shown: [], around: [] };
  let end = 0;
  for (const found of text.matchAll(FEEDBACK)) {
    // The pattern has two groups for each way to write feedback, and only one pair of them has matched.
    const [a = 0, b = 0] = found.slice(1).filter(Boolean).map(Number);
    reading.shown.push({ a, b });
    reading.around.push(text.slice(end, found.index));
    end = found.index + found[0].length;
  }
  reading.around.push(text.slice(end));
  return reading;
}

export function feedbackIn(reply: string, opening = ""): Feedback[] {
  return readReply(reply, opening).shown;
}

/** A history may set the digits apart in any way, or drop a leading 0. */
export function showsGuess(text: string, guess: string): boolean {
  return fold(text).replace(/\D/g, "").includes(guess.replace(/^0/, ""));
}

export function hasFeedback(line: string): boolean {
  return fold(line).search(FEEDBACK) >= 0;
}

export function isBareFeedback(line: string): boolean {
  return fold(line).replace(FEEDBACK, "") === "";
}

/** Full-width letters and digits, and tabs, read like plain ones. */
function fold(text: string): string {
  return text.normalize("NFKC").replaceAll("\t", " ");
}

/** Matches an example line when it returns. A prompt may count the turns, so its other numbers may differ. */
function patternOf(line: string): RegExp | string {
  // An example that holds a guess must come back unchanged: "2468 gets 1A0B" is not the example "1567 gets 1A0B".
  if (line.length > LONGEST_PROMPT || /(\d\D*){4}/.test(line.replace(FEEDBACK, ""))) return line;
  const literal = line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(literal.replace(/\d+(?! *[AB](?![a-z]))(?<![AB] *[:=] *\d+)/gi, "\\d+"), "g");
}

export function isSameFeedback(one: Feedback, other: Feedback): boolean {
  return one.a === other.a && one.b === other.b;
}

/** The lines that read like the feedback 1A2B. A guess in them is left out, so that two games can be compared. */
export function possibleTitlesIn(reply: string, opening: string): string[] {
  const readsLikeName = (line: string) => feedbackIn(line, opening).some(({ a, b }) => a === 1 && b === 2);
  return linesOf(reply).filter(readsLikeName).map(withoutGuess);
}

/** A program that asks for a name takes our guess for one, and may then print "Hello 1234, this is 1A2B". */
export function withoutGuess(line: string): string {
  return line.replace(/\d([ ,]?)\d\1\d\1\d/, "");
}

export function areAllAlike([first, ...others]: readonly Feedback[]): boolean {
  return !first || others.every((other) => isSameFeedback(other, first));
}

/** `shown` without one of each of `earlier`, or undefined if one of those is not there. */
export function without(shown: readonly Feedback[], earlier: readonly Feedback[]): Feedback[] | undefined {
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
  shown: readonly Feedback[],
  earlier: readonly Feedback[],
  showsHistory: boolean,
): Feedback | "none" | "unclear" {
  const leftOver = without(shown, earlier);
  if (shown.length === 0 || (showsHistory && leftOver?.length === 0)) return "none";
  const lastFew = showsHistory ? earlier.map((_, from) => earlier.slice(from)) : [earlier];
  for (const repeated of [...lastFew, []]) {
    const rest = without(shown, repeated) ?? [];
    if (rest[0] && areAllAlike(rest)) return rest[0];
  }
  // A summary may show the whole history once more.
  return leftOver && earlier.length > 0 ? newFeedback(leftOver, earlier, false) : "unclear";
}
