// What the command adds to the check: its options. Its runs are in minesweeper-check.slow.test.ts.
import { chmodSync, linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { kata } from "../support/command.js";
import { enterFolderWith, folderWith, ROOT, sh } from "../support/shell.js";

test("from outside, the wrong example is explained, with or without the dashes", () => {
  const { status, stdout } = sh(
    "kata minesweeper check --timeout 99 --max-size 2 node fixtures/solutions/mine-wrong.mjs",
    { cwd: ROOT },
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Wrong answer[\s\S]*diagonal\s+neighbours[\s\S]* -- node fixtures/);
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

test.each(["--input bad", "--input missing", "--input large --max-size 1", "--input two"])(
  "%s is exit 2, before any run",
  async (options) => {
    enterFolderWith({ bad: "1 2\n*\n0 0\n", large: "1 2\n**\n0 0\n", two: "1 1\n*\n0 0\n1 1\n.\n0 0\n" });
    const { status, stderr } = await kata(`minesweeper check ${options} -- touch ran`);
    expect([status, readdirSync(".")]).toEqual([2, ["bad", "large", "two"]]);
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

test.each([
  "--save ./mine --input mine true",
  "--save link --reads mine true",
  "--save hard --writes mine true",
  "--save new --writes ./new true",
  "--save link cat mine",
  "--save mine sh -c 'cat <link'",
])("%s is a usage error, since a file of the user's would be overwritten", async (words) => {
  enterFolderWith({ mine: "1 1\n*\n0 0\n" });
  symlinkSync("mine", "link");
  linkSync("mine", "hard");
  const { status, stderr } = await kata(`minesweeper check ${words}`);
  expect([status, readFileSync("mine", "utf8")]).toEqual([2, "1 1\n*\n0 0\n"]);
  expect(stderr).toContain("--save would overwrite");
});

test("when kata's own write fails, the user's file is put back and the real cause is given", () => {
  const cwd = folderWith({ "in.txt": "mine", own: `100 100\n${`${".".repeat(100)}\n`.repeat(100)}0 0\n` });
  const solution = "sh -c 'kata minesweeper in.txt'";
  const { status, stderr } = sh(
    `ulimit -f 8; kata minesweeper check --timeout 99 --input own --reads in.txt ${solution}`,
    { cwd },
  );
  expect({ status, stderr }).toEqual({ status: 2, stderr: "kata: cannot use in.txt: file too large\n" });
  expect([readdirSync(cwd), readFileSync(`${cwd}/in.txt`, "utf8")]).toEqual([["in.txt", "own"], "mine"]);
});

test.each([0o644, 0o755])(
  "a second file after --input is a stray word, whatever its mode (%#)",
  async (mode) => {
    enterFolderWith({ "a.txt": "0 0\n", "b.txt": "0 0\n" });
    chmodSync("b.txt", mode);
    const { status, stderr } = await kata("minesweeper check --input ./a.txt ./b.txt -- true");
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringContaining('stray word "./b.txt"'),
    });
  },
);

test.each([
  ["false --runs=1", /^kata: warning: "--runs=1"/],
  ["-- false --runs=1", /^$/],
  ["false --mine", /^$/],
])(
  "an option of the check after the command gets a warning only with no dashes (%s)",
  async (words, said) => {
    expect((await kata(`minesweeper check --timeout 99 --max-size 1 ${words}`)).stderr).toMatch(said);
  },
);

test("the JSON holds the report that the text would be", async () => {
  const words = "--seed 1 --timeout 99 --max-size 1 -- false";
  const { report } = JSON.parse((await kata(`minesweeper check --json ${words}`)).stdout);
  expect(report).toBe((await kata(`minesweeper check ${words}`)).stdout);
  expect(report).toMatch(/^Runtime error[\s\S]*\nSeen:\n- It exited with status 1/);
});
