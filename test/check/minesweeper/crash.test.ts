import { describe, expect, test } from "vitest";
import { readCrash } from "../../../src/check/crash.js";
import { verdictOf, withHabits } from "../../support/check.js";

const UNDEFINED =
  "my files/mine sweeper.cpp:37:22: runtime error: index -1 out of bounds for type 'char [9]'";
const addressReport = (kind) => `=====
==1==ERROR: AddressSanitizer: ${kind} on address 0x7ffd
    #0 0x7fc0 in scanf_common ../../src/libsanitizer/format.inc:342
    #1 0x7fc1 in __vfscanf_internal stdio-common/vfscanf-internal.c:345
    #2 0x7fc2 in std::vector<int>::at(unsigned long) /usr/include/c++/12/vector.h:9
${"    #3 0x7fc3  (/lib/libc.so.6+0x27249)\n".repeat(9)}    #4 0x5599 in main mine.c:24
${"    #5 0x7fc5  (/lib/libc.so.6+0x27304)\n".repeat(9)}Shadow bytes around the buggy address:
=>0x0c06: fa fa[fa]
  Heap left redzone: fa
==1==ABORTING`;
const PYTHON = `Traceback (most recent call last):
  File "/home/me/main.py", line 9, in <module>
  File "C:\\me\\board.py", line 4, in __init__
  File "/usr/lib/python3.11/random.py", line 373, in choice
IndexError: list index out of range`;
const JAVA = `Exception in thread "main" java.util.NoSuchElementException
\tat java.base/java.util.Scanner.throwFor(Scanner.java:937)
\tat kata.Board.read(Board.java:12)
\tat kata.Main.main(Main.java:3)`;
const NODE = `file:///home/me/mine.mjs:7
  if (rows[y][x]) throw new Error("index");
             ^

TypeError: Cannot read properties of undefined (reading '0')
    at count (file:///home/me/mine.mjs:7:14)
    at ModuleJob.run (node:internal/modules/esm/module_job.js:325:25)`;

const libraryAssertion = (test) =>
  `/opt/gcc/include/c++/bits/stl_vector.h:1253: std::vector<_Tp, _Alloc>::operator[](size_type) [with _Tp = int]: Assertion '${test}' failed.`;
const panic = (message) => `thread 'main' (7) panicked at src/my mine.rs:4:9:\n${message}
stack backtrace:
   0: core::panicking::panic_fmt
             at /rustc/5980/library/core/src/panicking.rs:80:14`;

const crashing = (stderr) => () => ({ status: 1, stderr });

describe("a crash on the first input is explained from its stderr", () => {
  test.each([
    [UNDEFINED, /mine sweeper.cpp:37\. An index may/],
    [`log.c:1 reading\n${addressReport("heap-buffer-overflow")}`, /mine.c:24\. An index may/],
    [addressReport("alloc-dealloc-mismatch"), /mine.c:24\. Memory may be given back/],
    ["m.c:17:29: runtime error: variable length array bound evaluates to 0", /m.c:17\. .*size of 0/],
    [PYTHON, /board.py:4\. An index may/],
    ["./include/field.h:8:3: runtime error: index 9 out of bounds", /field.h:8\. An index may/],
    [JAVA, /Board.java:12\. It may expect other input/],
    [NODE, /mine.mjs:7\. A row or another value/],
    [
      "/me/a.js:2\n}\nSyntaxError: Unexpected token\n    at wrap (node:internal/loader:1:2)",
      /a.js:2\. The cause may be there/,
    ],
    [libraryAssertion("__n < this->size()"), /^An index may/],
    [libraryAssertion("__pos <= size()"), /^An index may/],
    ["  what():  vector::_M_range_check: __n (which is 4) >= this->size() (which is 3)", /^An index may/],
    ["/usr/include/c++/v1/vector:1440: _LIBCPP_ASSERT '__n < size()' failed.", /^An index may/],
    [panic("index out of bounds: the len is 3 but the index is 5"), /to my mine.rs:4\. An index may/],
    [panic("attempt to subtract with overflow"), /to my mine.rs:4\. .*may have become -1/],
    [panic("called `Option::unwrap()` on a `None` value"), /to my mine.rs:4\. The cause may be there/],
    ["thread 'main' panicked at 'index out of bounds', mine.rs:4:9", /to mine.rs:4\. An index may/],
    ["terminate called\n  what():  basic_string::at: out of range", /^An index may/],
  ])("%#: the first cause is %s", async (stderr, cause) => {
    expect((await verdictOf(crashing(stderr))).advice[0]).toMatch(cause);
  });

  test("but an index is not named twice", async () => {
    const { advice } = await verdictOf(() => ({ signal: "SIGABRT", stderr: UNDEFINED }));
    expect(advice.filter((sentence) => sentence.includes("index"))).toHaveLength(1);
  });

  test("and a message that names no place and no known kind gives no cause", async () => {
    expect((await verdictOf(crashing("usage: mine FILE"))).advice).toEqual([]);
  });
});

