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
  isUnloaded: false,
  ...others,
});
const notRun = (verdict, note) => ({ verdict, rules: [], notes: [note], isUnloaded: true });

const RIGHT = run("accepted", 9);
const WRONG = run("wrong-answer", 1);
const HELPER = run("wrong-answer", 0, { notes: ["It printed nothing."] });
const CRASHES = run("runtime-error", 0, { notes: ["ValueError"] });
const LACKS_MODULE = run("runtime-error", 0, { notes: ["No module named 'grid'"], isUnloaded: true });
const LACKS_HEADER = { ...notRun("compile-error", "conio.h: No such file"), passed: 0 };
const LACKS_COMPILER = notRun("not-checked", "cc cannot be run");

/** `starts` has what comes of each start. */
async function resultOf(starts, { settlement = {}, files = Object.keys(starts), isLooseFile = false } = {}) {
  const tried = [];
  const tryStart = async (program) => {
    tried.push(program);
    return { ...starts[program], program, report: `Program: ${program}\n` };
  };
  const opened = { name: "ann", isLooseFile, files, starts: Object.keys(starts), tryStart };
  const result = await decide(settlement, () => ({ ...opened, tryCommand: ([word]) => tryStart(word) }));
  const entries = (result.report.match(/^ {4}\{.*/gm) ?? []).map((line) => JSON.parse(line).ann);
  return { ...result, tried, note: result.notes.join(" "), entries, keys: entries.flatMap(Object.keys) };
}

const many = (count, result) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`homework/week-3/task-${at}.py`, result]));

test("rejected work gets 0 and the teacher's reason, and is never read", async () => {
  const result = await decide({ reject: "No main." }, () => expect.unreachable());
  expect(result).toMatchObject({ verdict: "rejected", passed: 0, notes: ["No main."], report: "No main.\n" });
});

test.each([{ program: "a" }, { command: ["a"] }])(
  "the zero of %j stands, beside right work",
  async (settlement) => {
    const result = await resultOf({ a: LACKS_HEADER, b: RIGHT }, { settlement });
    expect(result).toMatchObject({ verdict: "compile-error", passed: 0, tried: ["a"] });
  },
);

test.each([
  ["a header", LACKS_HEADER],
  ["a compiler", LACKS_COMPILER],
  ["a module", LACKS_MODULE],
])("a wrong start may be a draft, if this machine lacks %s for another", async (_, final) => {
  const result = await resultOf({ draft: WRONG, final });
  expect([result.verdict, result.passed]).toEqual(["not-checked", undefined]);
  expect(result.note).toContain(final.notes[0]);
  expect((await resultOf({ draft: RIGHT, final })).verdict).toBe("accepted");
});

test.each([HELPER, CRASHES])(
  "a wrong start is marked beside one that ran, and gave $notes",
  async (other) => {
    expect(await resultOf({ other, mine: WRONG })).toMatchObject({ verdict: "wrong-answer", passed: 1 });
  },
);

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
  ["a missing module", { a: LACKS_MODULE }, ["program", "command", "reject"]],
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

test("a start that one way loads and runs to its end is not unloaded", async () => {
  expect((await inTurn(LACKS_MODULE, HELPER)).isUnloaded).toBe(false);
  expect((await inTurn(CRASHES, LACKS_MODULE)).isUnloaded).toBe(true);
});
