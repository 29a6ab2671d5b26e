import { expect, test } from "vitest";
import { edgeCases } from "../../src/minesweeper/generate.js";
import { sh } from "../support/shell.js";

test("all that generate writes passes --strict", () => {
  const { status, stdout } = sh(
    "kata minesweeper generate --edge-cases --fields 30 | kata minesweeper --strict",
  );
  expect(status).toBe(0);
  expect(stdout.match(/Field/g)).toHaveLength(edgeCases().length + 30);
});

test("the seed that was drawn is told, and draws the same fields again", () => {
  const { stdout, stderr } = sh("kata minesweeper generate");
  expect(sh(`kata minesweeper generate ${/--seed \d+/.exec(stderr)}`)).toEqual({
    status: 0,
    stdout,
    stderr: "",
  });
});

test("generate streams, and stops with its reader", () => {
  const command =
    "kata minesweeper generate --fields 1000000000 --rows 10000 --columns 10000 --seed 1 | head -1";
  expect(sh(command)).toEqual({ status: 0, stdout: "10000 10000\n", stderr: "" });
});
