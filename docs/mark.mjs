// Marks a class: node mark.mjs GAME CLASS [OPTION...]. Copy it, and change what you need. See marking.md.
//
// A "start" is a file that a program could be started from. The script never guesses which start is the student's
// solution. It tries each one, and gives a mark only if that does not depend on which start is chosen.
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { constants, tmpdir } from "node:os";
import { basename, delimiter, dirname, join, posix, resolve } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Language
 * @property {RegExp} ending How the names of its files end.
 * @property {RegExp} [main] What a start holds. Without this, every file of the language is a start.
 * @property {(start: string, helpers: string[], copy: Submission) => Recipe} recipe `helpers` are its files that are no starts.
 * @property {[string, string]} sample The name and the text of a tiny program, which shows whether the tools work here.
 *
 * @typedef {object} Recipe How one start is built and run.
 * @property {string[]} command
 * @property {string[][]} [builds] They are tried in turn, until one works.
 * @property {string[]} [sanitizers] The flags that add them to a build.
 * @property {string} [folder] Where the command is run, if not at the top of the submission.
 * @property {string[]} [changes] What was changed in the copy first, for the report.
 *
 * @typedef {object} Submission
 * @property {string} root
 * @property {string[]} paths All that is copied, relative to `root`. The path of a folder ends in "/".
 * @property {string[]} files The files among them that are the student's own.
 *
 * @typedef {{ program?: string, command?: string[], options?: string[] }} Settlement An entry of marking.json.
 * @typedef {{ rule: string, result: string }} Rule
 * @typedef {{ verdict: string, report: string, program?: string, passed?: number, total?: number, rules?: Rule[], notes?: string[] }} Mark
 */

// ---- The languages ----

