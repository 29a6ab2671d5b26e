// Real starts, built and checked. `decision.test.ts` has each row of the table that decides a result.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classOf, fixture, has, mark, markHere, QUICK, RIGHT, under, WRONG } from "../support/marking.js";
import { folderWith, setEnv } from "../support/shell.js";

const GENERATOR = 'console.log("1 1\\n*\\n0 0");';
const markOf = async (files, settings?) => {
  const result = await markHere(classOf(files), settings);
  return { ...result, row: result.rows[0], report: result.reportOf(result.rows[0].student) };
};
/** The entries of marking.json that a report advises. */
const advisedIn = (report) => report.match(/^ {4}\{.*/gm).map((line) => Object.values(JSON.parse(line))[0]);
const keysAdvisedIn = (report) => advisedIn(report).flatMap(Object.keys);

test.each([
  ["right", RIGHT, "accepted", "4"],
  ["wrong", WRONG, "wrong-answer", "1"],
])("one start that plays, and is %s, gets its own result", async (_, text, verdict, passed) => {
  const { status, row, report } = await markOf({ "ann/test.mjs": text });
  expect([status, row]).toMatchObject([0, { verdict, passed, total: "4", program: "test.mjs", note: "" }]);
  expect(report).toMatch(
    /^Program: test.mjs\nChecked with: kata minesweeper check --seed 1 .* -- node .\/test.mjs\n/,
  );
});

test("each start gets a fresh copy", async () => {
  const spoiler = 'require("node:fs").writeFileSync("b.mjs", "")';
  expect((await markOf({ "ann/a.cjs": spoiler, "ann/b.mjs": RIGHT })).row.verdict).toBe("accepted");
});

test.each([
  ["a generator", GENERATOR, "wrong-answer: "],
  ["an import of a missing library", `import "grid";\n${RIGHT}`, "Cannot find package 'grid'"],
  ["an error of its own", 'throw new Error("out of luck")', "(runtime-error: Error: out of luck)"],
])("a start with %s gets no zero, and the note gives the cause", async (_, text, cause) => {
  const { status, row, report } = await markOf({ "ann/a.mjs": text });
  expect([status, row.verdict, row.passed]).toEqual([2, "not-checked", ""]);
  expect(row.note).toContain(cause);
  expect(report).toContain("The rule no-mines is broken");
});

test("a wrong start is no mark beside one that lacks a library, until that is there", async () => {
  const files = { "ann/draft.mjs": WRONG, "ann/final.cjs": 'require("grid")' };
  expect((await markOf(files)).row).toMatchObject({
    verdict: "not-checked",
    note: expect.stringContaining("'grid'"),
  });
  expect((await markOf({ ...files, "ann/node_modules/grid.js": "" })).row.verdict).toBe("wrong-answer");
});

test.each([
  ["opens a file of its own", 'require("node:fs").readFileSync("in.txt")', "not-checked"],
  ["only asks something", 'console.log("Which file?")', "not-checked"],
  ["prints only on stderr", 'console.error("usage: final FILE")', "not-checked"],
  ["is silent, with status 1", "process.exit(1)", "not-checked"],
  ["is silent, with status 0", "exports.count = () => 0", "wrong-answer"],
])(
  "a wrong solution beside a file that %s gets a mark only if that is a helper",
  async (_, other, verdict) => {
    expect((await markOf({ "ann/draft.mjs": WRONG, "ann/final.cjs": other })).row.verdict).toBe(verdict);
  },
);

test("with --writes, a solution that prints its rows on stdout is no helper", async () => {
  const toFile = `import fs from "node:fs"; import { execFileSync } from "node:child_process";
    fs.writeFileSync("out.txt", execFileSync("node", ["wrong", "--"], { stdio: ["inherit", "pipe"] }));`;
  const files = { "ann/draft.mjs": toFile, "ann/wrong": WRONG, "ann/package.json": '{ "type": "module" }' };
  const verdictBeside = async (other) =>
    (await markOf({ ...files, "ann/final.mjs": other }, { options: `${QUICK} --writes out.txt` })).row
      .verdict;
  expect([await verdictBeside(""), await verdictBeside(RIGHT)]).toEqual(["wrong-answer", "not-checked"]);
});

test("a wrong game is marked beside a helper, but not beside one that stops at a question", async () => {
  const draft = fixture("solutions/game-right.mjs");
  const cwd = classOf({
    ...under("asks", { "draft.mjs": draft, "final.js": 'console.log("Your name?")' }),
    ...under("helper", { "draft.mjs": draft, "score.js": "" }),
  });
  const options = "--timeout 99 --chances 5 --skip random-answer --skip last-chance --skip wrong-input";
  const { verdicts } = await markHere(cwd, { game: "guess", options });
  expect(verdicts).toEqual({ asks: "not-checked", helper: "wrong-answer" });
});

test("a missing interpreter gives no mark, and the note names it", async () => {
  const { row } = await markOf({
    "ann/a": "",
    "marking.json": '{ "ann": { "command": ["no-such-interpreter"] } }',
  });
  expect(row).toMatchObject({ verdict: "not-checked", note: expect.stringContaining("no-such-interpreter") });
});

test("a library that the student brings is used", async () => {
  const files = { "ann/mine.mjs": `import "grid";\n${RIGHT}`, "ann/node_modules/grid/index.js": "" };
  expect((await markOf(files)).row).toMatchObject({ verdict: "accepted", note: "" });
});

test.runIf(has("c++"))("a report has the errors of the first standard alone", async () => {
  const source = "#include <vector>\nstd::vector<std::vector<int>> field;\nint main() { oops }";
  const { report } = await markOf({ "ann/a.cpp": source });
  expect(report.match(/-std=\S+/g)).toEqual(["-std=gnu++17"]);
  expect(report).toContain("oops");
});

test("a report gives its commands at the top, and does not say to repeat the check alone", async () => {
  expect((await markOf({ "ann/a.mjs": WRONG })).report.match(/.*kata minesweeper check/g)).toEqual([
    "Checked with: kata minesweeper check",
  ]);
});

test.runIf(has("cc"))(
  "a start that does not compile has no mark, until the teacher follows the report",
  async () => {
    const files = { "ann/mine.c": "int main() { oops }", "ann/pom.xml": "" };
    const { row, report } = await markOf(files);
    expect(row).toMatchObject({
      verdict: "not-checked",
      note: expect.stringMatching(/mine.c \(compile-error: .*oops/),
    });
    expect(keysAdvisedIn(report)).toEqual(["program", "command", "reject"]);

    const settled = await markOf({ ...files, "marking.json": JSON.stringify({ ann: advisedIn(report)[0] }) });
    expect([settled.status, settled.row]).toMatchObject([
      0,
      { verdict: "compile-error", passed: "0", program: "mine.c" },
    ]);
    expect(settled.report).toMatch(/does not compile[\s\S]*oops/);
  },
);

test.each([{ program: "a.mjs" }, { command: ["node", "a.mjs"] }])(
  "the zero of a program that is named by %j stands",
  async (ann) => {
    const files = {
      "ann/a.mjs": "boom",
      "ann/b.mjs": RIGHT,
      "ann/requirements.txt": "",
      "marking.json": JSON.stringify({ ann }),
    };
    const { status, row } = await markOf(files);
    expect([status, row]).toMatchObject([0, { verdict: "runtime-error", passed: "0", total: "4" }]);
  },
);

test("a missing compiler is no compile-error, even for a named program, so naming it is not advised", async () => {
  const source = "int main() {}";
  const cwd = classOf({
    "ann/a.c": source,
    "bob/a.c": source,
    "marking.json": '{ "bob": { "program": "a.c" } }',
  });
  setEnv("PATH", folderWith());
  const { rows, reportOf } = await markHere(cwd);
  const row = { verdict: "not-checked", note: expect.stringContaining("cc cannot be run") };
  expect(rows).toMatchObject([row, row]);
  expect(keysAdvisedIn(reportOf("ann"))).toEqual(["command", "reject"]);
});

test("a compiler that is killed is no compile-error", async () => {
  const tools = folderWith({ cc: "#!/bin/sh\nkill -9 $$" });
  chmodSync(join(tools, "cc"), 0o755);
  setEnv("PATH", tools);
  const { row } = await markOf({
    "ann/a.c": "int main() {}",
    "marking.json": '{ "ann": { "program": "a.c" } }',
  });
  expect(row).toMatchObject({ verdict: "not-checked", note: expect.stringContaining("SIGKILL") });
});

test("a copy that cannot be written, as on a full disk, gives no mark, and the next student gets one", () => {
  const cwd = classOf({ "ann/mine.mjs": RIGHT, "ann/large": "x".repeat(300_000), "bob/mine.mjs": RIGHT });
  const { verdicts } = mark(cwd, { before: "trap '' XFSZ; ulimit -f 200;" });
  expect(verdicts).toEqual({ ann: "not-checked", bob: "accepted" });
});

test("marking.json names a program, adds options, gives a command, or rejects", async () => {
  const settled = {
    built: { command: ["node", "app"] },
    essay: { reject: "It is no program." },
    talks: { options: ["--loose-output"] },
    two: { program: "./b.mjs" },
  };
  const { status, rows } = await markHere(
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

test("a game has a mark only if a rule holds", async () => {
  const cwd = classOf({
    "crashes/game.js": "boom",
    "misscores/game.js": 'console.log("Guess!"); process.stdin.on("data", () => console.log("3A1B"));',
    "right/game.mjs": fixture("solutions/game-right.mjs"),
    "stops/game.js": "",
  });
  const options = "--timeout 99 --skip random-answer --skip last-chance --skip wrong-input";
  const { columns, rows, reportOf } = await markHere(cwd, { game: "guess", options });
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
