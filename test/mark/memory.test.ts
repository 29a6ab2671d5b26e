// A result is kept only if nothing that it came from has changed.
import { chmodSync, mkdirSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { decodeMemory, encodeMemory, fingerprintOf, mayBeKept } from "../../src/mark/memory.js";
import { enterFolderWith } from "../support/shell.js";

const JOB = {
  student: { name: "ann", path: "ann" },
  settlement: {},
  options: { words: ["--input", "own.txt"], inputs: ["own.txt"] },
};

async function changesFingerprint(change) {
  enterFolderWith({ "ann/a.py": "1", "ann/node_modules/b.js": "1", "own.txt": "1" });
  const before = await fingerprintOf(JOB);
  const after = await fingerprintOf({ ...JOB, ...change() });
  expect([before, after]).not.toContain(undefined);
  return before !== after;
}

test.each([
  ["a file's content", () => writeFileSync("ann/a.py", "2")],
  ["a file's name", () => renameSync("ann/a.py", "ann/b.py")],
  ["whether a file may be executed", () => chmodSync("ann/a.py", 0o755)],
  ["a library that the student brings", () => writeFileSync("ann/node_modules/b.js", "2")],
  ["an empty folder", () => mkdirSync("ann/out")],
  ["the content of an --input", () => writeFileSync("own.txt", "2")],
  ["the options", () => ({ options: { ...JOB.options, words: ["--dialogue"] } })],
  ["the program that is named", () => ({ settlement: { program: "a.py" } })],
])("a student is checked again after a change in %s", async (_, change) => {
  expect(await changesFingerprint(change)).toBe(true);
});

test.each([
  ["a file's time", () => utimesSync("ann/a.py", 1, 1)],
  ["a hidden file, which is not copied", () => writeFileSync("ann/.DS_Store", "")],
])("a change in %s costs no second check", async (_, change) => {
  expect(await changesFingerprint(change)).toBe(false);
});

test.each([{ command: ["./built"] }, { reject: "No main." }])(
  "nothing is kept for %j",
  async (settlement) => {
    enterFolderWith({ "ann/a.py": "", "own.txt": "" });
    expect(await fingerprintOf({ ...JOB, settlement })).toBeUndefined();
  },
);

test.each([
  ["wrong-answer", "holds", true],
  ["time-limit", "holds", false],
  ["runtime-error", "broken", false],
])("%s, with a rule that is `%s`, may be kept: %s", (verdict, result, isKept) => {
  expect(mayBeKept({ verdict, rules: [{ result }] })).toBe(isKept);
});

const ANN = { result: { passed: 3, report: "a\nb" }, fingerprint: "f" };
const TEXT = encodeMemory(new Map(Object.entries({ ann: ANN, bob: { result: {} } })));

test("only results with a fingerprint are remembered", () => {
  expect([...decodeMemory(TEXT)]).toEqual([["ann", ANN]]);
});

test.each(["", "[]", TEXT.slice(0, -9), TEXT.replace('"passed":3', '"passed":9'), `${TEXT}more`])(
  "of a damaged memory, nothing is kept (%#)",
  (text) => expect(decodeMemory(text).size).toBe(0),
);

test("nothing is kept from another version", () => {
  const { version } = manifest;
  onTestFinished(() => void Object.assign(manifest, { version }));
  manifest.version = "0.0.1";
  expect(decodeMemory(TEXT).size).toBe(0);
});