const IS_WINDOWS = process.platform === "win32";
const C_MAIN = /\bmain\s*\((?![^)]*\)\s*;)/;
const JAVA_MAIN = /\bvoid\s+main\s*\(/;

// These flags make a new gcc or clang build and run what an old one does. Each is used if the compiler knows it.
const C_FLAGS = ["-fcommon", "-fpermissive", "-Wno-everything"];
const CPP_FLAGS = ["-D_GLIBCXX_NO_ASSERTIONS", "-fno-unreachable-traps", "-fno-strict-return"];
// Many right solutions declare an array of 0 by 0 before they test for "0 0", so that is let pass.
const SANITIZERS = ["-g", "-fsanitize=address,undefined", "-fno-sanitize=vla-bound", "-fno-sanitize-recover=all"];

/** @type {Language[]} */
const LANGUAGES = [
  {
    ending: /\.c$/i,
    main: C_MAIN,
    recipe: compiledBy("cc", "c", ["gnu17"], C_FLAGS),
    sample: ["sample.c", "#include <stdio.h>\nint main() {}"],
  },
  {
    ending: /\.(cpp|cc|cxx)$/i,
    main: C_MAIN,
    // The last is for older programs: those that call `gets`, or have a variable named `array`.
    recipe: compiledBy("c++", "c++", ["gnu++17", "gnu++20", "gnu++98"], CPP_FLAGS),
    sample: ["sample.cpp", "#include <cstdio>\nint main() {}"],
  },
  {
    ending: /\.java$/i,
    main: JAVA_MAIN,
    recipe: javaRecipe,
    sample: ["Sample.java", "class Sample { public static void main(String[] words) {} }"],
  },
  { ending: /\.py$/i, recipe: pythonRecipe, sample: ["sample.py", ""] },
  {
    ending: /\.[cm]?js$/i,
    recipe: (start) => ({ command: ["node", `./${start}`] }),
    sample: ["sample.js", ""],
  },
  {
    ending: /\.[cm]?ts$/i,
    recipe: (start) => ({ command: [...npmCommand("tsx", "tsx"), `./${start}`] }),
    sample: ["sample.ts", ""],
  },
];

/** @type {(compiler: string, language: string, standards: string[], flags: string[]) => Language["recipe"]} */
function compiledBy(compiler, language, standards, flags) {
  // A copy has no hidden files, so this name is free.
  const binary = IS_WINDOWS ? "./.program.exe" : "./.program";
  const isKnown = (/** @type {string} */ flag) =>
    spawnSync(compiler, [flag, "-E", "-x", language, "-"], { input: "" }).status === 0;
  return (start, helpers, { files }) => {
    const includes = new Set(files.filter((file) => /\.h(h|pp)?$/i.test(file)).map((file) => `-I./${dirname(file)}`));
    const options = ["-w", ...flags.filter(isKnown), ...includes, "-o", binary, "-x", language];
    // A helper may be a leftover, or the start may #include it.
    const choices = helpers.length > 0 ? [[start, ...helpers], [start]] : [[start]];
    const builds = choices
      .map((sources) => sources.map((file) => `./${file}`))
      .flatMap((paths) => standards.map((name) => [compiler, `-std=${name}`, ...options, ...paths, "-lm"]));
    return { builds, command: [binary], sanitizers: SANITIZERS };
  };
}

/** @type {Language["recipe"]} */
function pythonRecipe(start, _helpers, { files }) {
  const python = IS_WINDOWS ? "python" : "python3";
  if (!start.endsWith("/__main__.py")) return { command: [python, `./${start}`] };
  // A package is run from the folder that holds it, so that its modules can import each other.
  let folder = dirname(dirname(start));
  while (files.includes(`${folder}/__init__.py`)) folder = dirname(folder);
  return { folder, command: [python, "-m", posix.relative(folder, dirname(start)).replaceAll("/", ".")] };
}

/** @type {Language["recipe"]} */
function javaRecipe(start, _helpers, { root, files }) {
  /** @type {string[]} */
  const changes = [];
  /** The code of each file, by the name that it is saved under. @type {Map<string, string>} */
  const codes = new Map();
  // javac wants each file in UTF-8, and named after its public class. The start comes last, so it takes its name.
  let main = "";
  for (const file of [...files.filter((other) => /\.java$/i.test(other) && other !== start), start]) {
    const [text, code] = [readText(join(root, file)), readCode(join(root, file))];
    const [name = posix.parse(file).name] = classesIn(withoutBlocks(code).split(/\bpublic\b/)[1] ?? "");
    main = posix.join(dirname(file), `${name}.java`);
    if (main !== file && files.includes(main) && file !== start) continue;
    if (main !== file || !Buffer.from(text).equals(fs.readFileSync(join(root, file))))
      changes.push(`${file} was saved in UTF-8 as ${main}`);
    fs.writeFileSync(join(root, main), text);
    codes.set(main, code);
  }

  const code = codes.get(main) ?? "";
  const packages = /\bpackage\s+([^\s;]+)/.exec(code)?.[1]?.split(".") ?? [];
  // The class to run is the outermost one whose brace is still open where `main` stands.
  const [head = ""] = withoutBlocks(code.slice(0, code.search(JAVA_MAIN))).split("{");
  const mainClass = [...packages, classesIn(head).at(-1) ?? posix.parse(main).name].join(".");
  const sourceRoot = `./${dirname(main)}`.replace(new RegExp(`(/[^/]+){0,${packages.length}}$`), "");
  // javac finds a class only in a file of its name, in its package's folder. Failing that, it is given the files.
  const needed = new Set([main]);
  for (const file of needed) {
    const words = new Set(codes.get(file)?.split(/[^\p{L}\w$]+/u));
    for (const [other, text] of codes) {
      const isNamed = classesIn(withoutBlocks(text)).some((name) => words.has(name));
      if (isNamed && `./${other}`.startsWith(`${sourceRoot}/`)) needed.add(other);
    }
  }
  fs.mkdirSync(join(root, ".classes"));
  const classPath = [".classes", ...files.filter((file) => /\.jar$/i.test(file))].join(delimiter);
  const javac = ["javac", "-encoding", "UTF-8", "-Xprefer:source", "-cp", classPath, "-d", ".classes"];
  const builds = [
    [...javac, "-sourcepath", sourceRoot, `./${main}`],
    [...javac, ...[...needed].map((file) => `./${file}`)],
  ];
  return { changes, builds, command: ["java", "-cp", classPath, mainClass] };
}

/** @param {string} code */
function classesIn(code) {
  return code.match(/(?<=\b(class|interface|enum|record)\s+)[\p{L}\w$]+/gu) ?? [];
}

/** The code without any closed pair of braces, or what is in it. @param {string} code @returns {string} */
function withoutBlocks(code) {
  const rest = code.replace(/\{[^{}]*\}/g, " ");
  return rest === code ? code : withoutBlocks(rest);
}

/** A file of C, C++ or Java without its comments and its strings. @param {string} path */
function readCode(path) {
  return readText(path).replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, " ");
}