test("a place on stderr is not pointed to if the run did not crash", async () => {
  const { advice } = await verdictOf((task) => ({ ...withHabits("dots")(task), stderr: UNDEFINED }));
  expect(advice.join()).not.toContain("points to");
});

test("a long stderr keeps the lines with the kind and the place, and loses the sanitizer's legend", async () => {
  const { message } = await verdictOf(crashing(`${"debug\n".repeat(20)}${addressReport("SEGV")}`));
  expect(message).toMatch(
    /debug\n {2}\(…\)\n.*ERROR: AddressSanitizer: SEGV.*\n {2}\(…\)\n.*main mine.c:24\n/,
  );
  expect(message).toMatch(/\(…\)\n {2}==1==ABORTING$/);
});

test.each([
  ["a signal before any output", { signal: "SIGSEGV" }, true],
  ["the status of a crash on Windows", { status: 0xc0000005 }, true],
  ["a sanitizer's SEGV before any output", { status: 1, stderr: addressReport("SEGV") }, true],
  ["a signal after some output", { signal: "SIGSEGV", stdout: "Field #1:\n" }, false],
  ["a bad index", { status: 1, stderr: UNDEFINED }, false],
])("on the first input, %s may come from a missing file: %j %s", async (_, run, namesReads) => {
  expect((await verdictOf(() => run)).advice.join().includes("--reads")).toBe(namesReads);
});

test("after a signal on the first input, an index comes first and files come last", async () => {
  const { advice } = await verdictOf(() => ({ signal: "SIGSEGV" }), { build: "compiled" });
  expect(advice).toEqual([/index/, /-fsanitize/, /--reads/].map((words) => expect.stringMatching(words)));
});

describe("past the output limit", () => {
  /** It prints `line` for each mine, and passes the limit on a field with over 20. */
  const floodsWith = (line) => (task) => {
    const mines = task.input.split("*").length - 1;
    const stdout = line.repeat(mines) + withHabits("")(task).stdout;
    return mines > 20 ? { stdout: line.repeat(999), ending: { by: "output-limit" } } : { stdout };
  };

  test.each([
    [false, /debugging line.*--loose-output/],
    [true, /debugging lines, which count/],
  ])("debugging lines are the first cause if they fill the output (loose: %s)", async (isLoose, cause) => {
    const { verdict, seen, advice } = await verdictOf(floodsWith("[debug] a mine\n"), { isLoose });
    expect([verdict, advice[0]]).toEqual(["output-limit", expect.stringMatching(cause)]);
    expect(advice.filter((sentence) => sentence.includes("debugging"))).toHaveLength(1);
    expect(seen.join()).toMatch(/Most of its output .*"\[debug\] a mine"/);
  });

  test("a prompt is not the first cause if rows fill the output", async () => {
    const solution = (task) =>
      task.input.split("*").length > 21
        ? { stdout: `Size?\n${"000\n".repeat(999)}`, ending: { by: "output-limit" } }
        : withHabits("asks")(task);
    const { findings, advice } = await verdictOf(solution);
    expect(findings).toContain("extra-text");
    expect(advice[0]).not.toContain("prompt");
  });

  test("endless text on the first input is put down to a loop", async () => {
    const { advice } = await verdictOf(() => ({
      stdout: "Size?\n".repeat(999),
      ending: { by: "output-limit" },
    }));
    expect(advice).toEqual([expect.stringContaining("A loop may never end")]);
  });
});

