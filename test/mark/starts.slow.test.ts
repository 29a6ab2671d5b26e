// Each row of the table in docs/marking.md.
import { expect, test } from "vitest";
import { classOf, fixture, has, mark, RIGHT, WITH_OWN_TOOLS, WRONG } from "../support/marking.js";

const GENERATOR = 'console.log("1 1\\n*\\n0 0");';
const markOf = (files, settings?) => {
  const result = mark(classOf(files), settings);
  return { ...result, row: result.rows[0], report: result.reportOf(result.rows[0].student) };
};
/** The entries of marking.json that a report advises. */
const advisedIn = (report) => report.match(/^ {4}\{.*/gm).map((line) => Object.values(JSON.parse(line))[0]);
const keysAdvisedIn = (report) => advisedIn(report).flatMap(Object.keys);

test.each([
  ["right", RIGHT, "accepted", "4"],
  ["wrong", WRONG, "wrong-answer", "1"],
])("one start that plays, and is %s, gets its own result", (_, text, verdict, passed) => {
  const { status, row, report } = markOf({ "ann/test.mjs": text });
  expect([status, row]).toMatchObject([0, { verdict, passed, total: "4", program: "test.mjs", note: "" }]);
  expect(report).toMatch(
    /^Program: test.mjs\nChecked with: kata minesweeper check --seed 1 .* -- node .\/test.mjs\n/,
  );
});

test("of several starts that play alike, the first is marked, and the others are named", () => {
  const { status, row } = markOf({ "ann/a-main.mjs": GENERATOR, "ann/b.mjs": RIGHT, "ann/c.mjs": RIGHT });
  expect([status, row.verdict, row.program]).toEqual([0, "accepted", "b.mjs"]);
  expect(row.note).toMatch(/a-main.mjs \(wrong-answer, 0 of 4.*\), c.mjs \(accepted/);
});

test("each start gets a fresh copy", () => {
  const spoiler = 'require("node:fs").writeFileSync("b.mjs", "")';
  expect(markOf({ "ann/a.cjs": spoiler, "ann/b.mjs": RIGHT }).row.verdict).toBe("accepted");
});

test("starts that play with different marks get none, and the teacher is asked to name one", () => {
  const { status, row, report } = markOf({ "ann/a.mjs": "", "ann/b.mjs": WRONG, "ann/c.mjs": RIGHT });
  expect([status, row.verdict, row.passed]).toEqual([2, "not-checked", ""]);
  expect(row.note).toMatch(/b.mjs \(wrong-answer, 1 of 4\), c.mjs \(accepted, 4 of 4\)/);
  expect(advisedIn(report)).toEqual([{ program: "b.mjs" }]);
  expect(report.match(/^Program: .*/gm)).toEqual(["Program: a.mjs", "Program: b.mjs", "Program: c.mjs"]);
});

test.each([
  [
    "a generator beside a solution in Rust",
    { "ann/a.mjs": GENERATOR, "ann/main.rs": "fn main() {}" },
    "wrong-answer",
  ],
  ["a program that lacks a library", { "ann/a.mjs": `import "grid";\n${RIGHT}` }, "runtime-error"],
  ["two programs that print nothing", { "ann/a.mjs": "", "ann/b.mjs": "" }, "wrong-answer"],
])("where no start plays there is no zero: %s", (_, files, verdict) => {
  const { status, row, report } = markOf(files);
  expect([status, row.verdict, row.passed]).toEqual([2, "not-checked", ""]);
  expect(row.note).toContain(`a.mjs (${verdict}, 0 of 4: it did not solve the smallest field)`);
  expect(report).toContain("The rule no-mines is broken");
  expect(keysAdvisedIn(report)).toEqual(["program", "options", "command"]);
});

test("a library that the student brings is used", () => {
  const files = { "ann/mine.mjs": `import "grid";\n${RIGHT}`, "ann/node_modules/grid/index.js": "" };
  expect(markOf(files).row).toMatchObject({ verdict: "accepted", note: "" });
});

test("more than 20 starts are not tried, and a note names only the first 30", () => {
  const files = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`ann/${10 + at}.mjs`, RIGHT]));
  expect(markOf(files(21)).row).toMatchObject({
    verdict: "not-checked",
    note: expect.stringMatching(/^More than 20 .* 30.mjs\.$/),
  });
  expect(markOf(files(32)).row.note).toMatch(/ 39.mjs, and 2 more\.$/);
});

test("with no start, the report lists the files, says what is looked for, and does not advise `program`", () => {
  const { status, row, report } = markOf({ "ann/hw.zip": "", "ann/mines.rb": "", "ann/util.c": "// main()" });
  expect([status, row.verdict]).toEqual([2, "not-checked"]);
  expect(row.note).toMatch(/no file has a `main`.*Its files: hw.zip, mines.rb, util.c\.$/);
  expect(report).toContain("must be unpacked");
  expect(keysAdvisedIn(report)).toEqual(["command"]);
});

