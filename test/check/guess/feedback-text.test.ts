import { expect, test } from "vitest";
import { newFeedback } from "../../../src/check/guess/read/feedback-list.js";
import { feedbackIn } from "../../../src/check/guess/read/feedback-text.js";

const parse = (text) => (text.match(/\d\d/g) ?? []).map(([a, b]) => ({ a: Number(a), b: Number(b) }));

test.each([
  "1A2B",
  "1a2b",
  "1 A 2 B",
  "1234: 1A, 2B!",
  "A: 1 B: 2",
  "1 2 3 4 a=1,\nb=2",
  "１Ａ２Ｂ",
  "1A\n2B",
  "1 A (Bulls) 2 B",
  "1234 A: 1 B: 2",
  "1234 A (bulls): 1, B (cows): 2",
  "1234/1A2B",
  "1A2B.Try again",
  "1A2B Game over",
])("%j holds feedback", (reply) => {
  expect(feedbackIn(reply, "")).toEqual([{ a: 1, b: 2 }]);
});

test.each([
  ["Like 1A2B.", "Like 1A2B.\n0A1B", "01"],
  ["Guess 1 (4A0B wins):", "0A1B\nGuess 2 (4A0B wins):", "01"],
  ["Guess 1567 gets 1A0B", "Guess 2468 gets 1A0B", "10"],
  ["1A2B", "1A2B", "12"],
])("after the opening %j, the reply %j holds only %s", (opening, reply, expected) => {
  expect(feedbackIn(reply, opening)).toEqual(parse(expected));
});

test.each([
  ["alone", "12", "01 12", false, "12"],
  ["after the earlier ones, in any order", "12 20 01", "01 12", true, "20"],
  ["the same as an earlier one", "01 12 01", "01 12", true, "01"],
  ["shown twice", "20 01 20", "01", true, "20"],
  ["after the last few", "11 12 20", "01 11 12", true, "20"],
  ["in a history that is shown twice", "01 20 01 20", "01", true, "20"],
])("new feedback is found %s", (_, shown, earlier, showsHistory, expected) => {
  expect(newFeedback(parse(shown), parse(earlier), { showsHistory })).toEqual(parse(expected)[0]);
});

test("the history alone is no new feedback, and two different ones are not guessed between", () => {
  expect(newFeedback(parse("01"), parse("01"), { showsHistory: true })).toBe("none");
  expect(newFeedback(parse("01 12"), [], { showsHistory: true })).toBe("unclear");
  expect(newFeedback(parse("12 31"), parse("01 12"), { showsHistory: false })).toBe("unclear");
});

test.each([
  'Traceback (most recent call last):\n  File "my 1A2B game.py"\n    print("1A2B")',
  "java.lang.Error\n    at Game1A2B.main(Unknown Source)",
  "Saved in /home/me/1A2B",
  "see C:\\1A2B\\scores",
  "1A2B/main",
  "play_1a2b.py:3: warning",
  "Welcome to 1A2B!",
  "The 1A2B game",
  "You have 4 attempts and 2 bonus points",
])("%j holds no feedback", (reply) => {
  expect(feedbackIn(reply, "")).toEqual([]);
});

// With work that grows faster than the reply, this would outlast the guard against hanging.
test.each(["1", "1A2B", "a/", " "])("a long run of %j before the feedback is read to its end", (unit) => {
  expect(feedbackIn(`${unit.repeat(500_000)}\n0A1B`, "").at(-1)).toEqual({ a: 0, b: 1 });
});

test.each(["7", "x"])("an example in a very long line of %j is no feedback either", (unit) => {
  const banner = `${unit.repeat(50_000)} 1A2B`;
  expect(feedbackIn(`${banner}\n0A1B`, banner)).toEqual([{ a: 0, b: 1 }]);
});