test.each([
  ["after every field", () => true, false],
  ["only after a field that another follows", (input) => input.split(" ").length > 3, true],
])("a crash %s is blamed on several fields: %#", async (_, crashes, isBlamed) => {
  const solution = (task) => ({
    ...withHabits("first-only")(task),
    ...(crashes(task.input) && { status: 1, stderr: JAVA }),
  });
  const { broken, advice } = await verdictOf(solution);
  expect([broken[0], advice.join().includes("afresh")]).toEqual(["several-fields", isBlamed]);
});

test("a status other than 0 and a debugging line are no crash", async () => {
  expect((await verdictOf("first-only void-main logs")).advice.join()).toContain("afresh");
});

test.each([
  [
    '  File \x1b[35m"/me/mine.py"\x1b[0m, line \x1b[35m7\x1b[0m\n\x1b[1;35mIndexError\x1b[0m: no',
    "mine.py:7. An index",
  ],
  ["TypeError: no\n    at \x1b[90mfile:///me/\x1b[39mmine.mjs:2:11", "mine.mjs:2. "],
])("a crash in colour is placed like a plain one (%#)", async (stderr, place) => {
  expect((await verdictOf(crashing(stderr))).advice[0]).toContain(`points to ${place}`);
});

test.each([
  [libraryAssertion("__n < this->size()"), true],
  [`${libraryAssertion("__n < this->size()")}\n    #4 0x5599 in main mine.cpp:24`, false],
  ["/usr/include/c++/v1/vector:1440: _LIBCPP_ASSERT '__n < size()' failed.", false],
])(
  "only an assertion of gcc's library that hides the line is to be turned off (%#)",
  async (stderr, isAdvised) => {
    expect((await verdictOf(crashing(stderr))).advice.join().includes("-D_GLIBCXX_NO_ASSERTIONS")).toBe(
      isAdvised,
    );
  },
);

describe("past the time limit", () => {
  const hangsOn = (pattern) => (task) =>
    pattern.test(task.input) ? { ending: { by: "time-limit", ms: 5000 } } : withHabits("")(task);
  const LARGE = { ownInputs: [[Array(12).fill(".".repeat(12))]], maxSize: 12 };

  test.each([
    ["compiled", /grow too fast/],
    ["sanitized", /sanitizers may make it/],
  ])("being slow comes first if smaller inputs passed, and for a %s build then %s", async (build, second) => {
    const { advice } = await verdictOf(hangsOn(/(\.{11,}\n){11}/), { ...LARGE, build });
    expect(advice.slice(0, 2)).toEqual([
      expect.stringMatching(/be slow.*--timeout/),
      expect.stringMatching(second),
    ]);
    expect(advice.join()).not.toContain("room");
  });

  test("being slow comes last if the smallest input hangs", async () => {
    const { advice } = await verdictOf(hangsOn(/^1 1\n/));
    expect(advice.findIndex((sentence) => sentence.includes("slow"))).toBe(advice.length - 1);
  });
});

// With work that grows faster than the line, this would outlast the guard against hanging.
test.each(["a", "a.", "/a", " ", "panicked at '", "Assertion "])(
  "a long line of %j on stderr is read to its end",
  (unit) => {
    expect(readCrash(`${unit.repeat(100_000)}\n${UNDEFINED}`).place).toBe("mine sweeper.cpp:37");
  },
);
