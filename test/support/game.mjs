// A Guess Number game with the habits that its arguments name. With none, it is right.
// `game` does no I/O, so tests can also play it with no process: it yields what it wants done, and gets lines back.
import { realpathSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";

const READ = { read: true };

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
  if (has("swapped")) [a, b] = [b, a];
  return has("labels") ? `A: ${a} B: ${b}` : has("full-width") ? `${a}Ａ ${b}Ｂ` : `${a}A${b}B`;
}

function isValid(has, digits) {
  if (has("refuses-zero") && digits.includes("0")) return false;
  if (has("reads-a-number") && digits[0] === "0") return false;
  return /^\d{4}$/.test(digits) && (has("scores-repeats") || new Set(digits).size === 4);
}

function* refuse(has, digits) {
  if (has("letters-crash") && /[a-z]/.test(digits)) yield { print: "NumberFormatException\n", exit: 1 };
  if (has("letters-flood") && /[a-z]/.test(digits)) yield { flood: "Again!\n" };
  if (!(has("waits-for-more") && digits.length < 4)) yield { print: "Wrong Input, Input again\n" };
}

function* mishap(has) {
  if (has("crashes")) yield { print: "IndexError\n", exit: 1 };
  if (has("dies")) yield { print: "boom\n", exit: 3 };
  if (has("hangs")) yield { pause: 1e9 };
  if (has("floods")) yield { flood: "\xff\x1b[2J\x07" };
}

function shownOf(has, history) {
  if (has("no-history")) return history.slice(-1);
  if (has("last-three")) return history.slice(-3);
  if (has("table"))
    return [...history.slice(0, -1).map((line) => line.replace(/[AB]/g, " | ")), history.at(-1)];
  if (has("result-first")) return [history.at(-1), "So far:", ...history];
  return has("newest-first") ? history.toReversed() : history;
}

function* round(has, answer) {
  let chances = has("five") ? 5 : has("eight") ? 8 : has("unlimited") ? 999 : 6;
  const history = [];
  let isWon = false;
  while (history.length < chances && (!isWon || has("plays-on"))) {
    if (has("prompt")) yield { print: `Guess ${history.length + 1} (4A0B wins): ` };
    const line = yield READ;
    const parts = has("commas") ? line.split(",") : has("joined") ? [...line] : line.split(" ");
    const digits = parts.join("");
    if (parts.length !== 4 || !isValid(has, digits)) {
      yield* refuse(has, digits);
      if (has("wrong-costs")) chances--;
      if (has("says-goodbye")) {
        yield READ;
        yield { print: "Goodbye\n", exit: 0 };
      }
      continue;
    }
    if (history.length === 2) yield* mishap(has);
    if (has("pauses") && history.length === 0) yield { print: "Checking...\n", pause: 1000 };
    isWon ||= digits === answer;
    history.push(`${line}  ${feedback(has, answer, digits)}`);
    if ((digits === answer && has("quiet-win")) || (history.length === chances && has("last-unanswered")))
      break;
    yield { print: `${has("redraws") ? "\x1b[2J\x1b[1;1H1A2B\n" : ""}${shownOf(has, history).join("\n")}\n` };
  }
  const isLost = !isWon || (has("late-win-loses") && history.length === chances);
  if (has("summary")) yield { print: `${history.join("\n")}\n` };
  if (has("regrets") && isLost) yield { print: "You never got 3A1B.\n" };
  if (!has("mute")) yield { print: isLost ? `You lose. It was ${answer}.\n` : "You win!\n" };
}

export function* game(habits, random = Math.random) {
  const has = (habit) => habits.includes(habit);
  const banner = has("redraws") ? "1A2B\n" : has("silent") ? "" : "Guess my number. 1 5 6 7 may get 1A2B.\n";
  if (has("starts-late")) yield { pause: 1200 };
  if (has("menu")) {
    yield { print: "1 to play, 2 to leave\n" };
    if ((yield READ) !== "1") yield { exit: 0 };
  }
  yield { print: banner };
  for (;;) {
    yield* round(has, draw(has, random));
    if (has("restarts")) yield { print: banner };
    else if (has("asks-again")) for (;;) yield { print: "Play again? (y/n) ", read: true };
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
