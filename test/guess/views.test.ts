import { expect, test } from "vitest";
import { describeOutcome, guessBatch } from "../../src/guess/batch.js";
import { guessDialogue } from "../../src/guess/dialogue.js";
import { guessNumber } from "../../src/guess/machine.js";
import { Page } from "../../src/text/page.js";
import { converse, drive, tag, textOf } from "../support/drive.js";
import { WRONG_INPUT } from "../support/oracles.js";

const play = (text) => drive(guessNumber({ answer: "1234" }), [text]);

function print(text, page = new Page()) {
  for (const event of play(text)) guessBatch.print(event, page);
  return textOf(page);
}

test("batch writes one line for each line of the game that is not empty", () => {
  expect(print("1567\n\n1 2\n1234\n5678\n")).toBe(`1A0B\n${WRONG_INPUT}4A0B\n`);
});

test("colour stresses the digits that were found", () => {
  expect(print("1567\n2478\n", new Page(tag))).toBe("<green>1A</><dim>0B</>\n<dim>0A</><yellow>2B</>\n");
});

test("JSON shows each guess and the end", () => {
  expect(play("1234\n").map(guessBatch.toJson)).toEqual([
    { type: "guess", line: 1, turn: 1, guess: "1234", a: 4, b: 0 },
    { type: "end", outcome: "won", answer: "1234", turns: 1 },
  ]);
});

test.each([
  ["1234\n", false, "won in 1 guess"],
  ["1234\n", true, "won in 1 guess; the answer was random"],
  ["5678\n".repeat(6), true, "lost after 6 guesses; the random answer was 1 2 3 4"],
  ["5678\n", false, "unfinished, with 5 chances left; the answer was 1 2 3 4"],
])("the outcome gives the answer unless won, and says if it was random (%#)", (text, isRandom, expected) => {
  expect(describeOutcome(play(text).at(-1), isRandom)).toBe(expected);
});

test("the dialogue shows all guesses so far, oldest first, and the chances left", () => {
  const { stdout, told } = converse(guessDialogue, play("1567\n1 2\n2478\n"));
  expect(stdout).toContain(
    `5 chances left.\n${WRONG_INPUT}\n1 5 6 7  1A0B\n2 4 7 8  0A2B\n4 chances left.\n`,
  );
  expect(told).toEqual(['expected four different digits, found 2 digits in "1 2"']);
});

test("the dialogue opens with the kata's line, and says how to type and how to give up", () => {
  expect(converse(guessDialogue, []).stdout).toMatch(
    /^Guess Number Game, You have 6 chances to guess!\n.*1 2 3 4.*give up\.\n$/,
  );
});

test.each([
  ["1234\n", /0B<\/>\n<green>You win.*1 2 3 4\.\n$/, []],
  ["5678\n".repeat(6), /0B<\/>\n<red>You lose.*1 2 3 4\.\n$/, ["error"]],
  ["", /You gave up.*1 2 3 4\.\n$/, ["error"]],
])(
  "every ending of the dialogue gives the answer, and only a win is a success (%#)",
  (text, said, raised) => {
    expect(converse(guessDialogue, play(text), tag)).toMatchObject({
      stdout: expect.stringMatching(said),
      raised,
    });
  },
);

test("binary data ends the dialogue as a failure, and is no wrong input", () => {
  expect(converse(guessDialogue, play("\0"))).toEqual({
    stdout: expect.not.stringContaining(WRONG_INPUT),
    raised: ["fatal"],
    told: [expect.stringMatching(/NUL/)],
  });
});
