import { describe, expect, test } from "vitest";
import { plainInput, plainOutput, SAMPLE, SOLVED, WRONG_INPUT } from "../support/oracles.js";
import { hasTerminal, sh, talk } from "../support/shell.js";

const CTRL_C = "\x03";
const CTRL_D = "\x04";
const [LEFT, UP, BACKSPACE] = ["\x1b[D", "\x1b[A", "\x7f"];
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
      ["0 0\n", "press Ctrl-D to leave"],
      ["*.\n", "Field is created\n"],
      ["0 0\n", "Results: \n\nField #1:\n*1\n"],
    ]);
    expect(status).toBe(0);
  });

  test("Ctrl-D inside a field prints the complete ones, and is exit 1", async () => {
    const status = await exchange(atTerminal("kata minesweeper"), [
      ["", "type in 0 0\n"],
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
    ["so does quit", "quit\r", "the answer was 1 2 3 4", 1],
    ["and exit, whatever is pasted after it", " Exit\r1234\r", "You gave up", 1],
    ["Ctrl-C ends it like any program", CTRL_C, "", 130],
  ])("%s", async (_rule, key, heard, expected) => {
    const status = await exchange(atTerminal("kata guess --answer 1234"), [
      ["", "give up.\n"],
      [key, heard],
    ]);
    expect(status).toBe(expected);
  });

  test.each([
    ["minesweeper", "type in 0 0\n", "dimensions, such as"],
    ["guess", "no chance.\n", "hint or ?"],
    ["guess solve", "0 1 2 3\n", "Type undo"],
  ])("in kata %s, help says what can be typed, and is no wrong input", async (words, opening, help) => {
    const kata = atTerminal(`kata ${words}`);
    await exchange(kata, [
      ["", opening],
      ["help\r", help],
      ["quit\r", ""],
    ]);
    expect(kata.raw()).not.toMatch(/Wrong Input|Invalid|expected/);
  });

  test.each(["TERM", "HUP"])("a suspended dialogue is ended by SIG%s", async (signal) => {
    const shell = atTerminal("HISTFILE= bash --norc -i");
    const status = await exchange(shell, [
      ["kata guess\r", "no chance.\n"],
      ["1\r", WRONG_INPUT],
      ["\x1a", "Stopped"],
      [
        `job=$(jobs -p); kill -${signal} %1; while kill -0 $job 2> /dev/null; do sleep 0.05; done; exit 7\r`,
        "",
      ],
    ]);
    expect(status).toBe(7);
  });

  test("the arrow keys move in a line, and bring back an earlier one", async () => {
    const status = await exchange(atTerminal("kata guess --answer 1234"), [
      ["", "no chance.\n"],
      [`157${LEFT}6\r`, "1 5 6 7  1A0B"],
      [`${UP}${BACKSPACE}4\r`, "1 5 6 4  2A0B"],
      ["1234\r", "You win"],
    ]);
    expect(status).toBe(0);
  });

  test("with TERM=dumb the terminal edits the line, and help and quit still work", async () => {
    const status = await exchange(atTerminal("TERM=dumb kata guess --answer 1234"), [
      ["", "no chance.\n"],
      [`1569${BACKSPACE}7\r`, "1 5 6 7  1A0B"],
      ["help\r", "hint or ?"],
      ["quit\r", "You gave up"],
    ]);
    expect(status).toBe(1);
  });

  test("a long paste arrives whole", async () => {
    const fields = Array(3).fill(Array(100).fill("*.".repeat(50)));
    const status = await exchange(atTerminal("kata minesweeper"), [
      ["", "type in 0 0\n"],
      [plainInput(fields).replaceAll("\n", "\r\n"), plainOutput(fields)],
    ]);
    expect(status).toBe(0);
  });

  test.each([
    ["a win", (kata) => kata.send("1234\r"), 0],
    ["Ctrl-C", (kata) => kata.send(CTRL_C), 130],
    ["Ctrl-\\", (kata) => kata.send("\x1c"), 131],
    ["SIGHUP", (_, pid) => process.kill(pid, "SIGHUP"), 129],
    ["SIGTERM", (_, pid) => process.kill(pid, "SIGTERM"), 143],
  ])("the terminal is left as it was found after %s", async (_, end, status) => {
    const script =
      "ulimit -c 0; trap : INT QUIT; stty -g; sh -c 'echo pid $$; exec kata guess --answer 1234'; echo status $?; stty -g";
    const kata = atTerminal("bash run", { run: script });
    const before = await kata.hear(/^[\da-f:]+\n/);
    const pid = Number((await kata.hear(/pid \d+\n/)).slice(4));
    await kata.hear("no chance.\n");
    end(kata, pid);
    expect(await kata.hear(/status \d+\n.*\n/)).toBe(`status ${status}\n${before}`);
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

test("from a pipe, quit is only a wrong input", () => {
  expect(sh("kata guess -i", { input: "quit\n" }).stdout).toContain(WRONG_INPUT);
});