test("only a loose file is told that several files need a folder", () => {
  const { verdicts, reportOf } = mark(
    classOf({ "ann/main.mjs": "", "bob_main.mjs": 'import "./board.mjs"', "bob_board.h": "" }),
  );
  expect(Object.values(verdicts)).toEqual(Array(3).fill("not-checked"));
  expect(Object.keys(verdicts).filter((student) => reportOf(student).includes("one folder"))).toEqual([
    "bob_board.h",
    "bob_main.mjs",
  ]);
});

test("a report for students has neither of the script's words start and plays", () => {
  const { verdicts, reportOf } = mark(
    classOf({ "ann/a.txt": "", "bob/a.mjs": "", "cy/a.mjs": RIGHT, "cy/b.mjs": WRONG }),
  );
  const ownParts = Object.keys(verdicts).map((student) => reportOf(student).split("-----")[0]);
  expect(ownParts.filter((text) => !text.startsWith("Not checked") || /\b(start|play)/.test(text))).toEqual(
    [],
  );
});

test.runIf(has("cc"))(
  "a start that does not compile has no mark, until the teacher follows the report",
  () => {
    const files = { "ann/mine.c": "int main() { oops }", "ann/pom.xml": "" };
    const { row, report } = markOf(files);
    expect(row).toMatchObject({
      verdict: "not-checked",
      note: expect.stringContaining("mine.c (compile-error)"),
    });
    expect(keysAdvisedIn(report)).toEqual(["program", "command"]);

    const settled = markOf({ ...files, "marking.json": JSON.stringify({ ann: advisedIn(report)[0] }) });
    expect([settled.status, settled.row]).toMatchObject([0, { verdict: "compile-error", program: "mine.c" }]);
    expect(settled.report).toMatch(/does not compile[\s\S]*oops/);
  },
);

test.each([{ program: "a.mjs" }, { command: ["node", "a.mjs"] }])(
  "the zero of a program that is named by %j stands",
  (ann) => {
    const files = {
      "ann/a.mjs": "boom",
      "ann/b.mjs": RIGHT,
      "ann/requirements.txt": "",
      "marking.json": JSON.stringify({ ann }),
    };
    const { status, row } = markOf(files);
    expect([status, row]).toMatchObject([0, { verdict: "runtime-error", passed: "0", total: "4" }]);
  },
);

test("a missing compiler is no compile-error, even for a named program, so naming it is not advised", () => {
  const source = "int main() {}";
  const cwd = classOf({
    "ann/a.c": source,
    "bob/a.c": source,
    "marking.json": '{ "bob": { "program": "a.c" } }',
  });
  const before = 'mkdir bin; ln -s "$(command -v node)" bin; PATH=$PWD/bin:$(dirname "$(command -v kata)")';
  const { rows, reportOf } = mark(cwd, { before });
  const row = { verdict: "not-checked", note: expect.stringContaining("cc cannot be run") };
  expect(rows).toMatchObject([row, row]);
  expect(keysAdvisedIn(reportOf("ann"))).toEqual(["command"]);
});

test("a compiler that is killed is no compile-error", () => {
  const files = {
    ".bin/cc": "#!/bin/sh\nkill -9 $$",
    "ann/a.c": "int main() {}",
    "marking.json": '{ "ann": { "program": "a.c" } }',
  };
  const { row } = markOf(files, { before: WITH_OWN_TOOLS });
  expect(row).toMatchObject({ verdict: "not-checked", note: expect.stringContaining("SIGKILL") });
});

test("a copy that cannot be written, as on a full disk, gives no mark, and the next student gets one", () => {
  const cwd = classOf({ "ann/mine.mjs": RIGHT, "ann/large": "x".repeat(300_000), "bob/mine.mjs": RIGHT });
  const { verdicts } = mark(cwd, { before: "trap '' XFSZ; ulimit -f 200;" });
  expect(verdicts).toEqual({ ann: "not-checked", bob: "accepted" });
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

test("a game has a mark if a rule holds or is broken, and none if it crashes or stops at once", () => {
  const cwd = classOf({
    "crashes/game.js": "boom",
    "misscores/game.js": 'console.log("Guess!"); process.stdin.on("data", () => console.log("3A1B"));',
    "right/game.mjs": fixture("solutions/game-right.mjs"),
    "stops/game.js": "",
  });
  const options = "--timeout 99 --skip random-answer --skip last-chance --skip wrong-input";
  const { columns, rows, reportOf } = mark(cwd, { game: "guess", options });
  expect(columns.join()).toBe(
    "student,verdict,passed,total,feedback,win,chances,last-chance,wrong-input,history,random-answer,program,note",
  );
  expect(rows).toMatchObject([
    {
      verdict: "not-checked",
      note: expect.stringContaining("runtime-error, 0 of 4: no rule could be tested"),
    },
    { verdict: "wrong-answer", passed: "0", feedback: "broken" },
    { verdict: "accepted", history: "holds", note: expect.stringContaining("Read the endings") },
    { verdict: "not-checked", passed: "" },
  ]);
  expect(reportOf("stops")).toContain("stopped before any guess");
});