/** Drops a byte-order mark, and replaces bytes that are no UTF-8. @param {string} path */
function readText(path) {
  return new TextDecoder().decode(fs.readFileSync(path));
}

// ---- One student ----

const MOST_STARTS = 20;

/** The table of cases in marking.md. @type {(student: string, settled: Settlement) => Promise<Mark>} */
async function markStudent(student, { program, command, options = [] }) {
  const submission = readSubmission(student);
  const allStarts = startsIn(submission);
  const starts = program ? [program] : allStarts;
  /** @type {Mark[]} */
  const tried = [];
  const giveUp = (/** @type {string} */ reason) => notChecked(student, reason, tried);
  if (command) {
    const name = showCommand(command);
    tried.push(await inCopy(submission, ({ root }) => buildAndCheck(name, { command }, root, options)));
  } else if (starts.length > MOST_STARTS)
    return giveUp(`It has more than ${MOST_STARTS} starts: ${starts.join(", ")}.`);
  else for (const start of starts) tried.push(await tryStart(start, allStarts, submission, options));

  const unknown = tried.find(({ verdict }) => verdict === "not-checked");
  if (unknown) return giveUp(`${unknown.program} could not be tried: ${unknown.notes}`);
  const playing = tried.filter(plays);
  const manifest = submission.files.find((file) => namesLibraries(join(submission.root, file)));
  if (playing.length === 0 && manifest && !command)
    return giveUp(`No start plays, and it may need the libraries of ${manifest}.`);
  if (playing.length === 0 && tried.length > 1) return giveUp(`None of its ${tried.length} starts plays.`);
  if (new Set(playing.map(resultOf)).size > 1) return giveUp("The starts that play get different marks.");

  const mark = playing[0] ?? tried[0];
  if (!mark) {
    const archive = submission.files.find((file) => /\.(zip|rar|7z|tar|tgz|gz|bz2|xz|jar)$/i.test(file));
    if (archive) return giveUp(`${archive} is an archive, which must be unpacked first.`);
    const files = submission.files.join(", ") || "none";
    return { verdict: "no-source", report: `No file starts a program in a known language. Its files: ${files}.\n` };
  }
  if (game === "guess" && !plays(mark) && !["runtime-error", "compile-error"].includes(mark.verdict))
    return giveUp("The game did not crash, but it could not be played.");
  if (tried.length === 1) return mark;
  const others = tried.filter((other) => other !== mark).map((other) => `${other.program} (${resultOf(other)})`);
  const note = `Passed over: ${others.join(", ")}.`;
  return { ...mark, notes: [...(mark.notes ?? []), note], report: `${mark.report}\n${note}\n` };
}

/** @type {(student: string, reason: string, tried?: Mark[]) => Mark} */
function notChecked(student, reason, tried = []) {
  const report = [
    `Not checked. ${reason}`,
    ...tried.map((mark) => `  ${mark.program}: ${resultOf(mark)}`),
    "\nTo settle it, mend the cause, or give the student an entry in marking.json, in the folder of the class:",
    `\n  { ${JSON.stringify(student)}: { "program": "FILE", "options": ["OPTION", "VALUE"] } }\n`,
    'Each key may be left out. In place of "program", "command": ["WORD", "WORD"] runs what you have built.\n',
    ...tried.map((mark) => `${"-".repeat(79)}\n${mark.report}`),
  ];
  return { verdict: "not-checked", notes: [reason], report: report.join("\n") };
}

