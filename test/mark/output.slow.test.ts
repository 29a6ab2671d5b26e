// Everyone gets a row, and nothing that is there is lost.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classOf, MARK, mark, markHere, QUICK, RIGHT } from "../support/marking.js";
import { hasFifos, sh } from "../support/shell.js";

test("every folder and file gets a row, whatever its name, and a spreadsheet keeps the name as it is", () => {
  const kept = ["1234567", "3rd", "空 的"];
  const guarded = ["007", "1234567890123456", "1e5", "3-4", "=1+1", "@x"];
  const others = [".git/x", "__MACOSX/x", "guess-marks-2/x", "Thumbs.db", "desktop.ini"];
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
  async () => {
    const cwd = classOf({ "zoe.mjs": RIGHT });
    sh("cd class; mkfifo fifo; ln -s nowhere link; mkdir $'M\\xe4' $'M\\xfc'", { cwd });
    const { rows } = await markHere(cwd);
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

test.runIf(process.platform === "linux")(
  "a name of 255 bytes, or one that differs only in its encoding, has a row and a report",
  async () => {
    const long = "m".repeat(254);
    const cwd = classOf({ [`${long}1`]: "", [`${long}2`]: "", "é/mine.mjs": RIGHT, "x\u202ey": "" });
    sh("mkdir class/$'\\xe9'", { cwd });
    const { verdicts, stderr } = await markHere(cwd);
    expect(Object.keys(verdicts)).toEqual([`${long}1`, `${long}2`, "x\u202ey", "é", "é (not UTF-8)"]);
    expect([verdicts.é, verdicts["é (not UTF-8)"]]).toEqual(["accepted", "not-checked"]);
    expect(readdirSync(join(cwd, "minesweeper-marks")).filter((name) => name.endsWith(".txt"))).toHaveLength(
      5,
    );
    expect(stderr).toContain('"x\\u{202e}y"');
  },
);

test("the class is marked to its end, though nobody reads the lines on stderr", () => {
  const cwd = classOf({ "ann.mjs": RIGHT, "bob.mjs": RIGHT, "cy.mjs": RIGHT });
  const { status, rows } = mark(cwd, { options: `${QUICK} 2>&1 | head -1` });
  expect([status, rows.length]).toEqual([0, 3]);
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
