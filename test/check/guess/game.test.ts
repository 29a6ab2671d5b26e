// The arrows of the state machine.
import { expect, test } from "vitest";
import { readGame } from "../../../src/check/guess/read/game.js";
import { addEntry } from "../../../src/check/guess/read/transcript.js";

const GUESSES = ["1234", "5678", "5678", "1256", "2341"];
const exit = (status) => ({ by: "exit", status, signal: null });
const SIGNAL = { by: "exit", status: null, signal: "SIGSEGV" };
const TRACE = "Traceback (most recent call last):";

/** Each reply is its text, or a list of its text, its ending and the lines that were never read. */
function gameOf(replies, plan = {}) {
  const transcript = {
    plan: { aim: "lose", chances: 6, mostTurns: 13, ...plan },
    titles: [],
    entries: [{ role: "opening", typed: null, reply: "Welcome" }],
  };
  for (const [index, each] of replies.entries()) {
    const [reply, ending, unread] = Array.isArray(each) ? each : [each];
    addEntry(transcript, {
      role: "guess",
      guess: GUESSES[index],
      typed: GUESSES[index],
      reply,
      ending,
      unread,
    });
  }
  return readGame(transcript, []);
}

test.each([
  [["0A2B"], "open", 1],
  [["0A2B", "What?"], "undecided", 1],
  [["0A2B", "What?", "What?"], "undecided", 1],
  [["0A2B", "What?", "0A1B"], "open", 2],
  [["0A2B", "What?", "What?", "What?"], "unknown", 1],
  [["0A2B", "What?", "What?", "What?", "0A2B"], "unknown", 1],
  [["0A2B", "0A2B\nnothing", "0A2B\nnothing\n0A1B"], "open", 2],
  [["0A2B", "0A1B", "Welcome"], "lost", 2],
  [["0A2B", "0A1B", ["Bye", exit(0)]], "lost", 2],
  [["0A0B", ["Well done", exit(0)]], "unknown", 1],
  [["0A2B", ["IndexError", exit(1)]], "failed", 1],
  [["0A2B", "0A1B", "0A1B Well done", ["", SIGNAL]], "failed", 3],
  [["0A2B", "0A1B", "0A1B\nPlay again?", ["", SIGNAL]], "lost", 3],
  [[["4A0B\nIndexError", exit(1)]], "won", 1],
])("after the replies %j a game is %s, with %i turns", (replies, kind, turnCount) => {
  expect(gameOf(replies)).toMatchObject({ outcome: { kind }, turnCount });
});

test.each([
  [
    "its farewell comes late",
    ["0A2B", "0A1B", ["You lose", exit(0), ["5678"]]],
    ["0A2B", ["0A1B\nYou lose", exit(0)]],
  ],
  ["two lines are typed", ["0A2B", "0A1B", "", ["", exit(3), ["5678", "1256"]]], ["0A2B", ["0A1B", exit(3)]]],
  ["it has printed a stack trace", ["0A2B", TRACE, ["", exit(1)]], ["0A2B", [TRACE, exit(1)]]],
])("a program that exits slowly is read like one that exits at once, where %s", (_, slowly, atOnce) => {
  expect(gameOf(slowly).entries).toEqual(gameOf(atOnce).entries);
});

test.each([[["Bye", exit(1)]], [""]])("a line after a stack trace is a guess if its reply is %j", (reply) => {
  expect(gameOf([TRACE, reply]).moves).toHaveLength(2);
});

test("a line that a program has read in part is still a guess", () => {
  expect(gameOf(["0A2B", ["", SIGNAL, ["678"]]]).moves).toHaveLength(2);
});

test.each([
  ['Guess: Traceback (most recent call last):\n  File "game.py"', 1, true],
  ["java.lang.Error\n\tat Main.main(Main.java:3)", 1, true],
  ["TypeError: no\n    at file:///game.mjs:3:1", 1, true],
  ["thread 'main' panicked at main.rs", 101, true],
  ["game.c:3:4: runtime error: index 6 out of bounds", 1, true],
  [TRACE, 0, false],
  ["Error: thanks for playing", 1, false],
  // What Windows gives for a bad address, as a number with no sign and with one.
  ["", 0xc0000005, true],
  ["", -1073741819, true],
])("a win followed by %j and the status %i is a crash: %s", (text, status, isCrash) => {
  const { kind, crash } = gameOf([[`4A0B\n${text}`, exit(status)]]).outcome;
  expect([kind, crash !== undefined]).toEqual(["won", isCrash]);
});
