// Submissions in the shapes that students hand in.
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { C, classOf, has, JAVA, mark, markHere, RIGHT, under, WRONG } from "../support/marking.js";
import { folderWith, ROOT, setEnv, sh } from "../support/shell.js";

const PUBLIC_JAVA = JAVA.replace("class Main", "public class Main");
const USES_HELPER = PUBLIC_JAVA.replace("Scanner in", "new Helper(); Scanner in");
const SELF_TEST = "class Board { public static void main(String[] words) {} }";
const LOCAL_FILE = `${C}
#ifndef ONLINE_JUDGE
__attribute__((constructor)) void open_input() { freopen("in.txt", "r", stdin); }
#endif`;
// Like JAVA, this one is right only with --max-size 2.
const PYTHON = `import sys, mines.parts
words, blocks = iter(sys.stdin.read().split()), []
while height := int(next(words)):
    next(words)
    rows = "".join(next(words) + "\\n" for _ in range(height))
    blocks.append(f"Field #{len(blocks) + 1}:\\n" + rows.replace(".", str(rows.count("*"))))
print("\\n".join(blocks), end="")`;

test.for([
  ["c-right", "cc", "accepted", "9", /^Program: mine.c\nBuilt with: cc -std=gnu17 .*\n.*\n\nAccepted/],
  ["cpp-does-not-compile", "c++", "not-checked", "", /does not compile[\s\S]*missing/],
  ["java-last-gap", "javac", "presentation-error", "8", /after the last field/],
  ["python-wraps", "python3", "wrong-answer", "3", /may be -1/],
])("the submission %s gets its row and its report", ([student, tool, verdict, passed, report], { skip }) => {
  if (!has(tool)) skip();
  const cwd = folderWith();
  cpSync(join(ROOT, "fixtures/class", student), join(cwd, "class", student), { recursive: true });
  const { status, rows, reportOf } = mark(cwd, { options: "--timeout 99 --runs 0 --max-size 9" });
  expect([status, rows]).toMatchObject([passed === "" ? 2 : 0, [{ student, verdict, passed }]]);
  expect(reportOf(student)).toMatch(report);
});

