// Which files are starts, and the ways in which each is tried.
import { expect, test } from "vitest";
import { errorOfBuild, errorOfRun } from "../../src/mark/errors.js";
import { startsIn, waysToRun } from "../../src/mark/languages/languages.js";
import { readSubmission } from "../../src/mark/submission.js";
import { folderWith, ROOT, setEnv, standInFor } from "../support/shell.js";

const submissionOf = (files) => readSubmission({ name: "ann", path: folderWith(files) });
const MAIN = "public static void main(String[] words) {}";

test.each([
  ["a.c", "int main(void) {}", true],
  ["A.CPP", "int main() {}", true],
  ["a.c", 'int main(); // main()\nchar *s = "main()";', false],
  ["A.java", `class A { String s = """\n  /* \\""" \n  """; ${MAIN} /* end */ }`, true],
  ["A.java", `class A { String s = """\n  ${MAIN}\n  """; }`, false],
  ["a.py", "", true],
  ["a.rb", "", false],
  ["node_modules/a.js", "", false],
])("%s with %j is a start: %s", (name, text, isStart) => {
  expect(startsIn(submissionOf({ [name]: text }))).toEqual(isStart ? [name] : []);
});

test.each([
  [["a.py"], []],
  [["src/a.py"], [". src.a"]],
  [["src/mines/a.py"], [". src.mines.a", "src mines.a"]],
  [
    ["src/hw/mines/a.py", "src/hw/__init__.py"],
    [". src.hw.mines.a", "src hw.mines.a"],
  ],
  [["a.py", "__init__.py"], [".. submission.a"]],
])("the first of %j is run by its path, and then with -m in these folders: %j", async (files, modules) => {
  const submission = submissionOf(Object.fromEntries(files.map((name) => [name, ""])));
  const [byPath, ...others] = await waysToRun(files[0], submission);
  expect(byPath.command).toEqual(["python3", `./${files[0]}`]);
  expect(others.map(({ folder = ".", command }) => `${folder} ${command[2]}`)).toEqual(modules);
});

test.each([
  [`class Board { ${MAIN} } class Task { ${MAIN} }`, ["Task", "Board"]],
  [`class Board { ${MAIN} } public class Main { ${MAIN} }`, ["Main", "Board"]],
  [`class Cell { class Inner {} } class Main { ${MAIN} }`, ["Main", "Cell"]],
  [`package hw; public class Board {} class Main { ${MAIN} }`, ["hw.Main", "hw.Board"]],
  ["public record Cell(int x) {} void main() {}", ["Task", "Cell"]],
])("Task.java with `%s` is run as %j", async (code, classes) => {
  const ways = await waysToRun("Task.java", submissionOf({ "Task.java": code }));
  expect(ways.map(({ command }) => command.at(-1))).toEqual(classes);
});

test.each([
  [
    "Traceback (most recent call last):\n  File \"a.py\", line 1\nModuleNotFoundError: No module named 'grid'\n",
    "ModuleNotFoundError: No module named 'grid'",
  ],
  [
    "node:internal/loader:9\n  throw err;\n\nError: Cannot find module 'grid'\nRequire stack:\n",
    "Error: Cannot find module 'grid'",
  ],
  [
    "Error: Transform failed with 1 error:\na.ts:1:0: ERROR: Unexpected\n  name: 'TransformError'\n",
    "Error: Transform failed with 1 error: a.ts:1:0: ERROR: Unexpected",
  ],
  ['  File "a.py", line 1\nValueError: invalid literal\n', "ValueError: invalid literal"],
  ["", ""],
])("the error in %j is %j", (printed, line) => {
  expect(errorOfRun(printed)).toBe(line);
});

test("the error of a build is its first, and not the line that leads up to it", () => {
  expect(errorOfBuild("a.c: In function 'main':\na.c:2:3: error: oops\na.c:4:1: error: more\n")).toBe(
    "a.c:2:3: error: oops",
  );
});

test("on Windows, where the command tsx needs a shell, Node runs its file", async () => {
  const submission = submissionOf({ "a.ts": "" });
  setEnv("PATH", ROOT);
  standInFor("win32");
  const [{ command }] = await waysToRun("a.ts", submission);
  expect(command).toEqual(["node", expect.stringMatching(/tsx.*cli/), "./a.ts"]);
});
