import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MarksFolder } from "../../src/mark/marks-folder.js";
import { enterFolderWith } from "../support/shell.js";

const RESULT = { verdict: "rejected", passed: 0, rules: [], notes: [], report: "No.\n" };
const add = (folder, student) => folder.add(new Map([[student, RESULT]]), new Map());
const studentsIn = (folder) => readFileSync(`${folder}/marks.csv`, "utf8").match(/(?<=\n")\w+/g);

test("a run whose folder a second run has renamed stops, and writes nothing into the new one", async () => {
  enterFolderWith();
  const first = new MarksFolder("guess", ["ann", "bob"]);
  add(first, "ann");
  const second = new MarksFolder("guess", ["dee"]);
  add(second, "dee");
  expect(() => add(first, "bob")).toThrow(/Another run/);
  await Promise.all([first.close(), second.close()]);

  expect(readdirSync("guess-marks")).toEqual([".remembered", "dee.txt", "marks.csv"]);
  expect([studentsIn("guess-marks-1"), studentsIn("guess-marks")]).toEqual([["ann"], ["dee"]]);
});

test("a file that cannot be written is named", () => {
  enterFolderWith();
  const folder = new MarksFolder("guess", ["ann"]);
  mkdirSync("guess-marks/ann.txt");
  expect(() => add(folder, "ann")).toThrow("cannot write guess-marks/ann.txt");
});

test("a folder that cannot be made is named", () => {
  enterFolderWith({ file: "" });
  expect(() => new MarksFolder("file/guess", [])).toThrow("cannot write file/guess-marks");
});

test("names that leave no room for .txt are cut, and kept apart", () => {
  enterFolderWith();
  const names = [1, 2].map((last) => `${"m".repeat(254)}${last}`);
  const folder = new MarksFolder("guess", names);
  for (const name of names) add(folder, name);
  expect(readdirSync("guess-marks").filter((name) => name.endsWith(".txt"))).toHaveLength(2);
});
