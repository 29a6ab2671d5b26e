// Runs docs/mark.mjs as a teacher would.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT, sh } from "./support/shell.js";

const has = (program) => spawnSync(program, ["--version"]).status === 0;
const example = (name) => readFileSync(join(ROOT, "fixtures/solutions", name));

/** `cwd` has the folder `class`. */
function mark(cwd, game, options = "") {
  const filesOfClass = () => readdirSync(join(cwd, "class"), { recursive: true }).sort();
  const before = filesOfClass();
  const { status, stderr } = sh(`node '${ROOT}/docs/mark.mjs' ${game} class --timeout 99 ${options}`, {
    cwd,
  });
  expect(filesOfClass()).toEqual(before);
  const read = (name) => readFileSync(join(cwd, `${game}-marks`, name), "utf8");
  const [heading, ...rows] = read("marks.csv").trimEnd().split("\r\n");
  return { status, stderr, heading, rows, reportOf: (student) => read(`${student}.txt`) };
}

test.for([
  ["c-right", "cc", `accepted,9,9${",holds".repeat(9)}`, /^Accepted/],
  ["cpp-does-not-compile", "c++", "compile-error,,", /does not compile[\s\S]*missing/],
  ["java-last-gap", "javac", `presentation-error,8,9${",holds".repeat(8)},broken`, /after the last field/],
  [
    "python-wraps",
    "python3",
    `wrong-answer,3,9,holds,holds,holds,broken${",untested".repeat(5)}`,
    /may be -1/,
  ],
])("the submission %s gets its row and its report", ([student, program, row, report], { skip }) => {
  if (!has(program)) skip();
  const cwd = folderWith();
  cpSync(join(ROOT, "fixtures/class", student), join(cwd, "class", student), { recursive: true });
  const { status, rows, reportOf } = mark(cwd, "minesweeper", "--runs 0 --max-size 9");
  expect({ status, rows }).toEqual({ status: 0, rows: [`"${student}",${row}`] });
  expect(reportOf(student)).toMatch(report);
});

test("every folder gets a row, whatever its name, and the name stays text", () => {
  const cwd = folderWith({
    "class/=1+1/test.mjs": example("mine-wrong.mjs"),
    'class/a, "b" $(touch ran)/-mine.mjs': example("mine-right.mjs"),
    'class/a, "b" $(touch ran)/mine.test.mjs': "stdin",
    "class/two/a.js": "",
    "class/two/b.js": "",
    "class/notes.txt": "",
    "own.txt": "1 1\n*\n0 0\n",
  });
  mkdirSync(join(cwd, "class/空 的"));
  const { status, stderr, heading, rows, reportOf } = mark(
    cwd,
    "minesweeper",
    "--runs 0 --max-size 2 --input=own.txt",
  );
  expect([heading, ...rows]).toEqual([
    "\ufeffstudent,verdict,passed,total,no-mines,any-field,clean-exit,layout",
    `"'=1+1",wrong-answer,1,4,holds,broken,untested,untested`,
    '"a, ""b"" $(touch ran)",accepted,4,4,holds,holds,holds,holds',
    '"two",not-checked,,,,,,',
    '"空 的",no-source,,,,,,',
  ]);
  expect([reportOf("two"), reportOf("空 的")]).toEqual([
    expect.stringContaining("which of these files"),
    expect.stringContaining("no source file"),
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('4/4 "空 的": no-source')]);
});

test("a game gets a column for each rule, even if it cannot be played", () => {
  const cwd = folderWith({ "class/stops/game.js": "", "class/wrong/game.mjs": example("game-wrong.mjs") });
  const { heading, rows, reportOf } = mark(cwd, "guess", "--skip random-answer --skip last-chance");
  expect([heading, ...rows]).toEqual([
    "\ufeffstudent,verdict,passed,total,feedback,win,chances,last-chance,wrong-input,history,random-answer",
    `"stops",wrong-answer,0,5${",untested".repeat(7)}`,
    '"wrong",wrong-answer,4,5,holds,holds,holds,untested,broken,holds,untested',
  ]);
  expect(reportOf("stops")).toContain("stopped before any guess");
});
