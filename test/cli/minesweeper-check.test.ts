// What the command adds to the check: its options. Its runs are in minesweeper-check.slow.test.ts.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { kata } from "../support/command.js";
import { enterFolderWith, folderWith, ROOT, sh } from "../support/shell.js";

test("from outside, the wrong example is explained, with or without the dashes", () => {
  const { status, stdout } = sh(
    "kata minesweeper check --timeout 99 --max-size 2 node fixtures/solutions/mine-wrong.mjs",
    { cwd: ROOT },
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Wrong answer[\s\S]*Diagonal neighbours[\s\S]* -- node fixtures/);
});

test("all that follows the first operand is the solution's", async () => {
  const { stdout } = await kata("minesweeper check --json --timeout 99 echo --help -- --json");
  expect(JSON.parse(stdout).actual).toBe("--help -- --json\n");
});

test("a --save that fails costs no report", async () => {
  expect(await kata("minesweeper check --timeout 99 --max-size 1 --save no/such -- false")).toEqual({
    status: 2,
    stdout: expect.stringMatching(/^Runtime error/),
    stderr: "kata: cannot write no/such: no such file or directory\n",
  });
});

test.each(["--input bad", "--input missing", "--input large --max-size 1"])(
  "%s is exit 2, before any run",
  async (options) => {
    enterFolderWith({ bad: "1 2\n*\n0 0\n", large: "1 2\n**\n0 0\n" });
    const { status, stderr } = await kata(`minesweeper check ${options} -- touch ran`);
    expect([status, readdirSync(".")]).toEqual([2, ["bad", "large"]]);
    expect(stderr).toMatch(new RegExp(`^.*${options.split(" ")[1]}.*\n$`));
  },
);

test("a file that is changed in a check that is then interrupted is kept, and the user is told", () => {
  const cwd = folderWith({ "in.txt": "mine" });
  const script = "echo edited > in.txt; kill -TERM $PPID; sleep 999";
  const { stdout, stderr } = sh(
    `kata minesweeper check --timeout 99 --reads in.txt sh -c '${script}'; echo $?`,
    { cwd },
  );
  expect(stdout).toBe("143\n");
  expect(stderr).toContain("your earlier file is in.txt.kata-backup");
  expect(["in.txt", "in.txt.kata-backup"].map((name) => readFileSync(`${cwd}/${name}`, "utf8"))).toEqual([
    "edited\n",
    "mine",
  ]);
});
