// No leftover and no other attempt replaces a student's code. Each solution here is right only if a mine counts as 1.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classOf, has, JAVA, mark, markHere, under, WITH_OWN_TOOLS } from "../support/marking.js";
import { sh } from "../support/shell.js";

// With --max-size 2, every square of a field touches every other. This is both C and C++.
const solverWith = (one) => `#include <stdio.h>
int main() { int n, m; char rows[2][3];
  for (int k = 1; scanf("%d %d", &n, &m) == 2 && n; k++) { int mines = 0;
    for (int y = 0; y < n; y++) { scanf("%s", rows[y]); for (int x = 0; x < m; x++) mines += (rows[y][x] == '*') * ${one}; }
    printf("%sField #%d:\\n", k > 1 ? "\\n" : "", k);
    for (int y = 0; y < n; y++, puts("")) for (int x = 0; x < m; x++) putchar(rows[y][x] == '*' ? '*' : '0' + mines); } }`;

const MAIN = `#include "board.h"\n${solverWith("Board().one()")}`;
const HEADER = "struct Board { int one(); };";
const board = (one) => `${HEADER}\nint Board::one() { return ${one}; }`;
const cpp = (one) => ({ "main.cpp": MAIN, "board.h": HEADER, "board.cpp": board(one) });
const whole = (one) => `struct Board { int one() { return ${one}; } };\n${solverWith("Board().one()")}`;
const inHeader = (one) => ({
  "src/main.cpp": MAIN,
  "include/board.h": `struct Board { int one() { return ${one}; } };`,
});
const inLibrary = (one) => ({ "src/main.cpp": MAIN, "src/board.h": HEADER, "lib/board.cpp": board(one) });
const GTEST = "#include <a_library_for_tests.h>";

const JAVA_MAIN = JAVA.replace('"" + mines', '"" + mines * Board.ONE');
const javaBoard = (one, head = "") => `${head} class Board { public static int ONE = ${one}; }`;
const inPackage = (one) => ({
  "Main.java": `package hw; ${JAVA_MAIN}`,
  "Board.java": javaBoard(one, "package hw;"),
});
const inTwoPackages = (one) => ({
  "Main.java": `package hw; import hw.util.*; ${JAVA_MAIN}`,
  "util/Board.java": javaBoard(one, "package hw.util; public"),
});

async function markAnn(files, program?) {
  const entries = { "marking.json": JSON.stringify({ ann: { program } }) };
  const { rows, reportOf } = await markHere(classOf({ ...under("ann", files), ...entries }));
  return { ...rows[0], report: reportOf("ann") };
}

test.for([
  [
    "a whole main.cpp, beside an old board.cpp",
    "c++",
    (one, old) => ({ ...cpp(old), "main.cpp": whole(one) }),
  ],
  ["C++ with an old copy in a folder", "c++", (one, old) => ({ ...cpp(one), "old/board.cpp": board(old) })],
  [
    "C with an inline function, beside an old file that has it too",
    "cc",
    (one, old) => ({
      "main.c": `inline int one() { return ${one}; }\n${solverWith("one()")}`,
      "old.c": `int one() { return ${old}; }`,
    }),
  ],
  [
    "C with a function that is named like one of the C library's",
    "cc",
    (one, old) => ({
      "main.c": solverWith("read()"),
      "io.c": `int read() { return ${one}; }`,
      "old/io.c": `int read() { return ${old}; }`,
    }),
  ],
  [
    "C that includes a file of functions",
    "cc",
    (one, old) => ({
      "main.c": `#include "one.c"\n${solverWith("one()")}`,
      "one.c": `int one() { return ${one}; }`,
      "old.c": `int one() { return ${old}; }`,
    }),
  ],
  [
    "Java with a class in a file of another name, and an old one in the folder of its package",
    "javac",
    (one, old) => ({
      "Main.java": `import util.*; ${JAVA_MAIN}`,
      "Parts.java": javaBoard(one, "package util; public"),
      "util/Board.java": javaBoard(old, "package util; public"),
    }),
  ],
])("%s gets the mark of its own code", async ([, tool, filesWith], { skip }) => {
  if (!has(tool)) skip();
  const right = await markAnn(filesWith(1, 0));
  expect(right.verdict, right.report).toBe("accepted");
  expect((await markAnn(filesWith(0, 1))).verdict).toBe("wrong-answer");
});

