// A result is kept only if nothing that it came from has changed.
import { chmodSync, mkdirSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import {
  decodeMemory,
  encodeMemory,
  fingerprintOf,
  isChoiceOutdated,
  mayBeKept,
  unchangedIn,
} from "../../src/mark/memory.js";
import { enterFolderWith } from "../support/shell.js";

const JOB = {
  student: { name: "ann", path: "ann" },
  settlement: {},
  options: { words: ["--input", "own.txt"], inputs: ["own.txt"] },
};

const FILES = { "ann/a.py": "1", "ann/node_modules/b.js": "1", "own.txt": "1" };
const PLAYED = { verdict: "wrong-answer", rules: [{ result: "holds" }] };

/** What was remembered of the job, and its fingerprint after the change. `change` may give new parts of the job. */
async function across(change, job = JOB) {
  enterFolderWith(FILES);
  const last = { fingerprint: await fingerprintOf(job), result: PLAYED };
  return [last, await fingerprintOf({ ...job, ...change() })];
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
  expect(unchangedIn(...(await across(change)))).toBeUndefined();
});

test.each([
  ["a file's time", () => utimesSync("ann/a.py", 1, 1)],
  ["a hidden file, which is not copied", () => writeFileSync("ann/.DS_Store", "")],
])("a change in %s costs no second check", async (_, change) => {
  expect(unchangedIn(...(await across(change)))).toBe(PLAYED);
});

test.each(["ann", "own.txt"])("nothing is kept while %s cannot be read", async (path) => {
  enterFolderWith(FILES);
  rmSync(path, { recursive: true });
  const fingerprint = await fingerprintOf(JOB);
  expect(unchangedIn({ fingerprint, result: PLAYED }, fingerprint)).toBeUndefined();
});

test.each([
  ["a start that played", PLAYED, {}, true],
  ["a time limit", { ...PLAYED, verdict: "time-limit" }, {}, false],
  ["a start that did not play", { ...PLAYED, rules: [{ result: "broken" }] }, {}, false],
  ["a command", PLAYED, { command: ["./built"] }, false],
])("may the result of %s be kept?", async (_, result, settlement, isKept) => {
  enterFolderWith(FILES);
  const job = { ...JOB, settlement };
  expect(await mayBeKept(result, job, await fingerprintOf(job))).toBe(isKept);
});

test("a result is not kept if the files changed during its check", async () => {
  const [{ fingerprint }] = await across(() => writeFileSync("ann/a.py", "2"));
  expect(await mayBeKept(PLAYED, JOB, fingerprint)).toBe(false);
});

const handInMore = () => writeFileSync("ann/b.py", "");

test.each([
  ["the same reject", { reject: "No." }, { reject: "No." }, true],
  ["the same command", { command: ["x"] }, { command: ["x"] }, true],
  ["the same program, with new options", { program: "a.py" }, { program: "a.py", options: ["-x"] }, true],
  ["another program", { program: "a.py" }, { program: "b.py" }, false],
  ["a new reject", {}, { reject: "No." }, false],
  ["options alone", { options: ["-x"] }, { options: ["-x"] }, false],
])("after new work, is an entry with %s outdated?", async (_, settlement, now, isOutdated) => {
  const change = () => handInMore() ?? { settlement: now };
  expect(isChoiceOutdated(...(await across(change, { ...JOB, settlement })))).toBe(isOutdated);
});

test("an entry stands while the student's files are the same, or if nothing is remembered", async () => {
  const job = { ...JOB, settlement: { reject: "No." } };
  const [last, now] = await across(() => writeFileSync("own.txt", "2"), job);
  expect([isChoiceOutdated(last, now), isChoiceOutdated(undefined, now)]).toEqual([false, false]);
});

const ANN = { result: { passed: 3, report: "a\nb" }, fingerprint: { work: "w" } };
const TEXT = encodeMemory(new Map([["ann", ANN]]));

test("what is remembered is read back", () => {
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