test.for([
  [
    "C with headers in a folder, and a helper",
    "cc",
    {
      "src/m.c": `#include "h.h"\n${C}\nvoid f() { g(); }`,
      "src/g.c": '#include "h.h"\nvoid g() {}',
      "include/h.h": "int shared;",
    },
  ],
  ["C that includes its helper", "cc", { "m.c": `#include "g.c"\n${C}`, "g.c": "void g() {}" }],
  ["C that calls what it has not declared", "cc", { "m.c": `${C}\nf() { return abs(-1); }` }],
  [
    "C with a plain inline function in a header",
    "cc",
    {
      "m.c": `#include "h.h"\n${C}\nint f() { return one(); }`,
      "g.c": '#include "h.h"\nint g() { return one(); }',
      "h.h": "inline int one() { return 1; }",
    },
  ],
  [
    "C with a plain inline function that calls itself",
    "cc",
    { "m.c": `inline int down(int n) { return n ? down(n - 1) : 0; }\n${C}\nint f() { return down(9); }` },
  ],
  [
    "C that includes its own header in <>",
    "cc",
    { "m.c": `#include <h.h>\n#include <time.h>\n${C}`, "h.h": "", "time.h": "#error" },
  ],
  ["C23", "cc", { "m.c": `${C}\nbool many = 1'000;` }],
  [
    "C with a time.h of its own",
    "cc",
    {
      "src/m.c": `#include <time.h>\n#include "time.h"\n${C}\ntime_t now = NOON;`,
      "include/time.h": "#define NOON 12",
    },
  ],
  ["C++23", "c++", { "m.cpp": `#include <string>\nbool has = std::string("*").contains("*");\n${C}` }],
  ["C++20 with an ending in capitals", "c++", { "M.CPP": `template <class T> concept Any = true;\n${C}` }],
  ["C++ with a name that later standards have taken", "c++", { "m.cpp": `int constexpr;\n${C}` }],
  [
    "C++11 with a name that C++17 has taken",
    "c++",
    { "m.cpp": `#include <vector>\nusing namespace std;\nauto size = 1;\nint f() { return size; }\n${C}` },
  ],
  ["C that opens a file unless it is on a judge", "cc", { "m.c": LOCAL_FILE }],
  ["C++ that opens a file unless it is on a judge", "c++", { "m.cpp": LOCAL_FILE }],
  [
    "Java whose helper has a main above that of the public class",
    "javac",
    { "hw.java": PUBLIC_JAVA.replace("public class", `${SELF_TEST}\npublic class`) },
  ],
  [
    "Java whose helper has a main below that of the public class",
    "javac",
    { "Main.java": `${PUBLIC_JAVA}\n${SELF_TEST}` },
  ],
  [
    "Java whose solution is the second of two classes with a main",
    "javac",
    { "Task.java": JAVA.replace("class Main", `${SELF_TEST}\nclass Main`) },
  ],
  [
    "Java that reads a resource",
    "javac",
    {
      "src/main/java/Main.java": JAVA.replace(
        "Scanner in",
        'Main.class.getResource("/words.txt").getPath(); Scanner in',
      ),
      "src/main/resources/words.txt": "",
    },
  ],
  [
    "Python that imports from the top of the submission",
    "python3",
    { "mines/main.py": PYTHON, "mines/parts.py": "" },
  ],
  [
    "Python whose submission is a package",
    "python3",
    {
      "main.py": PYTHON.replace(", mines.parts", "\nfrom . import parts"),
      "parts.py": "",
      "__init__.py": "",
    },
  ],
  [
    "TypeScript with await in a file that it imports",
    "node",
    { "src/mine.ts": `import "../lib/wait";\n${RIGHT}`, "lib/wait.ts": "await 1;" },
  ],
  ["Java whose public class has no main", "javac", { "Board.java": `${JAVA}\npublic class Board {}` }],
  ["Java in a folder with a Chinese name", "javac", { "作業/Main.java": JAVA }],
  ["Java whose class is not named like its file", "javac", { "Minesweeper.java": JAVA }],
  [
    "Java that was renamed when it was handed in",
    "javac",
    { "Main-1.java": USES_HELPER, "Helper-1.java": "public class Helper {}" },
  ],
  [
    "Java in Windows-1252, beside a unit test",
    "javac",
    {
      "Main.java": Buffer.from(`// Müller\n${PUBLIC_JAVA}`, "latin1"),
      "Tests.java": "import org.junit.Test; class Tests {}",
    },
  ],
  [
    "Java with a byte-order mark, and a class before that of main",
    "javac",
    { "Main.java": `\ufeff${JAVA.replace("class Main", "class First { class Inner {} } class Main")}` },
  ],
  [
    "Java of a package, without that package's folder",
    "javac",
    { "Main.java": `package hw.one;\n${USES_HELPER}`, "Parts.java": "package hw.one; class Helper {}" },
  ],
  [
    "a Python package in a folder",
    "python3",
    {
      "src/mines/__main__.py": PYTHON,
      "src/mines/parts.py": "",
    },
  ],
  ["TypeScript", "node", { "mine.mts": `${RIGHT}\nconst typed: number = 1;` }],
  ["TypeScript with await at its top level", "node", { "mine.ts": `${RIGHT}\nawait 1;` }],
  [
    "TypeScript with await in a loop, beside a helper and a package.json",
    "node",
    {
      "src/mine.ts": `import one from "./one";\n${RIGHT}\nasync function f() {}\nfor (const x of [one()]) { await x; }`,
      "src/one.ts": "export default () => 1;",
      "package.json": "{}",
    },
  ],
  [
    "TypeScript with require, and await only in a function",
    "node",
    {
      "mine.ts": `${RIGHT}\nrequire("node:os");\nasync function f(): Promise<{ all: string }> { if (f) { await 1; } }`,
    },
  ],
])("%s is accepted", async ([, tool, files], { skip }) => {
  if (!has(tool)) skip();
  setEnv("LC_ALL", "C");
  setEnv("PATH", `${ROOT}/node_modules/.bin:${process.env.PATH}`);
  const { rows, reportOf } = await markHere(classOf(under("ann", files)));
  expect(rows[0].verdict, reportOf("ann")).toBe("accepted");
});

