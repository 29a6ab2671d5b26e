// Runs `kata mark` as a teacher would.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { kata } from "./command.js";
import { enter, folderWith, ROOT, sh, writeFiles } from "./shell.js";

export const MARK = "kata mark";
/** Four rules, of which a solution that misses diagonals breaks the second. */
export const QUICK = "--timeout 99 --runs 0 --max-size 2";

export const has = (program) => spawnSync(program, ["--version"]).status === 0;
export const fixture = (path) => readFileSync(join(ROOT, "fixtures", path), "utf8");
export const RIGHT = fixture("solutions/mine-right.mjs");
export const WRONG = fixture("solutions/mine-wrong.mjs");
export const C = fixture("class/c-right/mine.c");
// With --max-size 2, every square of a field touches every other, so this one counts all its mines.
export const JAVA = `import java.util.*;
class Main { public static void main(String[] words) { Scanner in = new Scanner(System.in);
  for (int k = 1, n; (n = in.nextInt()) > 0; k++) { int m = in.nextInt(); String[] rows = new String[n];
    for (int y = 0; y < n; y++) rows[y] = in.next();
    System.out.println((k > 1 ? "\\n" : "") + "Field #" + k + ":");
    long mines = String.join("", rows).chars().filter(cell -> cell == '*').count();
    for (String row : rows) System.out.println(row.replace(".", "" + mines)); } } }`;

/** A folder that holds `class`, with these files in it. */
export function classOf(files) {
  return folderWith(under("class", files));
}

/** Adds these files to the class in `cwd`, or replaces them. */
export function handIn(cwd, files) {
  writeFiles(join(cwd, "class"), files);
}

/** The same files, in this folder. */
export function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
}

/** Shell text that puts the scripts in `class/.bin` in place of the real tools. */
export const WITH_OWN_TOOLS = "chmod +x class/.bin/*; PATH=$PWD/class/.bin:$PATH";

/** `before` is shell text in front of the command. */
export function mark(cwd, { game = "minesweeper", options = QUICK, before = "" } = {}) {
  const files = filesOfClass(cwd);
  return marksIn({ cwd, game, files }, sh(`${before} ${MARK} ${game} class ${options}`, { cwd }));
}

/** Marking starts its checks from the file that Node was given. For one test, that is the built command. */
export function startChecksFromBuild() {
  const { argv, execArgv } = process;
  onTestFinished(() => void Object.assign(process, { argv, execArgv }));
  Object.assign(process, { argv: [argv[0], join(ROOT, "dist/kata.cjs")], execArgv: [] });
}

/** Like `mark`, but in this process, where coverage sees it. */
export async function markHere(cwd, { game = "minesweeper", options = QUICK } = {}) {
  startChecksFromBuild();
  enter(cwd);
  const files = filesOfClass(cwd);
  return marksIn({ cwd, game, files }, await kata(`mark ${game} class ${options}`));
}

const filesOfClass = (cwd) => sh("find class | sort", { cwd }).stdout;

/** `files` are those that the class had before the run, which must leave them as they were. */
function marksIn({ cwd, game, files }, { status, stderr }) {
  expect(filesOfClass(cwd)).toEqual(files);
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
