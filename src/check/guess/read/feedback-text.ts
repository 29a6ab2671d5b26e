// Finds feedback in a reply, and tells it from text that only looks like feedback.
import { DIGITS, type Feedback } from "../../../guess/rule.js";
import { STACK_TRACE } from "../../crash.js";
import { anyOf } from "../../patterns.js";
import { linesOf } from "./text.js";

/** "1A2B", "1 A (Bulls) 2 B", or the two on a line each. */
const COUNT_FIRST = /(\d) *A(?![a-z])[^\d\n:=]{0,24}(?:\n[^\d\n]{0,24})?(\d) *B/;
/** "A: 1 B: 2" or "A (Bulls) = 1, B (Cows) = 2". */
const LETTER_FIRST = /\bA *(?:\(\w+\) *)?[:=] *(\d)\D{0,24}?B *(?:\(\w+\) *)?[:=] *(\d)/;
const FEEDBACK = anyOf([COUNT_FIRST, LETTER_FIRST], "gi");

// The game is also called 1A2B, and so are its folders, files and titles. None of these holds feedback.
/** "home/1A2B" or "1A2B/game". */
const PATH = /[a-z.~:][/\\][\w-]{0,80}1A2B|1A2B[\w-]{0,80}[/\\]+[a-z_]/i;
/** "1A2B.py" or "1a2b_game.exe". */
const FILE_NAME = /1A2B[\w-]{0,80}\.(c|cc|cpp|cs|exe|go|jar|java|js|json|log|mjs|py|rb|rs|ts|txt)\b/i;
/** "Welcome to 1A2B" or "1A2B game", in English or Chinese. But in "1A2B Game over", it is feedback. */
const TITLE =
  /(play(ing)?|welcome to( the)?|玩) *["“]?1A2B|1A2B["”]? *(game(?! *(is )?over)|猜[數数]字|[遊游][戲戏](?![結结]束))/gi;

/** A number that neither stands before an A or a B, nor after "A:" or "B:". */
const NUMBER_OUTSIDE_FEEDBACK = /\d+(?! *[AB](?![a-z]))(?<![AB] *[:=] *\d+)/gi;
/**
 * Four digits with the same text between them, as in "1234" and "[1, 2, 3, 4]", or a number such as 123 that has lost
 * its 0. The pattern only looks ahead, so in "2 1 2 3 4", where 2 is the turn, it finds both 2123 and 1234.
 */
const GUESS = /(?<!\d)(?=(\d(\D{0,4})\d\2\d\2\d|\d{3})(?!\d))/g;
/** A longer line is no prompt, and would make too large a pattern. */
const LONGEST_PROMPT = 500;

/** A reply, cut at each feedback. */
export interface Reading {
  /** All the feedback in the reply, with any history. */
  shown: Feedback[];
  /** The text before each of those, and after the last. */
  around: string[];
}

export function readReply(reply: string, opening: string): Reading {
  const text = withoutLookAlikes(fold(reply), fold(opening));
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

/** Takes out what may read like feedback and is none: a stack trace, examples, titles, and the names of files. */
function withoutLookAlikes(reply: string, opening: string): string {
  let [text = ""] = reply.split(STACK_TRACE, 1);
  // A line of the opening such as "4A0B wins" is only an example, and so it is whenever it comes back in a reply.
  const examples = linesOf(opening).filter((line) => hasFeedback(line) && !isBareFeedback(line));
  for (const example of examples) text = text.replaceAll(patternOf(example), "");
  text = text.replaceAll(TITLE, "");
  return text.replace(/\S+/g, (word) => (PATH.test(word) || FILE_NAME.test(word) ? "" : word));
}

export function feedbackIn(reply: string, opening = ""): Feedback[] {
  return readReply(reply, opening).shown;
}

/** A history may show the guess 0123 as "0 1 2 3", as "[0, 1, 2, 3]" or as the number 123. */
export function showsGuess(text: string, guess: string): boolean {
  return fold(text).replace(/\D/g, "").includes(guess.replace(/^0/, ""));
}

/**
 * True if some feedback of the reply may be on this `guess`. Feedback that shares its line with an `earlier` guess, and
 * not with this one, is history. A reply to "Press Enter" may hold nothing else.
 */
export function hasOwnFeedback(
  { shown, around }: Reading,
  guess: string,
  earlier: readonly { guess: string }[],
): boolean {
  return shown.some((_, at) => {
    const before = around[at]?.split("\n").at(-1) ?? "";
    const after = around[at + 1]?.split("\n")[0] ?? "";
    const beside = [before, after].flatMap(guessesIn);
    return beside.includes(guess) || !earlier.some((other) => beside.includes(other.guess));
  });
}

/** Stricter than `showsGuess`, which would find 3124 in "Turn 3 took 12.4 s": the digits must stand evenly apart. */
function guessesIn(text: string): string[] {
  return Array.from(text.matchAll(GUESS), ([, written = ""]) =>
    written.replace(/\D/g, "").padStart(DIGITS, "0"),
  );
}

export function hasFeedback(line: string): boolean {
  return fold(line).search(FEEDBACK) >= 0;
}

/** True of a line such as "1A2B", which has feedback and nothing else. */
export function isBareFeedback(line: string): boolean {
  return fold(line).replace(FEEDBACK, "") === "";
}

/** Full-width letters and digits, and tabs, read like plain ones. */
function fold(text: string): string {
  return text.normalize("NFKC").replaceAll("\t", " ");
}

/**
 * Matches an example when it returns. "Guess 1 (4A0B wins):" returns as "Guess 2 (4A0B wins):", with another
 * number.
 */
function patternOf(line: string): RegExp | string {
  // An example that holds a guess must come back unchanged: "2468 gets 1A0B" is not the example "1567 gets 1A0B".
  const holdsGuess = () => /(\d\D*){4}/.test(line.replace(FEEDBACK, ""));
  if (line.length > LONGEST_PROMPT || holdsGuess()) return line;
  const literal = line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(literal.replace(NUMBER_OUTSIDE_FEEDBACK, "\\d+"), "g");
}

/** The lines that read like the feedback 1A2B, such as "*** 1A2B ***". Any guess in them is left out. */
export function possibleTitlesIn(reply: string, opening: string): string[] {
  const readsLikeName = (line: string) => feedbackIn(line, opening).some(({ a, b }) => a === 1 && b === 2);
  return linesOf(reply).filter(readsLikeName).map(withoutGuess);
}

/**
 * A program that asks for a name takes the first guess for one, and may then print "Hello 1234, this is 1A2B". Without
 * the guess, that line is the same in every game.
 */
export function withoutGuess(line: string): string {
  return line.replace(/\d([ ,]?)\d\1\d\1\d/, "");
}