test.runIf(has("javac"))(
  "a library on the teacher's CLASSPATH is found, also by a relative path",
  async () => {
    const cwd = classOf({ "ann/Main.java": JAVA.replace("Scanner in", "new util.Grid(); Scanner in") });
    sh("mkdir lib; echo 'package util; public class Grid {}' > Grid.java; javac -d lib Grid.java", { cwd });
    expect((await markHere(cwd)).verdicts).toEqual({ ann: "not-checked" });
    setEnv("CLASSPATH", "lib");
    expect((await markHere(cwd)).verdicts).toEqual({ ann: "accepted" });
  },
);

test.runIf(has("javac"))("what the JVM logs to stdout is not the student's output", () => {
  const before = "JAVA_TOOL_OPTIONS=-Xlog:gc+heap+exit";
  const cwd = classOf({ "ann/Main.java": JAVA });
  expect(sh(`${before} java -version`).stdout).not.toBe("");
  expect(mark(cwd, { before }).verdicts).toEqual({ ann: "accepted" });
});

test("hidden files, virtual environments, what CMake made, dead links and circles are left out", () => {
  const strangers = [".old/a.mjs", "env/a.mjs", "env/pyvenv.cfg", "build/CMakeFiles/a.mjs"];
  const cwd = classOf({
    "ann/mine.mjs": RIGHT,
    ...Object.fromEntries(strangers.map((name) => [`ann/${name}`, WRONG])),
  });
  symlinkSync("nowhere", join(cwd, "class/ann/dead.mjs"));
  symlinkSync("..", join(cwd, "class/ann/up"));
  expect(mark(cwd).rows).toMatchObject([{ verdict: "accepted", note: "" }]);
});

test.runIf(process.platform === "linux")("a FIFO, a device and a name that is no UTF-8 are left out", () => {
  const cwd = classOf({ "ann/mine.mjs": RIGHT });
  sh("cd class/ann; mkfifo pipe.c; ln -s /dev/zero zero; touch $'\\xb1.txt'; mkdir $'\\xb2'", { cwd });
  expect(mark(cwd).rows).toMatchObject([{ verdict: "accepted", note: "" }]);
});

test("the copy of a read-only folder can be written to", () => {
  const needsToWrite =
    'import fs from "node:fs"; if (![".", "data", "data/log"].every((path) => fs.statSync(path).mode & 0o200)) throw 1;';
  const cwd = classOf({ "ann/mine.mjs": `${needsToWrite}\n${RIGHT}`, "ann/data/log": "" });
  const before = "chmod -R a-w class/ann; trap 'chmod -R u+w class' EXIT;";
  expect(mark(cwd, { before }).verdicts).toEqual({ ann: "accepted" });
});

test.runIf(has("cc"))(
  "what a sanitizer finds is a note, and a sanitizer that cannot start is none",
  async () => {
    const outside =
      "int spare[9][9];\n__attribute__((constructor)) void f() { volatile int at = -1, x = spare[1][at]; }";
    const cwd = classOf({ "ann/mine.c": `${C}\n${outside}` });
    const { rows, reportOf } = await markHere(cwd);
    expect(rows).toMatchObject([
      { verdict: "accepted", note: expect.stringMatching(/mine.c:\d+.*index -1/) },
    ]);
    expect(reportOf("ann")).toMatch(/Built again with: .*-fsanitize[\s\S]*index -1/);
    if (process.platform === "linux")
      expect(mark(cwd, { before: "rm -r minesweeper-marks; ulimit -v 8000000;" }).rows).toMatchObject([
        { verdict: "accepted", note: "" },
      ]);
  },
);

test.runIf(has("cc"))("the sanitizers watch the globals of C, and still run if a header defines one", () => {
  const overflow =
    'char spare[4];\n__attribute__((constructor)) void f() { volatile int n = 1234; sprintf(spare, "%d", n); }';
  const outside = "__attribute__((constructor)) void f() { volatile int at = -1, x = shared[1][at]; }";
  const cwd = classOf({
    "ann/mine.c": `${C}\n${overflow}`,
    "bob/mine.c": `#include "h.h"\n${C}\nvoid h() { g(); }\n${outside}`,
    "bob/g.c": '#include "h.h"\nvoid g() {}',
    "bob/h.h": "int shared[9][9];",
  });
  expect(mark(cwd).rows).toMatchObject([
    { verdict: "accepted", note: expect.stringContaining("global-buffer-overflow") },
    { verdict: "accepted", note: expect.stringContaining("index -1") },
  ]);
});
