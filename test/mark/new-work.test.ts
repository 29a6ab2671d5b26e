// An entry of marking.json does not settle work that the teacher has not seen.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { markClass } from "../../src/mark/class.js";
import { classOf, handIn, markHere } from "../support/marking.js";

const REJECTS = JSON.stringify({ ann: { reject: "No main." }, bob: { reject: "No main." } });
const rejectedClass = () => classOf({ "ann/a.txt": "", "bob/b.txt": "", "marking.json": REJECTS });

test.each(["", "--fresh"])(
  "new work is not-checked in one run, and then the entry stands (%s)",
  async (options) => {
    const cwd = rejectedClass();
    expect((await markHere(cwd)).verdicts).toEqual({ ann: "rejected", bob: "rejected" });
    handIn(cwd, { "bob/mine.py": "" });
    expect(await markHere(cwd, { options })).toMatchObject({
      status: 2,
      verdicts: { ann: "rejected", bob: "not-checked" },
    });
    expect((await markHere(cwd)).verdicts.bob).toBe("rejected");
  },
);

test("a run that is interrupted before it reaches the student does not use up that one run", async () => {
  const cwd = rejectedClass();
  await markHere(cwd);
  handIn(cwd, { "bob/mine.py": "" });
  const stop = new AbortController();
  const interrupted = markClass({
    game: "minesweeper",
    classFolder: "class",
    optionsWith: async () => ({ words: [], inputs: [] }),
    tell: async (line) => line.includes("ann") && stop.abort(),
    signal: stop.signal,
  });
  await expect(interrupted).rejects.toThrow("aborted");
  expect((await markHere(cwd)).verdicts.bob).toBe("not-checked");
});

test("new work that lacks the named program stops nobody else", async () => {
  const entries = { ann: { reject: "No main." }, bob: { program: "mine.mjs" } };
  const cwd = classOf({ "ann/a.txt": "", "bob/mine.mjs": "boom", "marking.json": JSON.stringify(entries) });
  await markHere(cwd);
  rmSync(join(cwd, "class/bob/mine.mjs"));
  const { verdicts, rows } = await markHere(cwd);
  expect([verdicts.ann, rows[1].note]).toEqual(["rejected", expect.stringContaining("changed")]);
});