test.for([
  ["C++", "c++", cpp, "main.cpp"],
  ["C++ with a folder of headers", "c++", inHeader, "src/main.cpp"],
  ["C++ with a folder of further files", "c++", inLibrary, "src/main.cpp"],
  ["Java of a package", "javac", inPackage, "Main.java"],
  ["Java of two packages", "javac", inTwoPackages, "Main.java"],
])("each attempt in %s is built from its own files", async ([, tool, attempt, start], { skip }) => {
  if (!has(tool)) skip();
  // The first folder is named like the package, so javac would look there by itself.
  const { verdict, report } = await markAnn(
    { ...under("hw", attempt(0)), ...under("new", attempt(1)) },
    `new/${start}`,
  );
  expect(verdict, report).toBe("accepted");
});

test.for([
  [
    "a unit test of C++ that lacks its library",
    "c++",
    { ...cpp(1), "board_test.cpp": GTEST, "test/a.cpp": GTEST },
  ],
  [
    "a further file that is only named like a test",
    "c++",
    { "main.cpp": MAIN, "board.h": HEADER, "test_board.cpp": board(1) },
  ],
  [
    "a broken file of Java that is named like a variable",
    "javac",
    { "Main.java": JAVA, "rows.java": "class rows { oops }" },
  ],
  [
    "a class of another week that is named like one of Java's",
    "javac",
    { "Main.java": JAVA, "week2/Scanner.java": "class Scanner {}" },
  ],
  [
    "a colon in the name of a folder",
    "javac",
    under("HW 2: mines", { "Main.java": JAVA_MAIN, "Board.java": javaBoard(1) }),
  ],
])("%s costs right work no mark", async ([, tool, files], { skip }) => {
  if (!has(tool)) skip();
  const { verdict, report } = await markAnn(files);
  expect(verdict, report).toBe("accepted");
});

test.runIf(has("javac")).each([
  ["Board.java", "Board-1.java", "public"],
  ["Board.java", "A-new-board.java", ""],
  ["Board-1.java", "Board-2.java", "public"],
])("a wrong %s is no mark beside a right %s", async (wrong, right, head) => {
  const files = { "Main.java": JAVA_MAIN, [wrong]: javaBoard(0, head), [right]: javaBoard(1, head) };
  expect(await markAnn(files)).toMatchObject({
    verdict: "not-checked",
    note: expect.stringContaining(right),
  });
});

test.for([
  ["a further file", "c++", { ...cpp("oops"), "old/board.cpp": "stale" }],
  ["the start", "c++", { ...cpp("stale"), "main.cpp": whole("oops") }],
  [
    "a further file of Java",
    "javac",
    { "Main.java": JAVA_MAIN, "Parts.java": javaBoard("oops"), "old/Board.java": javaBoard(1) },
  ],
])("a report shows the error in %s, and none of a leftover", async ([, tool, files], { skip }) => {
  if (!has(tool)) skip();
  const { verdict, note, report } = await markAnn(files);
  expect([verdict, note]).toEqual(["not-checked", expect.stringContaining("error:")]);
  expect(report).toContain("oops");
  expect(report).not.toMatch(/stale|undefined reference/);
});

test.runIf(has("c++"))("work of several files takes one build more than work of one", () => {
  const counting = `#!/bin/sh\ncase "$*" in *-E*) ;; *) echo >> "$HERE/builds";; esac\nexec ${sh("command -v c++").stdout.trim()} "$@"`;
  const cwd = classOf({ ".bin/c++": counting, ...under("ann", cpp(0)) });
  expect(mark(cwd, { before: `export HERE=$PWD; ${WITH_OWN_TOOLS};` }).verdicts).toEqual({
    ann: "wrong-answer",
  });
  expect(readFileSync(join(cwd, "builds"), "utf8")).toBe("\n\n");
});
