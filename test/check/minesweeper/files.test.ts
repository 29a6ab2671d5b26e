// `--reads` and `--writes` remove or overwrite only what the check wrote.
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { withFilesAside } from "../../../src/check/minesweeper/run/files.js";
import { reasonFor } from "../../../src/text/reason.js";
import { enterFolderWith } from "../../support/shell.js";

const OWN = { "in.txt": "my fields", "out.txt": "my results" };
const BOTH = { reads: "in.txt", writes: "out.txt" };
const filesHere = () =>
  Object.fromEntries(readdirSync(".").map((name) => [name, readFileSync(name, "utf8")]));

/** What goes wrong, if `meanwhile` happens in the first of so many runs. */
const messageAfter = (names, meanwhile = () => {}, runs = 1) =>
  withFilesAside(names, async (files) => {
    files.prepare("input");
    await meanwhile(files);
    if (runs > 1) files.prepare("next input");
  }).then(() => "", reasonFor);

beforeEach(() => void enterFolderWith(OWN));

test("the input is put in one file and the output taken from the other, and the user's own come back", async () => {
  const run = (files) => {
    expect([readFileSync("in.txt", "utf8"), files.readWritten(99)]).toEqual(["input", ""]);
    writeFileSync("out.txt", "output");
    expect([files.sizeWritten(), files.readWritten(3)]).toEqual([6, "out"]);
    files.prepare("next input");
    expect(files.readWritten(99)).toBe("");
  };
  expect(await messageAfter(BOTH, run)).toBe("");
  expect(filesHere()).toEqual(OWN);
});

test.each([
  ["one name for both", { reads: "both", writes: "./both" }, () => writeFileSync("both", "output")],
  ["an input that the solution removes", { reads: "in.txt" }, () => rmSync("in.txt")],
])("%s leaves nothing behind", async (_, names, meanwhile) => {
  expect(await messageAfter(names, meanwhile, 2)).toBe("");
  expect(filesHere()).toEqual(OWN);
});

test.each([
  ["new", []],
  ["out.txt", ["out.txt.kata-backup"]],
])("a folder that the solution leaves as %s is kept, with all in it", async (writes, backups) => {
  const message = await messageAfter({ writes }, () => mkdirSync(`${writes}/inner`, { recursive: true }), 2);
  expect(message).toContain(`${writes} has become a folder`);
  expect(readdirSync(writes)).toEqual(["inner"]);
  expect(readdirSync(".").filter((name) => name.endsWith("backup"))).toEqual(backups);
});

test("each backup that is there already is named", async () => {
  for (const name of Object.keys(OWN)) writeFileSync(`${name}.kata-backup`, "");
  expect(await messageAfter(BOTH)).toMatch(/in\.txt\.kata-backup is there.*out\.txt\.kata-backup is there/);
});

test("nothing is written through a link", async () => {
  symlinkSync("in.txt", "link");
  await messageAfter({ reads: "link" });
  expect([readlinkSync("link"), filesHere()["in.txt"]]).toEqual(["in.txt", "my fields"]);
});

test.each([1, 2])("a backup that the user has put back is left alone (%i runs)", async (runs) => {
  const message = await messageAfter(BOTH, () => renameSync("in.txt.kata-backup", "in.txt"), runs);
  expect(message).toMatch(/in\.txt\.kata-backup was moved/);
  expect(filesHere()).toEqual(OWN);
});

test.each([1, 2])(
  "a file that is saved during a check is kept beside the earlier one (%i runs)",
  async (runs) => {
    const message = await messageAfter(BOTH, () => writeFileSync("in.txt", "input, edited"), runs);
    expect(message).toMatch(/in\.txt was changed.*earlier file is in\.txt\.kata-backup/);
    expect(filesHere()).toEqual({ ...OWN, "in.txt": "input, edited", "in.txt.kata-backup": "my fields" });
  },
);

test.each([
  ["new", /new was changed.*delete the empty new\.kata-backup/],
  ["new.kata-backup", /new\.kata-backup was moved or changed/],
])("where the user had no file, one that is saved as %s is kept", async (name, message) => {
  expect(await messageAfter({ reads: "new" }, () => writeFileSync(name, "saved"))).toMatch(message);
  expect(filesHere()[name]).toBe("saved");
});

test("a second check is kept out while the first runs", async () => {
  const second = async () => {
    expect(await messageAfter({ reads: "out.txt", writes: "new" })).toMatch(/new\.kata-backup is there/);
  };
  expect(await messageAfter({ reads: "new" }, second)).toBe("");
  expect(filesHere()).toEqual(OWN);
});

test.each([
  ["in.txt", "folder", /folder: it is no regular file/],
  ["in.txt", "missing/out.txt", /cannot use missing\/out\.txt: no such file/],
  ["in.txt", "in.txt/", /cannot use in\.txt\/: /],
  ["in.txt.kata-backup", "in.txt", /both in\.txt\.kata-backup and in\.txt/],
  ["in.txt", "folder/../IN.txt.kata-backup", /name of the other's backup/],
])("--reads %s --writes %s is refused by name, and nothing is touched", async (reads, writes, message) => {
  mkdirSync("folder");
  expect(await messageAfter({ reads, writes })).toMatch(message);
  rmSync("folder", { recursive: true });
  expect(filesHere()).toEqual(OWN);
});

test("a write that fails is no change by someone else: the user's file comes back", async () => {
  const failing = withFilesAside(BOTH, async (files) => files.prepare({ notText: true }));
  expect(await failing.catch(reasonFor)).toMatch(/^cannot use in\.txt: /);
  expect(filesHere()).toEqual(OWN);
});
