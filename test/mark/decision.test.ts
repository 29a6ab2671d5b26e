// Each row of the table in docs/marking.md, on stand-ins for the starts.
import { expect, test } from "vitest";
import { decide } from "../../src/mark/decision.js";
import { tryInTurn } from "../../src/mark/start.js";

const run = (verdict, passed, others = {}) => ({
  verdict,
  passed,
  total: 9,
  rules: [{ rule: "first", result: passed > 0 ? "holds" : "broken" }],
  notes: [],
  isHelper: false,
  leftOut: [],
  ...others,
});
const notRun = (verdict, note) => ({ verdict, rules: [], notes: [note], isHelper: false, leftOut: [] });

const RIGHT = run("accepted", 9);
const WRONG = run("wrong-answer", 1);
const HELPER = run("wrong-answer", 0, { notes: ["It printed nothing."], isHelper: true });
const ASKS = run("wrong-answer", 0, { notes: ["It prints too few rows."] });
const HANGS = run("time-limit", 0, { notes: ["It was stopped after 5 seconds."] });
const CRASHES = run("runtime-error", 0, { notes: ["ValueError"] });
const LACKS_MODULE = run("runtime-error", 0, { notes: ["No module named 'grid'"] });
const LACKS_HEADER = { ...notRun("compile-error", "conio.h: No such file"), passed: 0 };
const LACKS_COMPILER = notRun("not-checked", "cc cannot be run");

/** `starts` has what comes of each start. */
async function resultOf(
  starts,
  { settlement = {}, isOutdated = false, files = Object.keys(starts), isLooseFile = false } = {},
) {
  const tried = [];
  const tryStart = async (program) => {
    tried.push(program);
    return { ...starts[program], program, report: `Program: ${program}\n` };
  };
  const opened = { name: "ann", isLooseFile, files, starts: Object.keys(starts), tryStart };
  const result = await decide({ settlement, isOutdated }, () => ({
    ...opened,
    tryCommand: ([word]) => tryStart(word),
  }));
  const entries = (result.report.match(/^ {4}\{.*/gm) ?? []).map((line) => JSON.parse(line).ann);
  return { ...result, tried, note: result.notes.join(" "), entries, keys: entries.flatMap(Object.keys) };
}

const many = (count, result) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`homework/week-3/task-${at}.py`, result]));

test("rejected work gets 0 and the teacher's reason, and is never read", async () => {
  const result = await decide({ settlement: { reject: "No main." } }, () => expect.unreachable());
  expect(result).toMatchObject({ verdict: "rejected", passed: 0, notes: ["No main."], report: "No main.\n" });
});

test.each([{ program: "a" }, { command: ["a"] }])(
  "the zero of %j stands, beside right work",
  async (settlement) => {
    const result = await resultOf({ a: LACKS_HEADER, b: RIGHT }, { settlement });
    expect(result).toMatchObject({ verdict: "compile-error", passed: 0, tried: ["a"] });
  },
);

test.each([{ reject: "No main." }, { program: "a" }, { command: ["a"] }])(
  "%j settles nothing, and nothing is run, once it is outdated",
  async (settlement) => {
    const result = await resultOf({ a: RIGHT }, { settlement, isOutdated: true });
    expect(result).toMatchObject({
      verdict: "not-checked",
      tried: [],
      note: expect.stringContaining("changed"),
    });
    expect(result.report).toMatch(/mark the class again[\s\S]*change or remove[\s\S]*let the entry stand/);
  },
);

test("a named program is found, though macOS has saved its ü as two codes", async () => {
  const result = await resultOf({ "u\u0308bung.py": RIGHT }, { settlement: { program: "übung.py" } });
  expect(result).toMatchObject({ verdict: "accepted", tried: ["u\u0308bung.py"] });
});

