// A Guess Number game with the habits that its arguments name. With none, it is right.
// `game` does no I/O, so tests can also play it with no process: it yields what it wants done, and gets lines back.
import { readFileSync, realpathSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";

const CHANCES = { one: 1, three: 3, five: 5, eight: 8, twelve: 12, unlimited: 999 };
const TAUNTS = ["Too bad.", "What a pity.", "Better luck next time."];
const READ = { read: true };
const TRACE = 'Traceback (most recent call last):\n  File "/home/me/1A2B/game.py"\nIndexError\n';

function draw(has, random) {
  if (has("constant")) return "5091";
  const unused = [...(has("no-nine") ? "012345678" : has("refuses-zero") ? "123456789" : "0123456789")];
  const take = () => unused.splice(Math.floor(random() * unused.length), has("repeats") ? 0 : 1)[0];
  const digits = [0, 1, 2, 3].map(() => take() ?? unused[Math.floor(random() * 5)]);
  return (has("ascending") ? digits.sort() : digits).join("");
}

function feedback(has, answer, guess) {
  const right = [...guess].filter((digit, place) => digit === answer[place]).length;
  const found = [...guess].filter((digit) => answer.includes(digit)).length;
  let [a, b] = [right, has("b-includes-a") ? found : has("no-b") ? 0 : found - right];
  if (has("never-hits")) [a, b] = [0, 0];
  if (has("swapped")) [a, b] = [b, a];
  if (has("words-for-win") && a === 4) return "right";
  if (has("counts-every-pair")) return "0A16B";
  if (has("b-first")) return `${b}B${a}A`;
  if (has("in-words")) return `${a} in place, ${b} elsewhere`;
  if (has("two-lines")) return `${a}A\n${b}B`;
  if (has("worded")) return `${a} A (Bulls) ${b} B (Cows)`;
  if (has("words-for-nothing") && a + b === 0) return "nothing";
  return has("labels") ? `A: ${a} B: ${b}` : has("full-width") ? `${a}Ａ ${b}Ｂ` : `${a}A${b}B`;
}

function isValid(has, digits) {
  if (has("refuses-zero") && digits.includes("0")) return false;
  if (has("reads-a-number") && digits[0] === "0") return false;
  if (has("counts-distinct")) return /^\d+$/.test(digits) && new Set(digits).size === 4;
  return /^\d{4}$/.test(digits) && (has("scores-repeats") || new Set(digits).size === 4);
}

function* refuse(has, digits) {
  if (has("letters-crash") && /[a-z]/.test(digits)) yield { print: TRACE, exit: 1 };
  if (has("zero-crashes") && digits[0] === "0") yield { print: TRACE, exit: 1 };
  while (has("asks-to-retry") && digits.length > 1) yield { print: "Wrong. Try again? (y/n) ", read: true };
  if (has("refuses-silently")) return;
  if (has("example-in-refusal")) yield { print: "A right guess, such as 5 6 7 8, may get 0A3B.\n" };
  if (has("letters-flood") && /[a-z]/.test(digits)) yield { flood: "Again!\n" };
  if (!(has("waits-for-more") && digits.length < 4)) yield { print: "Wrong Input, Input again\n" };
}

function* mishap(has) {
  if (has("crashes")) yield { print: "IndexError\n", exit: 1 };
  if (has("dies")) yield { print: "boom\n", exit: 3 };
  if (has("segfaults")) yield { signal: "SIGSEGV" };
  if (has("hangs")) yield { pause: 1e9 };
  if (has("floods")) yield { flood: "\xff\x1b[2J\x07" };
}

function shownOf(has, history) {
  if (has("no-history") || has("history-after-enter")) return history.slice(-1);
  if (has("late-history")) return history.slice(0, -1);
  if (has("last-three")) return history.slice(-3);
  if (has("table"))
    return [...history.slice(0, -1).map((line) => line.replace(/[AB]/g, " | ")), history.at(-1)];
  const [guesses, results] = [0, 1].map((part) => history.map((line) => line.split("  ")[part]));
  if (has("two-lists")) return [`Guesses: ${guesses.join(", ")}`, `Results: ${results.join(", ")}`];
  if (has("one-line")) return [history.join("; ")];
  if (has("feedback-first")) return results.map((result, turn) => `${result} for ${guesses[turn]}`);
  if (has("drops-zero")) return history.map((line) => line.replace(/^0/, ""));
  if (has("latest-guess")) return results.map((result) => `${guesses.at(-1)}  ${result}`);
  if (has("shifted")) return results.map((result, turn) => `${guesses.at(turn - 1)}  ${result}`);
  if (has("result-first")) return [history.at(-1), "So far:", ...history];
  return has("newest-first") ? history.toReversed() : history;
}

/** Words on the line of the feedback. */
function leadOf(has, turn) {
  if (has("wordy")) return "The result of this guess is ";
  if (has("chatty")) return `Here is the ${"very ".repeat(turn)}next result: `;
  return has("greets-first-guess") && turn === 1 ? "First: " : "";
}

function partsOf(has, line) {
  if (has("first-four")) return [...line.slice(0, 4)];
  if (has("any-form")) return [...line.replace(/[ ,]/g, "")];
  return has("commas") ? line.split(",") : has("joined") ? [...line] : line.split(" ");
}

function digitsIn(has, line, parts) {
  if (has("columns")) return [0, 2, 4, 6].map((column) => line[column] ?? "-").join("");
  if (has("any-number")) return parts.map((part) => part.at(-1)).join("");
  return parts.map((part) => (part.length === 1 ? part : "-")).join("");
}

/** Scripted luck: the answer is chosen only once the first guess is known. */
function luckyAnswer(has, [one, two, three, four]) {
  if (has("first-guess-wins")) return one + two + three + four;
  return has("first-scores-1A2B") ? `${one}${three}${two}9` : undefined;
}

/** A line that differs between games. It is printed at the start, and in the replies that `turn` counts. */
function asideOf(has, answer, turn) {
  if (has("shows-answer") || (has("reminds-of-answer") && turn % 3 === 0)) return `DEBUG answer ${answer}\n`;
  return has("nickname") ? `Player ${answer.replace(/\d/g, (digit) => "klmnopqrst"[digit])}\n` : "";
}

/** After a win, the program shows how it would have guessed. */
function ownGuesses(has, answer) {
  const guesses = has("one-own-guess") ? ["9870"] : ["9870", "0357", "2049", answer];
  return guesses.map((guess) => `I try ${guess}: ${feedback(has, answer, guess)}\n`).join("");
}

/** A question that the check cannot answer. */
function* question(has, turn) {
  const hintAfter = has("hint-after-2") ? 2 : has("hint-after-3") ? 3 : has("hint-after-5") && 5;
  if (turn === hintAfter) {
    yield { print: has("short-prompt") ? "Want a hint? (y/n)\n> " : "Want a hint? (y/n) ", read: true };
    if (has("leaves-at-hint")) yield { print: "Bye\n", exit: 0 };
    for (;;) yield { print: has("insists-silently") ? "" : "Please type y or n. ", read: true };
  }
  if (has("leaves-on-4") && (yield { print: "Go on? ", read: true }).startsWith("4")) yield { exit: 0 };
  // 1234 is only one number, so it waits for a second in silence.
  if (has("wants-two-numbers") && !(yield { print: "How close is my 1234? ", read: true }).includes(" "))
    yield { pause: 1e9 };
}

function* round(has, random) {
  let answer = draw(has, random);
  yield { print: asideOf(has, answer, 0) };
  let chances = Object.entries(CHANCES).find(([habit]) => has(habit))?.[1] ?? 6;
  const history = [];
  let isWon = false;
  while (history.length < chances && (!isWon || has("plays-on"))) {
    if (has("prompt")) yield { print: `Guess ${history.length + 1} (4A0B wins): ` };
    if (has("same-prompt")) yield { print: "Your guess: " };
    const line = yield READ;
    if (has("ponders")) yield { pause: 4500 };
    if (has("slow")) yield { pause: 7000 };
    const parts = partsOf(has, line);
    const digits = digitsIn(has, line, parts);
    const isChecked = !has("trusting") && !has("columns");
    if (
      isChecked &&
      ((parts.length !== 4 && !has("counts-distinct")) || parts.length === 1 || !isValid(has, digits))
    ) {
      yield* refuse(has, digits);
      if (has("wrong-costs")) chances--;
      if (has("confused") && parts.length > 1) yield { read: true, print: "" };
      if (has("confused") && parts.length > 1) yield { print: TRACE, exit: 1 };
      if (has("says-goodbye")) {
        yield READ;
        yield { print: "Goodbye\n", exit: 0 };
      }
      continue;
    }
    if (has("scoring-crashes")) yield { print: TRACE, exit: 1 };
    if (history.length === 0) answer = luckyAnswer(has, digits) ?? answer;
    if (history.length === 2) yield* mishap(has);
    if (history.length === 3 && has("hangs-later")) yield { pause: 1e9 };
    if (history.length === 3 && has("crashes-later")) yield { signal: "SIGSEGV" };
    if (has("crashes-before-win") && digits === answer) yield { print: TRACE, exit: 1 };
    if (has("long-pauses")) yield { print: "Checking...\n", pause: history.length % 2 ? 2000 : 1000 };
    if (has("pauses") && history.length === 0) yield { print: "Checking...\n", pause: 1000 };
    isWon ||= digits === answer;
    history.push(`${has("bare") ? "" : `${line}  `}${feedback(has, answer, digits)}`);
    if ((digits === answer && has("quiet-win")) || (history.length === chances && has("last-unanswered")))
      break;
    yield { print: asideOf(has, answer, history.length) };
    if (has("reprompts")) yield { print: "Your guess: ", pause: 50 };
    const lead = leadOf(has, history.length);
    if (lead) yield { print: lead };
    if (has("header")) yield { print: "*** 1A2B ***\n" };
    if ((has("unclear") && history.length === 3) || (has("misleads-on-zero") && digits[0] === "0"))
      yield { print: "Or was it 3A1B?\n" };
    if (has("late-history")) yield { print: `${history.at(-1)}\n`, pause: history.length > 1 ? 1000 : 0 };
    yield { print: `${has("redraws") ? "\x1b[2J\x1b[1;1H1A2B\n" : ""}${shownOf(has, history).join("\n")}\n` };
    if (has("names-the-goal") && !isWon) yield { print: "Not 4A0B yet.\n" };
    if (has("warns-of-last") && history.length === chances - 1) yield { print: "One more try for 4A0B!\n" };
    if (has("cheers") && history.length === 3) yield { print: "Half way!\n" };
    const goesOn = (!isWon || has("plays-on")) && history.length < chances;
    if (has("enter-each-turn") && (goesOn || has("enter-at-end"))) {
      yield { print: "Press Enter\n", read: true };
      if (has("history-after-enter")) yield { print: `${history.join("\n")}\n` };
      if (has("enter-draws-anew")) answer = draw(has, random);
    }
    if (goesOn) yield* question(has, history.length);
    if (!isWon && (has("asks-each-time") || (has("asks-midway") && history.length === 3))) {
      const reply = yield { print: "Carry on?\n", read: true };
      if (has("asks-each-time") && reply !== "y") yield { print: "Bye\n", exit: 0 };
    }
  }
  const isLost = !isWon || ((has("late-win-loses") || has("late-win-both")) && history.length === chances);
  if (has("late-farewell")) yield { pause: 1000 };
  if (has("thanks")) yield { print: "Thanks for playing 1A2B!\n" };
  if (has("summary")) yield { print: `${history.join("\n")}\n` };
  if (has("regrets") && isLost) yield { print: "You never got 3A1B.\n" };
  if (isLost ? has("loss-crashes") : has("win-crashes")) yield { print: TRACE, exit: 1 };
  if (has("late-win-both") && isWon && history.length === chances) yield { print: "You win!\n" };
  if (has("all-lose") && !isLost) yield { print: "You win!\nYou lose. It was over.\n" };
  else if (!has("mute") && !(isLost && has("silent-loss")))
    yield { print: isLost ? `You lose. It was ${answer}.\n` : "You win!\n" };
  if (has("taunts") && isLost) yield { print: `${TAUNTS[Math.floor(random() * TAUNTS.length)]}\n` };
  if (has("plays-itself") && !isLost) yield { print: ownGuesses(has, answer) };
  if (has("final-score") && isLost) yield { print: "Final score: 0\n" };
  if (has("spins-after-loss") && isLost) yield { pause: 1e9 };
}

// A typo must not test the right program.
const asked = readFileSync(import.meta.filename, "utf8").matchAll(/has\("([\w-]+)"\)/g);
const KNOWN = new Set([
  "",
  "clock-seed",
  ...Object.keys(CHANCES),
  ...Array.from(asked, ([, habit]) => habit),
]);

export function* game(habits, random = Math.random) {
  const unknown = habits.find((habit) => !KNOWN.has(habit));
  if (unknown) throw new Error(`there is no habit ${unknown}`);
  const has = (habit) => habits.includes(habit);
  const title = has("titled") ? "1A2B\n" : "";
  const banner = has("redraws")
    ? "1A2B\n"
    : has("silent")
      ? ""
      : `${title}Guess my number. 1 5 6 7 may get 1A2B.\n`;
  if (has("starts-late")) yield { pause: 1200 };
  if (has("starts-slowly")) yield { pause: 7000 };
  if (has("stops")) yield { print: "no such file\n", exit: has("exits-1") ? 1 : 0 };
  const name = has("asks-name") && (yield { print: "Your name?\n", read: true });
  if (has("asks-age")) yield { print: "Your age?\n", read: true };
  if (has("greets")) yield { print: `Hello ${name}, this is 1A2B\n` };
  if (has("explains")) yield { print: "If the answer is 1234, then the guess 1567 gets 1A0B.\n" };
  if (has("full-screen")) yield { print: "\x1b[?1049h" };
  if (has("menu")) {
    yield { print: "1 to play, 2 to leave\n" };
    if ((yield READ) !== "1") yield { exit: 0 };
  }
  if (has("framed")) yield { print: "*****\n", pause: 500 };
  yield { print: has("framed") ? `${banner}*****\n` : banner };
  if (has("waits-for-enter")) yield READ;
  for (;;) {
    yield* round(has, random);
    if (has("enter-restarts")) yield { print: "Press Enter\n", read: true };
    else if (has("restarts")) yield { print: banner };
    else if (has("asks-again")) for (;;) yield { print: "Play again? (y/n) ", read: true };
    else if (has("asks-once"))
      yield* [
        { print: "Play again? ", read: true },
        { print: "Bye\n", exit: 0 },
      ].values();
    else if (has("crashes-after-end"))
      yield* [
        { print: "Again? ", read: true },
        { print: TRACE, exit: 1 },
      ].values();
    else if (has("waits")) yield { pause: 1e9 };
    else yield { exit: has("exits-1") ? 1 : 0 };
  }
}

/** As on readline's `question`, a line that comes while none is asked for is lost. */
async function run() {
  const keyboard = createInterface({ input: process.stdin, output: process.stdout });
  const steps = game(process.argv.slice(2));
  for (let line; ; ) {
    const { print = "", read, pause, flood, exit } = steps.next(line).value;
    process.stdout.write(print);
    while (flood) process.stdout.write(flood.repeat(100));
    if (exit !== undefined) process.exit(exit);
    if (pause) await delay(pause);
    if (read) line = await new Promise((resolve) => keyboard.once("line", resolve));
  }
}

if (realpathSync(process.argv[1]) === import.meta.filename) await run();