/** A start plays if it is seen to be an attempt at the kata. @param {Mark} mark */
function plays({ rules = [] }) {
  return rules.some(({ result }) => result === "holds" || (game === "guess" && result === "broken"));
}

/** A .vcxproj counts, since Visual Studio has functions of its own, such as `scanf_s`. @param {string} path */
function namesLibraries(path) {
  if (basename(path) === "package.json") return /"dependencies"\s*:\s*\{\s*"/.test(readText(path));
  return /^(pom\.xml|build\.gradle(\.kts)?|requirements\.txt|.*\.vcxproj)$/.test(basename(path));
}

/** @param {Submission} submission */
function startsIn({ root, files }) {
  return files.filter((file) => {
    const language = languageOf(file);
    return language && (language.main?.test(readCode(join(root, file))) ?? true);
  });
}

/** @param {string} file */
function languageOf(file) {
  return LANGUAGES.find(({ ending }) => ending.test(file));
}

// ---- One start ----

/** The languages whose tools have been seen to work. @type {Set<Language>} */
const working = new Set();

/** @type {(start: string, starts: string[], submission: Submission, options: string[]) => Promise<Mark>} */
async function tryStart(start, starts, submission, options) {
  const language = languageOf(start);
  if (!language) throw new Error(`${start} is in no known language`);
  const helpers = submission.files.filter((file) => language.ending.test(file) && !starts.includes(file));
  const mark = await inCopy(submission, (copy) =>
    buildAndCheck(start, language.recipe(start, helpers, copy), copy.root, options),
  );
  const fault = plays(mark) || working.has(language) ? undefined : await faultOfTools(language);
  const notes = ["its compiler or interpreter does not work here."];
  if (fault) return { program: start, verdict: "not-checked", notes, report: fault };
  working.add(language);
  return mark;
}

/** Builds and runs the language's sample, and says what went wrong. @param {Language} language */
function faultOfTools({ recipe, sample: [name, text] }) {
  return inCopy({ root: "", paths: [], files: [] }, async (copy) => {
    fs.writeFileSync(join(copy.root, name), text);
    const { builds = [], command } = recipe(name, [], copy);
    for (const step of [...builds.slice(0, 1), command]) {
      const { works, stderr } = await run(step, copy.root);
      if (!works) return `This fails even on a program that does nothing: ${showCommand(step)}\n${stderr}\n`;
    }
    return undefined;
  });
}

/** @type {(program: string, recipe: Recipe, root: string, options: string[]) => Promise<Mark>} */
async function buildAndCheck(program, recipe, root, options) {
  const { command, builds = [], sanitizers, folder = ".", changes = [] } = recipe;
  const heading = [`Program: ${program}`, ...changes.map((change) => `First, ${change}.`)];
  /** Each way in which a build failed, with a command that failed so. @type {Map<string, string[]>} */
  const failures = new Map();
  let build;
  for (const attempt of builds) {
    const { works, stderr } = await run(attempt, root);
    if (works) {
      build = attempt;
      break;
    }
    if (!failures.has(stderr)) failures.set(stderr, attempt);
  }
  if (!build && builds.length > 0) {
    const errors = [...failures].map(
      ([stderr, attempt]) => `Built with: ${showCommand(attempt)}\n\nIt does not compile.\n\n${stderr}`,
    );
    return { program, verdict: "compile-error", report: `${heading.join("\n")}\n${errors.join("\n")}` };
  }

  if (build) heading.push(`Built with: ${showCommand(build)}`);
  const where = folder === "." ? "" : `, in the folder ${folder}`;
  heading.push(`Checked with${where}: ${showCommand(["kata", ...checkWords(options), "--", ...command])}`);
  const mark = await check(command, join(root, folder), options);
  let report = `${heading.join("\n")}\n\n${mark.report}`;
  if (mark.verdict !== "accepted") return { ...mark, program, report };

  const notes = [];
  if (mark.rules?.some(({ rule, result }) => rule === "last-chance" && result === "untested"))
    notes.push("Read the endings of its games in the report, since last-chance is untested.");
  // The mark stands, whatever comes of this: on some machines, no program runs with sanitizers.
  if (build && sanitizers && (await run([...build, ...sanitizers], root)).works) {
    const again = (await check(command, root, options)).report;
    const [error] = /\S+:\s+runtime\s+error:\s+.*|(?<=ERROR:\s+)AddressSanitizer:\s+[\w-]+/.exec(again) ?? [];
    if (error) {
      notes.push(`A sanitizer found an error: ${error.replace(/\s+/g, " ")} (…).`);
      report += `\n${notes.at(-1)} The mark stays.\nBuilt again with: ${showCommand([...build, ...sanitizers])}\n\n${again}`;
    }
  }
  return { ...mark, program, notes, report };
}

/** @type {(command: string[], folder: string, options: string[]) => Promise<Mark>} */
async function check(command, folder, options) {
  // A stray word among the options would start the command. --json stands last, so that then no JSON comes.
  const words = [...npmCommand("kata", "kata-filters"), ...checkWords(options), "--json", "--", ...command];
  const { stdout, stderr } = await run(words, folder);
  const events = stdout.startsWith("{") ? JSON.parse(`[${stdout.trimEnd().replaceAll("\n", ",")}]`) : [];
  const last = events.at(-1);
  if (last?.type === "verdict")
    return { rules: events.filter((/** @type {{ type: string }} */ { type }) => type === "rule"), ...last };
  const reason = stderr.trim() || "the check gave no verdict";
  return { verdict: "not-checked", notes: [reason], report: `${reason}\n` };
}

/** A check runs in another folder, so a FILE of --input needs its whole path. @param {string[]} own */
function checkWords(own) {
  const options = [...classOptions, ...own]
    .flatMap((word) => word.split(/(?<=^--input)=/))
    .map((word, index, words) => (words[index - 1] === "--input" ? resolve(word) : word));
  return [game, "check", "--seed", "1", ...options];
}

// ---- Files and processes ----

/** Lists a student's folder, or a loose file. @param {string} student @returns {Submission} */
function readSubmission(student) {
  const root = join(classFolder, student);
  if (!fs.statSync(root).isDirectory()) return { root: classFolder, paths: [student], files: [student] };
  /** @type {(path: string, above: string[]) => string[]} `above` are the real paths of the folders on the way here. */
  const walk = (path, above) => {
    const real = fs.realpathSync(join(root, path));
    if (!fs.statSync(real).isDirectory()) return [path];
    const isCircle = above.some((folder) => join(folder, "/").startsWith(join(real, "/")));
    if (isCircle || (path !== "." && fs.existsSync(join(real, "pyvenv.cfg")))) return [];
    const inside = fs
      .readdirSync(real, { withFileTypes: true })
      .filter(
        (entry) => !entry.name.startsWith(".") && (!entry.isSymbolicLink() || fs.existsSync(join(real, entry.name))),
      );
    return [`${path}/`, ...inside.flatMap(({ name }) => walk(posix.join(path, name), [...above, real]))];
  };
  const paths = walk(".", []).sort();
  return { root, paths, files: paths.filter((path) => !/\/$|(^|\/)(node_modules|CMakeFiles)\//.test(path)) };
}

/** Building and running may both write files. @type {<T>(submission: Submission, work: (copy: Submission) => Promise<T>) => Promise<T>} */
async function inCopy(submission, work) {
  const root = await mkdtemp(join(scratch, "copy-"));
  try {
    for (const path of submission.paths) {
      const [from, to] = [join(submission.root, path), join(root, path)];
      if (path.endsWith("/")) fs.mkdirSync(to, { recursive: true });
      else fs.writeFileSync(to, fs.readFileSync(from), { mode: fs.statSync(from).mode | 0o600 });
    }
    return await work({ ...submission, root });
  } finally {
    await rm(root, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** With no shell, so that no name is ever taken for a command. @type {(command: string[], cwd: string) => Promise<{ works: boolean, stdout: string, stderr: string }>} */
async function run([program = "", ...args], cwd) {
  // A container often has no locale, and javac then finds no file whose path has letters outside ASCII.
  const env = { ...process.env, TMPDIR: scratch, ...(process.platform === "linux" && { LC_ALL: "C.UTF-8" }) };
  const child = spawn(program, args, { cwd, env, signal: stop.signal, stdio: ["ignore", "pipe", "pipe"] });
  let failure = "";
  child.on("error", (error) => {
    failure = error.message;
  });
  const closed = new Promise((resolve) => child.on("close", resolve));
  const [status, stdout, stderr] = await Promise.all([closed, textOf(child.stdout), textOf(child.stderr)]);
  stop.signal.throwIfAborted();
  if (child.signalCode) throw new Error(`${program} was ended by the signal ${child.signalCode}.`);
  return { works: status === 0, stdout, stderr: stderr + failure };
}

/** On Windows, npm installs a command as a script that only a shell can start. @type {(name: string, packageName: string) => string[]} */
function npmCommand(name, packageName) {
  if (!IS_WINDOWS) return [name];
  const manifest = createRequire(import.meta.url).resolve(`${packageName}/package.json`, {
    paths: process.env.PATH?.split(delimiter) ?? [],
  });
  const { bin } = JSON.parse(readText(manifest));
  return ["node", join(manifest, "..", bin[name] ?? bin)];
}

// ---- Reports and the table ----

/** Nothing in a name or a message can drive a terminal. @param {string} text */
function show(text) {
  return text.replace(/[^\P{Cc}\r\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** As it would be typed. It is only ever shown. @param {string[]} words */
function showCommand(words) {
  const quote = (/** @type {string} */ word) => (IS_WINDOWS ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`);
  return words.map((word) => (/^[\w./-][\w+=:,./-]*$/.test(word) ? word : quote(word))).join(" ");
}

/** @param {Mark} mark */
function resultOf({ verdict, passed, total }) {
  return total ? `${verdict}, ${passed} of ${total}` : verdict;
}

/** @param {Map<string, Mark>} marks */
function tableOf(marks) {
  const names = [...new Set([...marks.values()].flatMap(({ rules = [] }) => rules.map(({ rule }) => rule)))];
  const rows = [...marks].map(([student, { verdict, passed, total, rules = [], program, notes = [] }]) => [
    ...[student, verdict, passed, total],
    ...names.map((name) => rules.find(({ rule }) => rule === name)?.result),
    ...[program, notes.join(" ")],
  ]);
  const lines = [["student", "verdict", "passed", "total", ...names, "program", "note"], ...rows];
  // Excel reads UTF-8 only after a byte-order mark.
  return `\ufeff${lines.map((cells) => `${cells.map(cellOf).join(",")}\r\n`).join("")}`;
}

/** A ' in front keeps a spreadsheet from taking "=1" for a formula, "007" for 7, or "3-4" for a date. @param {string | number | undefined} value */
function cellOf(value = "") {
  if (typeof value === "number" || /^([1-9]\d{0,14})?$/.test(value)) return value;
  const wouldChange = /^[=+\-@\s]|^(\P{L}+(e\P{L}+)?|true|false)$/iu.test(value.normalize("NFKC"));
  return `"${wouldChange ? "'" : ""}${show(value).replaceAll('"', '""')}"`;
}

// ---- The class ----

/** @param {string[]} students @returns {Map<string, Settlement>} */
function readSettlements(students) {
  const path = join(classFolder, "marking.json");
  const isObject = (/** @type {unknown} */ value) => value instanceof Object && !Array.isArray(value);
  const isWords = (/** @type {unknown} */ value) =>
    Array.isArray(value) && value.every((word) => typeof word === "string");
  /** @type {(student: string, entry: Settlement) => Settlement} */
  const read = (student, entry) => {
    const fault = (/** @type {string} */ expected) => new Error(`${JSON.stringify(student)}: expected ${expected}`);
    if (!students.includes(student)) throw fault("the name of a student in the class");
    if (!isObject(entry)) throw fault('an object such as { "program": "mine.py" }');
    const { program, command, options = [], ...others } = entry;
    if (Object.keys(others).length > 0)
      throw fault(`only "program", "command" and "options", found ${JSON.stringify(others)}`);
    if (!isWords(options)) throw fault('"options" to be a list of strings');
    if (command !== undefined && !(isWords(command) && command[0]))
      throw fault('"command" to be a list of strings, with the program first');
    if (program === undefined) return entry;
    if (command) throw fault('"program" or "command", found both');
    const starts = startsIn(readSubmission(student));
    const start = posix.normalize(`${program}`.replaceAll("\\", "/"));
    if (!starts.includes(start))
      throw fault(`"program" to be one of ${JSON.stringify(starts)}, found ${JSON.stringify(program)}`);
    return { program: start, options };
  };
  try {
    const entries = fs.existsSync(path) ? JSON.parse(readText(path)) : {};
    if (!isObject(entries)) throw new Error("expected an object with an entry for each student to settle");
    return new Map(Object.entries(entries).map(([student, entry]) => [student, read(student, entry)]));
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`);
  }
}

/** Only `kata` knows which options are right, so it checks a program that stops at once. @type {(options: string[], whose: string) => Promise<void>} */
async function refuseBadOptions(options, whose) {
  const { verdict, report } = await check([process.execPath, "--version"], scratch, options);
  if (verdict === "not-checked") throw new Error(`the check cannot be run with ${whose}: ${report.trim()}`);
}

async function markClass() {
  if (!["minesweeper", "guess"].includes(game) || !fs.statSync(classFolder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error("expected node mark.mjs minesweeper|guess CLASS [OPTION...], where CLASS is a folder");
  const students = fs
    .readdirSync(classFolder)
    .filter((name) => !/^\.|^(__MACOSX|marking\.json|(minesweeper|guess)-marks(-\d+)?)$/.test(name))
    .filter((name) => resolve(classFolder, name) !== fileURLToPath(import.meta.url))
    .sort();
  if (students.length === 0)
    throw new Error(`expected a folder or a file for each student in ${classFolder}, found none`);
  const settlements = readSettlements(students);
  await refuseBadOptions([], "these options");
  for (const [student, { options }] of settlements)
    if (options?.length) await refuseBadOptions(options, `the options of ${JSON.stringify(student)} in marking.json`);

  const output = `${game}-marks`;
  if (fs.existsSync(output)) {
    let number = 1;
    while (fs.existsSync(`${output}-${number}`)) number++;
    fs.renameSync(output, `${output}-${number}`);
    console.error(`The earlier ${output} is now ${output}-${number}.`);
  }
  fs.mkdirSync(output);
  /** @type {Map<string, Mark>} */
  const marks = new Map();
  for (const student of students) {
    const mark = await markStudent(student, settlements.get(student) ?? {}).catch((error) =>
      notChecked(student, messageOf(error)),
    );
    stop.signal.throwIfAborted();
    marks.set(student, mark);
    fs.writeFileSync(join(output, `${student}.txt`), show(mark.report));
    // After each student, so that Ctrl-C loses no mark.
    fs.writeFileSync(join(output, "marks.csv"), tableOf(marks));
    console.error(show(`${marks.size}/${students.length} ${JSON.stringify(student)}: ${resultOf(mark)}`));
  }
  console.error(`The reports and marks.csv are in ${output}.`);
  return [...marks.values()].some(({ verdict }) => verdict === "not-checked") ? 2 : 0;
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : `${error}`;
}

const [game = "", classFolder = "", ...classOptions] = process.argv.slice(2);
/** A signal ends the program that is running. Its reason is the exit status. */
const stop = new AbortController();
for (const name of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]))
  process.on(name, () => stop.abort(128 + constants.signals[name]));
/** Holds the copies, and the temporary files of all that is run. */
let scratch = "";
try {
  scratch = await mkdtemp(join(tmpdir(), "kata-mark-"));
  process.exitCode = await markClass();
} catch (error) {
  if (!stop.signal.aborted) console.error(show(`mark.mjs: ${messageOf(error)}`));
  process.exitCode = stop.signal.reason ?? 2;
} finally {
  if (scratch) await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
}
