// Finds feedback in a reply, and tells it from text that only looks like feedback.
import type { Feedback } from "../../../guess/rule.js";
import { linesOf } from "./transcript.js";

/** "1A2B", "1 A (Bulls) 2 B", or the two on a line each. */
const COUNT_FIRST = /(\d) *A(?![a-z])[^\d\n:=]{0,24}(?:\n[^\d\n]{0,24})?(\d) *B/;
/** "A: 1 B: 2" or "A (Bulls) = 1, B (Cows) = 2". */
const LETTER_FIRST = /\bA *(?:\(\w+\) *)?[:=] *(\d)\D{0,24}?B *(?:\(\w+\) *)?[:=] *(\d)/;
const FEEDBACK = new RegExp(`${COUNT_FIRST.source}|${LETTER_FIRST.source}`, "gi");

/** The game is also called 1A2B, and so are its folders, files and titles. None of these holds feedback. */
const NAMES = [
  // A stack trace, to its end.
  /^(Traceback \(|Exception in |Unhandled [eE]xception|thread '.*panicked|panic:| +at .*[(:]|.*Assertion .* failed)[\s\S]*/m,
  // A path, and a file's name.
  /\S*([a-z.~:][/\\][\w-]*1A2B|1A2B[\w-]*[/\\]+[a-z_])\S*/gi,
  /\S*1A2B[\w-]*\.(c|cc|cpp|cs|exe|go|jar|java|js|json|log|mjs|py|rb|rs|ts|txt)\b/gi,
  // A title.
  /(play(ing)?|welcome to( the)?|玩) *["“]?1A2B|1A2B["”]? *(game(?! *(is )?over)|猜[數数]字|[遊游][戲戏](?![結结]束))/gi,
];

/** All the feedback in a reply, less the examples of the opening text, however often that returns. */
export function feedbackIn(reply: string, opening: string): Feedback[] {
  const examples = linesOf(fold(opening)).filter((line) => hasFeedback(line) && !isBareFeedback(line));
  const patterns = [...examples.map(patternOf), ...NAMES];
  const text = patterns.reduce((rest, pattern) => rest.replace(pattern, ""), fold(reply));
  return Array.from(text.matchAll(FEEDBACK), (found) => {
    // Only the two groups of one form have matched.
    const [a = 0, b = 0] = found.slice(1).filter(Boolean).map(Number);
    return { a, b };
  });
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
function patternOf(line: string): RegExp {
  const literal = line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  // But with other digits, "1567 gets 1A0B" is the feedback on another guess.
  const showsGuess = /(\d\D*){4}/.test(line.replace(FEEDBACK, ""));
  return new RegExp(
    showsGuess ? literal : literal.replace(/\d+(?! *[AB](?![a-z]))(?<![AB] *[:=] *\d+)/gi, "\\d+"),
    "g",
  );
}

export function isSameFeedback(one: Feedback, other: Feedback): boolean {
  return one.a === other.a && one.b === other.b;
}

export function readsLikeGameName({ a, b }: Feedback): boolean {
  return a === 1 && b === 2;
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
