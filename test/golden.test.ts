// Each folder in fixtures/*/ is a case. `npm run golden` passes its arguments in GOLDEN.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { actual, casesIn, expected, inputsOf, rewrite } from "./support/golden.js";
import { folderWith, ROOT } from "./support/shell.js";

const FIXTURES = join(ROOT, "fixtures");
const words = process.env.GOLDEN?.match(/\S+/g) ?? [];
const names = words.filter((word) => word !== "--update").map((word) => word.replace(/^fixtures\/|\/$/g, ""));
const unknown = names.find((name) => !casesIn(FIXTURES).includes(name));
if (unknown) throw new Error(`there is no case ${unknown}; a name looks like minesweeper/sample`);

describe.each(names.length > 0 ? names : casesIn(FIXTURES))("%s", (name) => {
  const folder = join(FIXTURES, name);
  test.each(inputsOf(folder))("%s gives the expected files", (input) => {
    if (words.includes("--update") && input === "input.txt") rewrite(folder);
    expect(actual(folder, input)).toEqual(expected(folder));
  });
});

describe.runIf(words.length === 0)("a case", () => {
  test.each([
    ["command", { stdout: "" }],
    ["stdout", { command: "true" }],
    ["input.txt", { command: "cat < input.txt", stdout: "" }],
  ])("that lacks its %s says so", (file, files) => {
    const folder = folderWith(files);
    expect(() => [actual(folder), expected(folder)]).toThrow(`${file} is missing`);
  });

  test("is rewritten with no files for an empty stderr or a status of 0", () => {
    const folder = folderWith({ command: "echo new", stdout: "old\n", stderr: "old\n", status: "1\n" });
    rewrite(folder);
    expect(readdirSync(folder)).toEqual(["command", "stdout"]);
    expect(expected(folder)).toEqual({ stdout: "new\n", stderr: "", status: 0 });
  });
});
