// The arrows of the state machine.
import { expect, test } from "vitest";
import { readGame } from "../../../src/check/guess/read/game.js";

const GUESSES = ["1234", "5678", "5678", "1256", "2341"];
const exit = (status) => ({ by: "exit", status, signal: null });

function gameOf(replies) {
  const guesses = replies.map((each, index) => {
    const [reply, ending] = [each].flat();
    return { guess: GUESSES[index], typed: GUESSES[index], reply, ending };
  });
  const transcript = {
    plan: { aim: "lose", chances: 6 },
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
  [["0A2B", "Welcome"], "over", 1],
  [["0A2B", ["Bye", exit(0)]], "over", 1],
  [["0A2B", ["IndexError", exit(1)]], "failed", 1],
  [[["4A0B\nIndexError", exit(1)]], "won", 1],
])("after the replies %j a game is %s, with %i answered", (replies, state, answered) => {
  expect(gameOf(replies)).toMatchObject({ state, answered });
});