test.each([
  ["lacks a header", LACKS_HEADER],
  ["lacks a compiler", LACKS_COMPILER],
  ["lacks a module", LACKS_MODULE],
  ["crashes", CRASHES],
  ["passes the time limit", HANGS],
  ["only asks something", ASKS],
])("a wrong start may be a draft beside one that %s, but a right one is marked", async (_, final) => {
  const result = await resultOf({ draft: WRONG, final });
  expect([result.verdict, result.passed]).toEqual(["not-checked", undefined]);
  expect(result.note).toContain(final.notes[0]);
  expect((await resultOf({ draft: RIGHT, final })).verdict).toBe("accepted");
});

test("a wrong start is marked beside a helper", async () => {
  expect(await resultOf({ other: HELPER, mine: WRONG })).toMatchObject({
    verdict: "wrong-answer",
    passed: 1,
  });
});

const UNIT_TESTS =
  "test_a.py a_test.c a.test.js a.spec.ts ATest.java test/a.py src/tests/x/a.py spec/a.js __tests__/a.js";

test.each(UNIT_TESTS.split(" "))(
  "%s is a unit test: it casts no doubt, but counts if it plays",
  async (name) => {
    expect((await resultOf({ mine: WRONG, [name]: LACKS_MODULE })).verdict).toBe("wrong-answer");
    expect((await resultOf({ [name]: RIGHT })).verdict).toBe("accepted");
    expect((await resultOf({ mine: WRONG, [name]: RIGHT })).verdict).toBe("not-checked");
  },
);

test.each([
  "test.py",
  "latest.py",
  "contest/a.py",
  "Contest.java",
  "test_data/a.py",
  "my_test_run.py",
  "a_test.d/a.py",
])("%s is no unit test", async (name) => {
  expect((await resultOf({ mine: WRONG, [name]: LACKS_MODULE })).verdict).toBe("not-checked");
});

test("a second file of one class casts doubt on wrong work, and is named beside right work", async () => {
  const leftOut = ["Board-1.java"];
  const note = expect.stringContaining("Board-1.java");
  expect(await resultOf({ main: { ...WRONG, leftOut } })).toMatchObject({ verdict: "not-checked", note });
  expect(await resultOf({ main: { ...RIGHT, leftOut } })).toMatchObject({ verdict: "accepted", note });
});

test("a second file of one class casts no doubt if it is a start that gets the same mark", async () => {
  const starts = { a: { ...WRONG, leftOut: ["b"] }, b: { ...WRONG, leftOut: ["a"] } };
  expect(await resultOf(starts)).toMatchObject({ verdict: "wrong-answer", note: "Passed over: b." });
  expect((await resultOf({ ...starts, b: HELPER })).verdict).toBe("not-checked");
});

test("of several starts that play alike, the first is marked, and the others are named", async () => {
  const result = await resultOf({ a: HELPER, b: RIGHT, c: RIGHT });
  expect(result).toMatchObject({ verdict: "accepted", program: "b", note: "Passed over: a, c." });
  expect(result.report).toContain("- c: accepted, 9 of 9");
});

test.each([RIGHT, run("wrong-answer", 2), run("runtime-error", 1)])(
  "wrong-answer with 1 and $verdict with $passed are different marks, so there is none",
  async (b) => {
    const result = await resultOf({ a: WRONG, b });
    expect(result).toMatchObject({ verdict: "not-checked", keys: ["program"] });
    expect(result.report.match(/^Program: .*/gm)).toEqual(["Program: a", "Program: b"]);
  },
);

test("a rule that is broken does not make a start play", async () => {
  const rules = [
    { rule: "feedback", result: "broken" },
    { rule: "win", result: "untested" },
  ];
  expect((await resultOf({ game: run("wrong-answer", 0, { rules }) })).verdict).toBe("not-checked");
});

test("20 starts are tried, and of 21 none is", async () => {
  expect((await resultOf(many(20, RIGHT))).verdict).toBe("accepted");
  const result = await resultOf(many(21, RIGHT));
  expect(result).toMatchObject({ verdict: "not-checked", tried: [] });
  expect(result.report).toContain("task-20.py");
});

