// Everyone gets a row, and nothing that is there is lost.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classOf, MARK, mark, QUICK, RIGHT } from "../support/marking.js";
import { hasFifos, sh } from "../support/shell.js";

test("every folder and file gets a row, whatever its name, and a spreadsheet keeps the name as it is", () => {
  const kept = ["1234567", "3rd", "空 的"];
  const guarded = ["007", "1234567890123456", "1e5", "3-4", "=1+1", "@x"];
  const others = [".git/x", "__MACOSX/x", "guess-marks-2/x"];
  const cwd = classOf({
    ...Object.fromEntries([...kept, ...guarded, ...others].map((name) => [name, ""])),
    'a, "b" $(touch ran)/-mine.mjs': RIGHT,
    "loose.mjs": RIGHT,
  });
  mkdirSync(join(cwd, "class/empty"));
  writeFileSync(join(cwd, "own.txt"), "1 1\n*\n0 0\n");
  const { status, verdicts, rows } = mark(cwd, { options: `${QUICK} --input=own.txt` });
  const withoutSource = [...kept, ...guarded.map((name) => `'${name}`), "empty"];
  expect(verdicts).toEqual({
    ...Object.fromEntries(withoutSource.map((name) => [name, "not-checked"])),
    'a, "b" $(touch ran)': "accepted",
    "loose.mjs": "accepted",
  });
  expect([status, rows.map(({ program }) => program).filter(Boolean)]).toEqual([
    2,
    ["'-mine.mjs", "loose.mjs"],
  ]);
});

test("the last line says how many students are not checked", () => {
  const lastLine = (files) => mark(classOf(files)).stderr.trimEnd().split("\n").at(-1);
  expect(lastLine({ "ann.mjs": RIGHT })).toBe("0 of 1 are not-checked.");
  expect(lastLine({ "ann.mjs": RIGHT, "bob.pdf": "" })).toBe("1 of 2 is not-checked.");
});

test.runIf(process.platform === "linux")(
  "an entry of the class that cannot be read still gets its row",
  () => {
    const cwd = classOf({ "zoe.mjs": RIGHT });
    sh("cd class; mkfifo fifo; ln -s nowhere link; mkdir $'M\\xe4' $'M\\xfc'", { cwd });
    const { rows } = mark(cwd);
    const unread = rows.filter(({ note }) => note.includes("cannot be read")).map(({ student }) => student);
    expect([unread, rows.at(-1).verdict]).toEqual([["Mä", "Mü", "fifo", "link"], "accepted"]);
  },
);

test("an earlier folder of marks is renamed, whole", () => {
  const cwd = classOf({ "ann/notes.txt": "" });
  for (const number of [1, 2]) {
    sh(`mkdir -p minesweeper-marks; echo ${number} > minesweeper-marks/grades`, { cwd });
    expect(mark(cwd).stderr).toContain(`is now minesweeper-marks-${number}`);
  }
  expect(sh("grep . */grades", { cwd }).stdout).toBe(
    "minesweeper-marks-1/grades:1\nminesweeper-marks-2/grades:2\n",
  );
});

test.each([
  ["chess class", "{}", "minesweeper or guess"],
  ["minesweeper nowhere", "{}", "folder nowhere"],
  ["minesweeper class --dialog", "{}", "--dialog"],
  ["minesweeper class --input missing.txt", "{}", "missing.txt"],
  ["minesweeper class true", "{}", "one folder CLASS"],
  ["guess class", '{ "ann": { "options": ["--help"] } }', "--help"],
  ["minesweeper class", "{", "marking.json"],
  ["minesweeper class", "[]", "expected an object"],
  ["minesweeper class", '{ "anne": {} }', '"anne"'],
  ["minesweeper class", '{ "ann": "mine.mjs" }', "expected an object"],
  ["minesweeper class", '{ "ann": { "programme": "mine.mjs" } }', "programme"],
  ["minesweeper class", '{ "ann": { "program": "main.mjs" } }', "mine.mjs"],
  ["minesweeper class", '{ "bob.rb": { "program": "bob.rb" } }', 'expected "command"'],
  ["minesweeper class", '{ "ann": { "command": "node mine.mjs" } }', "list of strings"],
  ["minesweeper class", '{ "ann": { "command": ["x"], "program": "mine.mjs" } }', "found both"],
  ["minesweeper class", '{ "ann": { "options": "--dialogue" } }', "list of strings"],
  ["minesweeper class", '{ "ann": { "options": ["--opening", "1"] } }', "--opening"],
])("`%s`, with the settlements %s, is bad usage, and nothing is written", (words, settlements, named) => {
  const cwd = classOf({ "ann/mine.mjs": RIGHT, "bob.rb": "", "marking.json": settlements });
  expect(sh(`${MARK} ${words}`, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(named),
  });
  expect(readdirSync(cwd)).toEqual(["class"]);
});

test.runIf(hasFifos).each(Object.entries({ INT: 130, TERM: 143 }))(
  "SIG%s leaves the marks made so far, and no copy",
  (signal, status) => {
    const hangs = 'require("node:fs").writeFileSync(process.env.BEGAN, "x"); setInterval(() => {}, 999);';
    const cwd = classOf({ "ann/mine.mjs": RIGHT, "bob/mine.cjs": hangs });
    const { stdout } = sh(
      `mkfifo began; mkdir temporary; set -m
      BEGAN=$PWD/began TMPDIR=$PWD/temporary ${MARK} minesweeper class ${QUICK} & mark=$!
      cat began > /dev/null; kill -${signal} $mark; wait $mark; echo $?; ls -A temporary`,
      { cwd },
    );
    expect(stdout).toBe(`${status}\n`);
    expect(readFileSync(join(cwd, "minesweeper-marks/marks.csv"), "utf8")).toMatch(
      /\n"ann","accepted".*\r\n$/,
    );
  },
);
