import { expect, test } from "vitest";
import { kata } from "../support/command.js";
import { sh } from "../support/shell.js";

test("from outside, a program is played at a terminal, and its crash is shown", () => {
  // It exits with no reply, so no spell of quiet decides what is heard.
  const script = "test -t 0 && echo Guess; read guess; exit 3";
  const { status, stdout } = sh(`kata guess check --timeout 99 sh -c '${script}'`);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^Runtime error[\s\S]*Guess\n {2}> \d{4}\n {2}\(no reply\)\nIt exited with status 3/,
  );
});

test("the command to repeat keeps the options, an empty line among them", async () => {
  const first = await kata("guess check --seed 1 --timeout 99 --opening '' --opening=-1 --skip win true");
  const again = "guess check --seed 1 --timeout 99 --opening= --opening=-1 --skip win -- true";
  expect(first).toMatchObject({ status: 1, stdout: expect.stringContaining(`Repeat with: kata ${again}\n`) });
  expect(await kata(again)).toEqual(first);
});

test("to skip every rule is bad usage", async () => {
  const rules = "feedback win chances last-chance wrong-input history random-answer".split(" ");
  const skipping = (names) => kata(`guess check --skip ${names.join(" --skip ")} true`);
  expect(await skipping(rules)).toMatchObject({ status: 2, stderr: expect.stringContaining("--skip") });
  expect((await skipping(rules.slice(1))).status).toBe(1);
});