test("a note has room for a line or two, and gives an error before a helper that prints nothing", async () => {
  const { note } = await resultOf({ ...many(19, HELPER), "mine.py": LACKS_MODULE });
  expect(note).toContain("mine.py (runtime-error: No module named 'grid')");
  const others = [
    resultOf({}, { files: Object.keys(many(500, HELPER)) }),
    resultOf(many(20, RIGHT)),
    resultOf({ a: notRun("compile-error", "error ".repeat(999)) }),
  ];
  const notes = [note, ...(await Promise.all(others)).map((result) => result.note)];
  expect(notes.filter((each) => each.length > 220)).toEqual([]);
});

test.each([
  ["one start", { "a.c": LACKS_HEADER }, "a.c"],
  ["two starts", { "a.py": HELPER, "b.py": HELPER }, "FILE"],
  ["a helper beside a start with no compiler", { "a.py": HELPER, "b.c": LACKS_COMPILER }, "FILE"],
  ["different marks", { "a.py": WRONG, "b.py": RIGHT }, "FILE"],
  ["too many starts", many(21, HELPER), "FILE"],
])("an entry to paste names a file only if no other can be meant: %s", async (_, starts, program) => {
  expect((await resultOf(starts)).entries[0]).toEqual({ program });
});

test.each([
  ["no start", {}, ["command", "reject"]],
  ["a missing compiler", { a: LACKS_COMPILER }, ["command", "reject"]],
  ["a missing header", { a: LACKS_HEADER }, ["program", "command", "reject"]],
  ["a draft beside a missing header", { a: WRONG, b: LACKS_HEADER }, ["program"]],
  ["a draft beside a start that ran", { a: WRONG, b: ASKS }, ["program", "options"]],
  ["a start that ran", { a: HELPER }, ["program", "options", "command", "reject"]],
])("for %s, a report offers only the entries that can work", async (_, starts, keys) => {
  const result = await resultOf(starts);
  expect([result.verdict, result.keys]).toEqual(["not-checked", keys]);
  // Students read it too, and do not know these two words.
  expect(result.report).not.toMatch(/\b(start|play)/);
});

test("with no start, the report names the files, and says what a program is", async () => {
  const { note, report } = await resultOf({}, { files: ["hw.zip", "mines.rb"] });
  expect(note).toContain("hw.zip, mines.rb");
  expect(report).toMatch(/has a `main`[\s\S]*must be unpacked/);
});

test.each([true, false])(
  "only a loose file (%s) is told that several files need a folder",
  async (isLooseFile) => {
    expect((await resultOf({ a: HELPER }, { isLooseFile })).report.includes("one folder")).toBe(isLooseFile);
  },
);

async function inTurn(...results) {
  const ways = results.map((result, at) => ({ manner: `in way ${at}`, result }));
  let count = 0;
  const tried = await tryInTurn(ways, async ({ result }) => ({ ...result, report: `Report ${count++}\n` }));
  return { ...tried, count };
}

test("the ways of a start are tried until one plays", async () => {
  expect(await inTurn(LACKS_MODULE, WRONG, RIGHT)).toMatchObject({
    passed: 1,
    report: "Report 1\n",
    count: 2,
  });
});

test("if no way plays, the first one's result stands, and the report adds what came of the others", async () => {
  const { verdict, report } = await inTurn(HELPER, LACKS_MODULE);
  expect(verdict).toBe("wrong-answer");
  expect(report).toMatch(/^Report 0\n\n.*in way 1: runtime-error: No module named 'grid'\n$/);
});

test("a start that cannot be built is not built again for another way", async () => {
  expect(await inTurn(LACKS_HEADER, RIGHT)).toMatchObject({ verdict: "compile-error", count: 1 });
});

test("a start is a helper if it is silent in any one of its ways", async () => {
  expect((await inTurn(LACKS_MODULE, HELPER, CRASHES)).isHelper).toBe(true);
  expect((await inTurn(CRASHES, LACKS_MODULE)).isHelper).toBe(false);
});
