// Runs `kata mark` as a teacher would.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderWith, ROOT, sh } from "./shell.js";

export const MARK = "kata mark";
/** Four rules, of which a solution that misses diagonals breaks the second. */
export const QUICK = "--timeout 99 --runs 0 --max-size 2";

export const has = (program) => spawnSync(program, ["--version"]).status === 0;
export const fixture = (path) => readFileSync(join(ROOT, "fixtures", path), "utf8");
export const RIGHT = fixture("solutions/mine-right.mjs");
export const WRONG = fixture("solutions/mine-wrong.mjs");

/** A folder that holds `class`, with these files in it. */
export function classOf(files) {
  return folderWith(Object.fromEntries(Object.entries(files).map(([name, text]) => [`class/${name}`, text])));
}

/** Shell text that puts the scripts in `class/.bin` in place of the real tools. */
export const WITH_OWN_TOOLS = "chmod +x class/.bin/*; PATH=$PWD/class/.bin:$PATH";

/** `before` is shell text in front of the command. */
export function mark(cwd, { game = "minesweeper", options = QUICK, before = "" } = {}) {
  const filesOfClass = () => sh("find class | sort", { cwd }).stdout;
  const files = filesOfClass();
  const { status, stderr } = sh(`${before} ${MARK} ${game} class ${options}`, { cwd });
  expect(filesOfClass()).toEqual(files);
  expect(readdirSync(cwd), stderr).toContain(`${game}-marks`);
  const read = (name) => readFileSync(join(cwd, `${game}-marks`, name), "utf8");
  const [columns, ...lines] = read("marks.csv").slice(1).trimEnd().split("\r\n").map(cellsOf);
  const rows = lines.map((cells) => Object.fromEntries(columns.map((name, at) => [name, cells[at]])));
  const verdicts = Object.fromEntries(rows.map(({ student, verdict }) => [student, verdict]));
  return { status, stderr, columns, rows, verdicts, reportOf: (student) => read(`${student}.txt`) };
}

function cellsOf(line) {
  return Array.from(`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g), ([, quoted, bare]) =>
    (quoted ?? bare).replaceAll('""', '"'),
  );
}
