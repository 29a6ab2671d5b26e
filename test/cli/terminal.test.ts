import { describe, expect, test } from "vitest";
import { SAMPLE, SOLVED, WRONG_INPUT } from "../support/oracles.js";
import { hasTerminal, sh, talk } from "../support/shell.js";

const CTRL_C = "\x03";
const CTRL_D = "\x04";
const atTerminal = (command, files = {}) => talk(command, { terminal: true, files });

async function exchange(kata, steps) {
  for (const [typed, heard] of steps) {
    kata.send(typed);
    await kata.hear(heard);
  }
  return kata.ended;
}

describe.runIf(hasTerminal)("at a terminal", () => {
  test("Minesweeper asks prompt by prompt, and gives the results after 0 0", async () => {
    const status = await exchange(atTerminal("kata minesweeper"), [
      ["", "type in 0 0\n"],
      ["3 1000\n", "Dimension out of range."],
      ["1 2\n", "same with column)\n"],
      ["*\n", "Please re-enter your row.\nexpected 2 cells in row 1 of 1"],
      ["*.\n", "Field is created\n"],
      ["0 0\n", "Results: \n\nField #1:\n*1\n"],
    ]);
    expect(status).toBe(0);
  });

  test("Ctrl-D inside a field prints the complete ones, and is exit 1", async () => {
    const status = await exchange(atTerminal("kata minesweeper"), [
      ["1 2\n*.\n2 2\n", /Field is created[\s\S]*same with column/],
      [CTRL_D, "Field #1:\n*1\n"],
    ]);
    expect(status).toBe(1);
  });

  test("Guess Number shows the history after each guess", async () => {
    const status = await exchange(atTerminal("kata guess --answer 1234"), [
      ["", "Guess Number Game, You have 6 chances to guess!\n"],
      ["1567\n", "1 5 6 7  1A0B\n5 chances left"],
      ["1 1 2 3\n", WRONG_INPUT],
      ["1 2 3 4\n", "1 5 6 7  1A0B\n1 2 3 4  4A0B\nYou win"],
    ]);
    expect(status).toBe(0);
  });

  test("the solver explains what to type, and says how many answers are left", async () => {
    const status = await exchange(atTerminal("kata guess solve"), [
      ["", /Type the feedback[\s\S]*5040 answers.*\n0 1 2 3\n/],
      ["3a1b\n", /some answer fits[\s\S]*0 1 2 3\n/],
      ["4a0b\n", "Found in 1 guess"],
    ]);
    expect(status).toBe(0);
  });

  test.each([
    ["Ctrl-D gives the answer", CTRL_D, "the answer was 1 2 3 4", 1],
    ["Ctrl-C ends it like any program", CTRL_C, "", 130],
  ])("%s", async (_rule, key, heard, expected) => {
    const status = await exchange(atTerminal("kata guess --answer 1234"), [
      ["", "give up.\n"],
      [key, heard],
    ]);
    expect(status).toBe(expected);
  });

  test.each(["--no-interactive", "/dev/tty"])("batch says that it reads the terminal (%s)", async (words) => {
    const status = await exchange(atTerminal(`kata minesweeper ${words}`), [
      ["", /^kata: reading from the terminal.*\n/],
      ["1 1\n*\n0 0\n", "Field #1:\n*\n"],
    ]);
    expect(status).toBe(0);
  });

  test.each([
    ["", true],
    ["NO_COLOR=", true],
    ["NO_COLOR=1", false],
    ["TERM=dumb", false],
  ])("with `%s`, colour is %s", async (setting, isColoured) => {
    const kata = atTerminal(`${setting} kata minesweeper fields`, { fields: SAMPLE });
    await kata.hear(SOLVED);
    expect(kata.raw().includes("\x1b[")).toBe(isColoured);
  });
});

test("colour never reaches a pipe", () => {
  expect(sh("FORCE_COLOR=1 kata minesweeper", { input: SAMPLE }).stdout).toBe(SOLVED);
});
