import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { readSettlements } from "../../src/mark/settlements.js";
import { listStudents } from "../../src/mark/students.js";
import { kata } from "../support/command.js";
import { enterFolderWith } from "../support/shell.js";

test("a marking.json of version 0.6.0 opens whole, also where it settles Thumbs.db", () => {
  const stored = `\ufeff{ "ann": { "program": "./hw\\\\game.py", "options": ["--opening", "1"] },
    "bob": { "command": ["java", "-jar", "app.jar"] }, "cy": {}, "Thumbs.db": { "command": ["false"] } }`;
  enterFolderWith({ "ann/hw/game.py": "", bob: "", cy: "", "Thumbs.db": "", "marking.json": stored });
  expect(Object.fromEntries(readSettlements(".", listStudents(".")))).toEqual({
    ann: { program: "hw/game.py", options: ["--opening", "1"] },
    bob: { command: ["java", "-jar", "app.jar"], options: [] },
    cy: { options: [] },
  });
});

const SAVED_BY_MACOS = "Mu\u0308ller";

test.each([
  [[SAVED_BY_MACOS], "Müller", SAVED_BY_MACOS],
  [["Müller"], SAVED_BY_MACOS, "Müller"],
  [[SAVED_BY_MACOS, "Müller"], "Müller", "Müller"],
])("a name matches as it is read, and the very same codes come first (%#)", (names, typed, meant) => {
  enterFolderWith({ "marking.json": JSON.stringify({ [typed]: {} }) });
  const students = names.map((name) => ({ name }));
  expect([...readSettlements(".", students).keys()]).toEqual([meant]);
});

test("a name stands twice also if its ü is spelt in two ways", () => {
  enterFolderWith({ "marking.json": JSON.stringify({ [SAVED_BY_MACOS]: {}, Müller: {} }) });
  expect(() => readSettlements(".", [{ name: "Müller" }])).toThrow(
    expect.objectContaining({
      cause: expect.objectContaining({ message: expect.stringContaining("found two") }),
    }),
  );
});

test("two entries may have the same key, and a text may look like one", () => {
  const entries = { ann: { reject: '"ann": no' }, reject: { reject: "No." } };
  enterFolderWith({ ann: "", reject: "", "marking.json": JSON.stringify(entries) });
  expect(Object.fromEntries(readSettlements(".", listStudents(".")))).toEqual(entries);
});

test.each([
  ["", "{}", "minesweeper or guess"],
  ["chess class", "{}", "minesweeper or guess"],
  ["minesweeper", "{}", "CLASS"],
  ["minesweeper nowhere", "{}", "folder nowhere"],
  ["minesweeper class true", "{}", "one folder CLASS"],
  ["minesweeper class --dialog", "{}", "--dialog"],
  ["minesweeper class --save failing.txt", "{}", "--save"],
  ["minesweeper class --json", "{}", "--json"],
  ["minesweeper class --timeout 0", "{}", "--timeout"],
  ["minesweeper class --input missing.txt", "{}", "missing.txt"],
  ["minesweeper class --input class/marking.json", "{}", "--input"],
  ["minesweeper class --input=-", "{}", "for each student"],
  ["minesweeper class --input /dev/null", "{}", "for each student"],
  ["minesweeper class --reads a --writes a.kata-backup", "{}", "backup"],
  ["guess class --skip nothing", "{}", "--skip"],
  ["minesweeper class", "{", "marking.json"],
  ["minesweeper class", "[]", "expected an object"],
  ["minesweeper class", '{ "anne": {} }', '"anne"'],
  ["minesweeper class", '{ "ann": { "reject": "No." }, "\\u0061nn": {} }', '"ann": expected one entry'],
  ["minesweeper class", '{ "ann": { "options": [], "options": [] } }', '"options" once'],
  ["minesweeper class/ann/.old", "{}", "found none"],
  ["minesweeper class", '{ "ann": "mine.mjs" }', "expected an object"],
  ["minesweeper class", '{ "ann": { "programme": "mine.mjs" } }', "programme"],
  ["minesweeper class", '{ "ann": { "program": "FILE" } }', "mine.mjs"],
  ["minesweeper class", '{ "bob.rb": { "program": "bob.rb" } }', 'expected "command"'],
  ["minesweeper class", '{ "ann": { "command": "node mine.mjs" } }', "list of strings"],
  ["minesweeper class", '{ "ann": { "command": ["x"], "program": "mine.mjs" } }', "found both"],
  ["minesweeper class", '{ "ann": { "reject": true } }', "gives the reason"],
  ["minesweeper class", '{ "ann": { "reject": " " } }', "gives the reason"],
  ["minesweeper class", '{ "ann": { "reject": "No.", "program": "mine.mjs" } }', "stand alone"],
  ["minesweeper class", '{ "ann": { "options": "--dialogue" } }', "list of strings"],
  ["minesweeper class", '{ "ann": { "options": ["--opening", "1"] } }', "--opening"],
  ["minesweeper class", '{ "ann": { "options": ["--save", "failing.txt"] } }', "--save"],
  ["minesweeper class", '{ "ann": { "options": ["stray"] } }', "stray"],
  ["guess class", '{ "ann": { "options": ["--help"] } }', "--help"],
])(
  "`kata mark %s`, with the settlements %s, is bad usage, and nothing is written",
  async (words, settlements, named) => {
    enterFolderWith({
      "class/ann/mine.mjs": "",
      "class/ann/.old/.keep": "",
      "class/bob.rb": "",
      "class/marking.json": settlements,
    });
    expect(await kata(`mark ${words}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(named) });
    expect(readdirSync(".")).toEqual(["class"]);
  },
);
