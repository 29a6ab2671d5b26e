// Marks a class: node mark.mjs GAME CLASS [OPTION...]. Copy it, and change what you need. See marking.md.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, rm, stat, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";

const IS_WINDOWS = process.platform === "win32";
const SANITIZERS = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

// A submission has the first language whose files it holds. Its `builds` are tried in turn, until one works.
const LANGUAGES = [
  { files: /\.(cpp|cc|cxx)$/, builds: (files) => compilings("c++", files), run: () => ["./solution"] },
  { files: /\.c$/, builds: (files) => compilings("cc", files), run: () => ["./solution"] },
  {
    files: /\.java$/,
    builds: (files) => [["javac", "-encoding", "UTF-8", "-d", "classes", ...files]],
    run: (files) => ["java", "-cp", "classes", javaClassIn(mainOf(files, /void\s+main/))],
  },
  { files: /\.py$/, run: (files) => [IS_WINDOWS ? "python" : "python3", mainOf(files, /__main__/)] },
  { files: /\.[cm]?js$/, run: (files) => ["node", mainOf(files, /stdin|readFileSync/)] },
];
const LEFT_OUT = /(^|[\\/])(\.|__MACOSX|CMakeFiles|node_modules|venv[\\/])/;
const UNIT_TEST = /(^|[\\/_.-])(tests?|spec)[\\/_.]|Test\.java$/;
/** Where several files could start the program, these names decide, in this order. */
const MAIN_NAMES = [/^(main|index|app)\./i, /^(mine|guess|game)/i];

function compilings(compiler, files) {
  const plain = [compiler, "-o", "solution", ...files, "-lm"];
  return [[...plain, ...SANITIZERS], plain];
}

/** Those that pass the test, or all if none does. */
function preferring(files, test) {
  return files.some(test) ? files.filter(test) : files;
}

/** The file that starts the program. `sign` is what such a file holds. */
function mainOf(files, sign) {
  let left = preferring(files, (file) => sign.test(readFileSync(file, "utf8")));
  for (const name of MAIN_NAMES) left = preferring(left, (file) => name.test(basename(file)));
  if (left.length > 1)
    throw new Error(`It is not clear which of these files starts the program: ${left.join(", ")}`);
  return left[0];
}

function javaClassIn(file) {
  const prefix = /^\s*package\s+([\w.]+)/m.exec(readFileSync(file, "utf8"))?.[1];
  return (prefix ? `${prefix}.` : "") + basename(file, ".java");
}

/** With no shell, so that no name is ever taken for a command. */
function start([program, ...args]) {
  const result = spawnSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 28, input: "" });
  if (result.error) throw new Error(`${program} could not be run: ${result.error.message}`);
  return result;
}

/** On Windows, `kata` itself is a script that only a shell can start. */
function kataCommand() {
  if (!IS_WINDOWS) return ["kata"];
  const paths = process.env.PATH.split(delimiter);
  const manifest = createRequire(import.meta.url).resolve("kata-filters/package.json", { paths });
  return ["node", join(manifest, "../dist/kata.cjs")];
}

/** Builds and checks the submission in the current directory. */
async function check() {
  const all = (await readdir(".", { recursive: true })).filter((file) => !LEFT_OUT.test(file)).sort();
  const language = LANGUAGES.find(({ files }) => all.some((file) => files.test(file)));
  if (!language)
    return { verdict: "no-source", report: "The folder has no source file in a known language.\n" };
  const sources = all.filter((file) => language.files.test(file)).map((file) => `./${file}`);
  const files = preferring(sources, (file) => !UNIT_TEST.test(file));

  let built = { status: 0 };
  for (const command of language.builds?.(files) ?? []) {
    built = start(command);
    if (built.status === 0) break;
  }
  if (built.status !== 0)
    return { verdict: "compile-error", report: `It does not compile.\n\n${built.stderr}` };

  const words = [game, "check", "--json", "--seed", "1", ...options, "--", ...language.run(files)];
  const { stdout, stderr, status } = start([...kataCommand(), ...words]);
  if (status !== 0 && status !== 1) throw new Error(stderr.trim());
  const events = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const verdict = events.at(-1);
  return { ...verdict, rules: verdict.rules ?? events.filter(({ type }) => type === "rule") };
}

/** Works on a copy, since building and running may both write files. */
async function mark(folder) {
  const copy = await mkdtemp(join(tmpdir(), "kata-mark-"));
  try {
    await cp(folder, copy, { recursive: true, dereference: true });
    process.chdir(copy);
    return await check();
  } catch (error) {
    return { verdict: "not-checked", report: `It could not be checked.\n\n${error.message}\n` };
  } finally {
    process.chdir(marks);
    await rm(copy, { recursive: true, force: true });
  }
}

function tableOf(results) {
  const names = [...new Set(results.flatMap(({ rules = [] }) => rules.map(({ rule }) => rule)))];
  // The ' keeps a spreadsheet from taking a name for a formula or a number.
  const asText = (name) => `"${name.replace(/^\P{L}/u, "'$&").replaceAll('"', '""')}"`;
  const rows = results.map(({ student, verdict, passed, total, rules = [] }) => [
    ...[asText(student), verdict, passed, total],
    ...names.map((name) => rules.find(({ rule }) => rule === name)?.result),
  ]);
  const lines = [["student", "verdict", "passed", "total", ...names], ...rows].map(
    (row) => `${row.join(",")}\r\n`,
  );
  // Excel reads UTF-8 only after a byte-order mark.
  return `\ufeff${lines.join("")}`;
}

const isFolder = async (path) => (await stat(path).catch(() => undefined))?.isDirectory();
const [game, classFolder = "", ...given] = process.argv.slice(2);
if (!["minesweeper", "guess"].includes(game) || !(await isFolder(classFolder))) {
  console.error("usage: node mark.mjs minesweeper|guess CLASS [OPTION...], where CLASS is a folder");
  process.exit(2);
}
// The checks run in another folder, so a FILE of --input needs its whole path.
const options = given
  .flatMap((word) => word.split(/(?<=^--input)=/))
  .map((word, index, words) => (words[index - 1] === "--input" ? resolve(word) : word));
const [root, marks] = [resolve(classFolder), resolve(`${game}-marks`)];

const students = [];
for (const name of (await readdir(root)).sort()) {
  if (!/^\.|^__MACOSX$|^(minesweeper|guess)-marks$/.test(name) && (await isFolder(join(root, name))))
    students.push(name);
}
await mkdir(marks, { recursive: true });
const results = [];
for (const student of students) {
  process.stderr.write(`${results.length + 1}/${students.length} ${JSON.stringify(student)}: `);
  const result = { student, ...(await mark(join(root, student))) };
  console.error(result.total ? `${result.verdict}, ${result.passed} of ${result.total}` : result.verdict);
  results.push(result);
  await writeFile(join(marks, `${student}.txt`), result.report);
  // After each student, so that Ctrl-C loses no mark.
  await writeFile(join(marks, "marks.csv"), tableOf(results));
}
console.error(
  students.length > 0 ? `The reports and marks.csv are in ${marks}` : `There is no folder in ${root}`,
);
process.exitCode = students.length === 0 || results.some(({ verdict }) => verdict === "not-checked") ? 2 : 0;
