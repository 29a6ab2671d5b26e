// The arrows of the state machine.
import { expect, test } from "vitest";
import { readGame } from "../../../src/check/guess/read/game.js";

const GUESSES = ["1234", "5678", "5678", "1256", "2341"];
const exit = (status) => ({ by: "exit", status, signal: null });
const SIGNAL = { by: "exit", status: null, signal: "SIGSEGV" };

function gameOf(replies) {
  const guesses = replies.map((each, index) => {
    const [reply, ending] = [each].flat();
    return { guess: GUESSES[index], typed: GUESSES[index], reply, ending };
  });
  const transcript = {
    plan: { aim: "lose", chances: 6 },
    titles: [],
    opening: [{ typed: null, reply: "Welcome" }],
    guesses,
  };
  return readGame(transcript, transcript);
}

test.each([
  [["0A2B"], "playing", 1],
  [["0A2B", "What?"], "doubtful", 1],
  [["0A2B", "What?", "What?"], "doubtful", 1],
  [["0A2B", "What?", "0A1B"], "playing", 2],
  [["0A2B", "What?", "What?", "What?"], "over", 1],
  [["0A2B", "What?", "What?", "What?", "0A2B"], "over", 1],
  [["0A2B", "0A2B\nnothing", "0A2B\nnothing\n0A1B"], "playing", 2],
  [["0A2B", "Welcome"], "over", 1],
  [["0A2B", ["Bye", exit(0)]], "over", 1],
  [["0A2B", ["IndexError", exit(1)]], "failed", 1],
  [["0A2B", "0A1B", "0A1B Well done", ["", SIGNAL]], "failed", 3],
  [["0A2B", "0A1B", "0A1B\nPlay again?", ["", SIGNAL]], "over", 3],
  [[["4A0B\nIndexError", exit(1)]], "won", 1],
])("after the replies %j a game is %s, with %i answered", (replies, state, answered) => {
  expect(gameOf(replies)).toMatchObject({ state, answered });
});

test.each([
  ['Guess: Traceback (most recent call last):\n  File "game.py"', 1, true],
  ["java.lang.Error\n\tat Main.main(Main.java:3)", 1, true],
  ["TypeError: no\n    at file:///game.mjs:3:1", 1, true],
  ["thread 'main' panicked at main.rs", 101, true],
  ["game.c:3:4: runtime error: index 6 out of bounds", 1, true],
  ["Traceback (most recent call last):", 0, false],
  ["Error: thanks for playing", 1, false],
])("a win followed by %j and the status %i is a crash: %s", (text, status, isCrash) => {
  const { state, crash } = gameOf([[`4A0B\n${text}`, exit(status)]]);
  expect([state, crash !== undefined]).toEqual(["won", isCrash]);
});
