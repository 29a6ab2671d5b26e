// Real starts, built and checked. `decision.test.ts` has each row of the table that decides a result.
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

test("each start gets a fresh copy", () => {
  const spoiler = 'require("node:fs").writeFileSync("b.mjs", "")';
  expect(markOf({ "ann/a.cjs": spoiler, "ann/b.mjs": RIGHT }).row.verdict).toBe("accepted");
});

test.each([
  ["a generator", GENERATOR, "wrong-answer: "],
  ["an import of a missing library", `import "grid";\n${RIGHT}`, "Cannot find package 'grid'"],
  ["an error of its own", 'throw new Error("out of luck")', "(runtime-error: Error: out of luck)"],
])("a start with %s gets no zero, and the note gives the cause", (_, text, cause) => {
  const { status, row, report } = markOf({ "ann/a.mjs": text });
  expect([status, row.verdict, row.passed]).toEqual([2, "not-checked", ""]);
  expect(row.note).toContain(cause);
  expect(report).toContain("The rule no-mines is broken");
});

test("a wrong start is no mark beside one that lacks a library, until that is there", () => {
  const files = { "ann/draft.mjs": WRONG, "ann/final.cjs": 'require("grid")' };
  expect(markOf(files).row).toMatchObject({
    verdict: "not-checked",
    note: expect.stringContaining("'grid'"),
  });
  expect(markOf({ ...files, "ann/node_modules/grid.js": "" }).row.verdict).toBe("wrong-answer");
});

test("a library that the student brings is used", () => {
  const files = { "ann/mine.mjs": `import "grid";\n${RIGHT}`, "ann/node_modules/grid/index.js": "" };
  expect(markOf(files).row).toMatchObject({ verdict: "accepted", note: "" });
});

test.runIf(has("c++"))("a report has the errors of the first standard alone", () => {
  const source = "#include <vector>\nstd::vector<std::vector<int>> field;\nint main() { oops }";
  const { report } = markOf({ "ann/a.cpp": source });
  expect(report.match(/-std=\S+/g)).toEqual(["-std=gnu++17"]);
  expect(report).toContain("oops");
});

test("a report gives its commands at the top, and does not say to repeat the check alone", () => {
  expect(markOf({ "ann/a.mjs": WRONG }).report.match(/.*kata minesweeper check/g)).toEqual([
    "Checked with: kata minesweeper check",
  ]);
});

test.runIf(has("cc"))(
  "a start that does not compile has no mark, until the teacher follows the report",
  () => {
    const files = { "ann/mine.c": "int main() { oops }", "ann/pom.xml": "" };
    const { row, report } = markOf(files);
    expect(row).toMatchObject({
      verdict: "not-checked",
      note: expect.stringMatching(/mine.c \(compile-error: .*oops/),
    });
    expect(keysAdvisedIn(report)).toEqual(["program", "command", "reject"]);

    const settled = markOf({ ...files, "marking.json": JSON.stringify({ ann: advisedIn(report)[0] }) });
    expect([settled.status, settled.row]).toMatchObject([
      0,
      { verdict: "compile-error", passed: "0", program: "mine.c" },
    ]);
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
  expect(keysAdvisedIn(reportOf("ann"))).toEqual(["command", "reject"]);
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

test("marking.json names a program, adds options, gives a command, or rejects", () => {
  const settled = {
    built: { command: ["node", "app"] },
    essay: { reject: "It is no program." },
    talks: { options: ["--loose-output"] },
    two: { program: "./b.mjs" },
  };
  const { status, rows } = mark(
    classOf({
      "marking.json": `\ufeff${JSON.stringify(settled)}`,
      "built/app": 'import("./lib/mine.mjs")',
      "built/lib/mine.mjs": RIGHT,
      "essay/a.txt": "",
      "talks/mine.mjs": `${RIGHT}\nconsole.log("Bye");`,
      "two/a.mjs": RIGHT,
      "two/b.mjs": WRONG,
    }),
  );
  expect([status, ...rows.map(({ verdict, program }) => `${verdict} ${program}`)]).toEqual([
    0,
    "accepted node app",
    "rejected ",
    "accepted mine.mjs",
    "wrong-answer b.mjs",
  ]);
});

test("a game has a mark only if a rule holds", () => {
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
    { verdict: "not-checked", note: expect.stringContaining("boom is not defined") },
    { verdict: "not-checked", passed: "" },
    { verdict: "accepted", history: "holds", note: expect.stringContaining("Read the endings") },
    { verdict: "not-checked", passed: "" },
  ]);
  expect(reportOf("stops")).toContain("stopped before any guess");
});
