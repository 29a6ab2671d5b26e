// Each case of the table in docs/marking.md.
import { expect, test } from "vitest";
import { classOf, fixture, mark, RIGHT, WRONG } from "../support/marking.js";

const GENERATOR = 'console.log("1 1\\n*\\n0 0");';
const markOf = (files, settings?) => {
  const result = mark(classOf(files), settings);
  return { ...result, row: result.rows[0], report: result.reportOf(result.rows[0].student) };
};

test.each([
  ["right", RIGHT, "accepted", "4"],
  ["wrong", WRONG, "wrong-answer", "1"],
  ["no solution", GENERATOR, "wrong-answer", "0"],
])("one start that is %s gets its own result", (_, text, verdict, passed) => {
  const { status, row, report } = markOf({ "ann/test.mjs": text });
  expect([status, row]).toMatchObject([0, { verdict, passed, total: "4", program: "test.mjs", note: "" }]);
  expect(report).toMatch(
    /^Program: test.mjs\nChecked with: kata minesweeper check --seed 1 .* -- node .\/test.mjs\n/,
  );
});

test("of several starts that play alike, the first is marked, and the others are named", () => {
  const { status, row } = markOf({ "ann/a-main.mjs": GENERATOR, "ann/b.mjs": RIGHT, "ann/c.mjs": RIGHT });
  expect([status, row.verdict, row.program]).toEqual([0, "accepted", "b.mjs"]);
  expect(row.note).toMatch(/a-main.mjs \(wrong-answer, 0 of 4\), c.mjs \(accepted/);
});

test("each start gets a fresh copy", () => {
  const spoiler = 'require("node:fs").writeFileSync("b.mjs", "")';
  expect(markOf({ "ann/a.cjs": spoiler, "ann/b.mjs": RIGHT }).row.verdict).toBe("accepted");
});

test.each([
  ["differ", WRONG, RIGHT, /a.mjs: wrong-answer, 1 of 4\n {2}b.mjs: accepted/],
  ["do not play", "", GENERATOR, /a.mjs: wrong-answer, 0 of 4\n {2}b.mjs: wrong-answer/],
])("several starts that %s get no mark, but each one's result and a way to settle it", (_, a, b, results) => {
  const { status, row, report } = markOf({ "ann/a.mjs": a, "ann/b.mjs": b });
  expect([status, row.verdict, row.passed, row.note]).toEqual([
    2,
    "not-checked",
    "",
    expect.stringContaining("starts"),
  ]);
  expect(report).toMatch(results);
  expect(report).toContain("marking.json");
});

test("more than 20 starts are not tried", () => {
  const files = Object.fromEntries(Array.from({ length: 21 }, (_, number) => [`ann/${number}.mjs`, RIGHT]));
  expect(markOf(files).row).toMatchObject({
    verdict: "not-checked",
    note: expect.stringContaining("more than 20"),
  });
});

test("with no start, an archive must be unpacked, and anything else is no source", () => {
  const { verdicts, reportOf } = mark(
    classOf({ "ann/hw.ZIP": "", "bob.tar.gz": "", "cy/hw.pdf": "", "cy/util.c": "// main()" }),
  );
  expect(verdicts).toEqual({ ann: "not-checked", "bob.tar.gz": "not-checked", cy: "no-source" });
  expect(reportOf("ann")).toMatch(/hw.ZIP.*unpacked/);
  expect(reportOf("cy")).toContain("hw.pdf, util.c");
});

test("a library that may be missing is no failure, and one that the student brings is used", () => {
  const needsGrid = `import "grid";\n${RIGHT}`;
  const dependencies = '{ "dependencies": { "grid": "1" } }';
  const { verdicts } = mark(
    classOf({
      "brings/mine.mjs": needsGrid,
      "brings/package.json": dependencies,
      "brings/node_modules/grid/index.js": "",
      "lacks/mine.mjs": needsGrid,
      "lacks/package.json": dependencies,
      "maven/pom.xml": "",
      "names-none/mine.mjs": needsGrid,
      "names-none/package.json": '{ "dependencies": {} }',
    }),
  );
  expect(verdicts).toEqual({
    brings: "accepted",
    lacks: "not-checked",
    maven: "not-checked",
    "names-none": "runtime-error",
  });
});

test.each([
  ["javac", "Main.java", "class Main { public static void main(String[] words) {} }"],
  ["python3", "mine.py", ""],
])("a %s that does not work gives no mark, even beside a start that plays", (tool, name, text) => {
  const files = {
    [`.bin/${tool}`]: "#!/bin/sh\necho no runtime >&2; exit 1",
    [`ann/${name}`]: text,
    "ann/z.mjs": RIGHT,
  };
  const { row, report } = markOf(files, { before: "chmod +x class/.bin/*; PATH=$PWD/class/.bin:$PATH" });
  expect([row.verdict, row.note]).toEqual(["not-checked", expect.stringContaining("does not work")]);
  expect(report).toContain("no runtime");
});

test("marking.json names a program, adds options, or gives a command", () => {
  const settled = {
    built: { command: ["node", "app"] },
    talks: { options: ["--loose-output"] },
    two: { program: "./b.mjs" },
  };
  const { status, rows } = mark(
    classOf({
      "marking.json": `\ufeff${JSON.stringify(settled)}`,
      "built/app": 'import("./lib/mine.mjs")',
      "built/lib/mine.mjs": RIGHT,
      "talks/mine.mjs": `${RIGHT}\nconsole.log("Bye");`,
      "two/a.mjs": RIGHT,
      "two/b.mjs": WRONG,
    }),
  );
  expect([status, ...rows.map(({ verdict, program }) => `${verdict} ${program}`)]).toEqual([
    0,
    "accepted node app",
    "accepted mine.mjs",
    "wrong-answer b.mjs",
  ]);
});

test("a game that could not be played has no mark, unless it crashed", () => {
  const cwd = classOf({
    "crashes/game.js": "boom",
    "right/game.mjs": fixture("solutions/game-right.mjs"),
    "stops/game.js": "",
  });
  const options = "--timeout 99 --skip random-answer --skip last-chance --skip wrong-input";
  const { columns, rows, reportOf } = mark(cwd, { game: "guess", options });
  expect(columns.join()).toBe(
    "student,verdict,passed,total,feedback,win,chances,last-chance,wrong-input,history,random-answer,program,note",
  );
  expect(rows).toMatchObject([
    { verdict: "runtime-error" },
    { verdict: "accepted", history: "holds", note: expect.stringContaining("Read the endings") },
    { verdict: "not-checked", passed: "" },
  ]);
  expect(reportOf("stops")).toContain("stopped before any guess");
});
