// Games for the reader and the rules, written as scripts: "1234 0A1B | 5678 Bye <exit 0>".
import { readGame } from "../../src/check/guess/read/game.js";

export const TRACE = "Traceback (most recent call last):";

// All of these fit the answer 5091.
const MISSES = ["2346", "2347", "3467", "2348", "2368", "2378", "3478"];
/** So many guesses with 0A0B. From four on, only the orders of 0, 1, 5 and 9 are left. */
export const misses = (count, reply = "0A0B") =>
  MISSES.slice(0, count)
    .map((guess) => `${guess} ${reply}`)
    .join(" | ");
/** These leave only 5091. */
export const CLUES = "5019 2A2B | 5901 2A2B | 0591 2A2B";

const ENDINGS = {
  signal: { by: "exit", status: null, signal: "SIGSEGV" },
  hang: { by: "time-limit", ms: 5000 },
  flood: { by: "output-limit" },
};

function exchangeOf(text) {
  const [, typed, reply, end, status] = /^(\S+) ?(.*?) ?(?:<(\w+) ?(\d*)>)?$/s.exec(text);
  return {
    typed,
    reply,
    ending: end === "exit" ? { by: end, status: Number(status), signal: null } : ENDINGS[end],
  };
}

/** `earlier` are the games that were played before it. `refusal` is the exchange on wrong input. */
export function gameOf(
  script,
  { opening = "Welcome", refusal, earlier = [], beganMs = 0, separator = "", ...plan } = {},
) {
  const guesses = script ? script.split(" | ").map(exchangeOf) : [];
  const transcript = {
    plan: { aim: "lose", chances: 6, mostTurns: 13, ...plan },
    separator,
    titles: [],
    beganMs,
    endedMs: beganMs,
    entries: [
      { role: "opening", typed: null, reply: opening },
      ...(refusal ? [{ role: "wrong-input", ...exchangeOf(refusal) }] : []),
      ...guesses.map((exchange) => ({ ...exchange, role: "guess", guess: exchange.typed })),
    ],
  };
  return readGame(transcript, earlier);
}
