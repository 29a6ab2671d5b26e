// Marks a class: node mark.mjs GAME CLASS [OPTION...]. Copy it, and change what you need. See marking.md.
//
// A "start" is a file that a program could be started from. The script never guesses which start is the
// student's solution: it builds and checks each one. A start "plays" if the check sees it do a part of the kata.
// A mark needs a start that plays, or one that the teacher has named. Read `markStudent` first.
import { isUtf8 } from "node:buffer";
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { constants, tmpdir } from "node:os";
import { delimiter, dirname, join, posix, resolve } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Language
 * @property {RegExp} ending How the names of its files end.
 * @property {RegExp} [main] What a start holds. Without this, every file of the language is a start.
 * @property {(start: string, copy: Submission) => Recipe | Promise<Recipe>} recipe
 *
 * @typedef {object} Recipe How one start is built and run.
 * @property {string[]} command
 * @property {string[][]} [builds] These commands are tried in turn, until one works.
 * @property {boolean} [hasSanitizers]
 * @property {string} [folder] Where the command is run, if not at the top of the submission.
 * @property {string[]} [changes] What was changed in the copy first, for the report.
 *
 * @typedef {object} Submission What one student handed in, or a copy of it.
 * @property {string} root
 * @property {string[]} paths All that is copied, relative to `root`. The path of a folder ends in "/".
 * @property {string[]} files The files among them that are the student's own.
 *
 * @typedef {object} Settlement A student's entry in marking.json.
 * @property {string} [program]
 * @property {string[]} [command]
 * @property {string[]} [options]
 *
 * @typedef {object} Result What came of one start, or of one student.
 * @property {string} verdict That of the check, or else `compile-error` or `not-checked`.
 * @property {string} report
 * @property {string} [program]
 * @property {number} [passed]
 * @property {number} [total]
 * @property {{ rule: string, result: string }[]} [rules] Only a program that was run has these.
 * @property {string[]} [notes]
 */

const [game = "", classFolder = "", ...classOptions] = process.argv.slice(2);
/** A signal such as Ctrl-C aborts this, with the exit status as its reason. */
const interruption = new AbortController();
/** The folder for the copies, and for the temporary files of all that is run. */
let scratch = "";

const IS_WINDOWS = process.platform === "win32";
const MOST_STARTS = 20;
const MOST_BUILD_SECONDS = 60;
const MOST_BUILD_MIB = 1;
const MOST_ERROR_CHARACTERS = 3000;
const MOST_NAMES_IN_A_NOTE = 30;

const C_MAIN = /\bmain\s*\((?![^)]*\)\s*;)/;
const JAVA_MAIN = /\bvoid\s+main\s*\(/;

/** The `flags` make a new gcc or clang build and run what an old one does. */
const C = {
  program: "cc",
  language: "c",
  standards: ["gnu17"],
  flags: ["-fcommon", "-fpermissive", "-Wno-everything"],
};
const CPP = {
  program: "c++",
  language: "c++",
  // The last two are for older programs, such as one that calls `gets` or has a global named `size`.
  standards: ["gnu++17", "gnu++20", "gnu++11", "gnu++98"],
  flags: ["-D_GLIBCXX_NO_ASSERTIONS", "-fno-unreachable-traps", "-fno-strict-return"],
};
const SANITIZERS = [
  "-g",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
  // Many right solutions declare an array of 0 by 0 before they test for "0 0".
  "-fno-sanitize=vla-bound",
];

/** @type {Language[]} */
const LANGUAGES = [
  { ending: /\.c$/i, main: C_MAIN, recipe: compiledBy(C) },
  { ending: /\.(cpp|cc|cxx)$/i, main: C_MAIN, recipe: compiledBy(CPP) },
  { ending: /\.java$/i, main: JAVA_MAIN, recipe: javaRecipe },
  { ending: /\.py$/i, recipe: pythonRecipe },
  { ending: /\.[cm]?js$/i, recipe: (start) => ({ command: ["node", asPath(start)] }) },
  { ending: /\.[cm]?ts$/i, recipe: typeScriptRecipe },
];

// ---- One student ----

/**
 * Follows the table in marking.md.
 * @type {(student: string, settlement: Settlement) => Promise<Result>}
 */
async function markStudent(student, { program, command, options = [] }) {
  const submission = readSubmission(student);
  if (program) return tryStart(program, submission, options);
  if (command) {
    return inCopy(submission, ({ root }) => buildAndCheck(showCommand(command), { command }, root, options));
  }

  const starts = startsIn(submission);
  if (starts.length === 0) return withoutStart(student, submission);
  if (starts.length > MOST_STARTS) {
    const note = `More than ${MOST_STARTS} files could be the program, so none was tried: ${listOf(starts)}.`;
    return notChecked(note, adviseProgram(student, starts));
  }

  const tried = [];
  for (const start of starts) tried.push(await tryStart(start, submission, options));
  const playing = tried.filter(plays);
  const [first] = playing;
  // The student may be at fault, or this script's way of building and running. It cannot tell which.
  if (!first) return withoutPlay(student, submission, tried);
  if (playing.some((other) => summaryOf(other) !== summaryOf(first))) {
    const note = `Its programs get different marks: ${describeEach(tried)}.`;
    return notChecked(note, adviseProgram(student, programsOf(playing)), tried);
  }

  const others = tried.filter((other) => other !== first);
  return others.length > 0 ? withNote(first, `Passed over: ${describeEach(others)}.`) : first;
}

/** @param {Result} result */
function plays({ rules = [] }) {
  return rules.some(({ result }) => result === "holds" || (game === "guess" && result === "broken"));
}

/** @param {Submission} submission */
function startsIn({ root, files }) {
  return files.filter((file) => {
    const language = languageOf(file);
    return language && (!language.main || language.main.test(readCode(join(root, file))));
  });
}

/** @param {string} file */
function languageOf(file) {
  return LANGUAGES.find(({ ending }) => ending.test(file));
}

// ---- A student without a mark. Students read these reports too, so they use no word of this script's own. ----

/** @type {(student: string, submission: Submission) => Result} */
function withoutStart(student, submission) {
  const note =
    "No program was found: no file has a `main` in C, C++ or Java (read as UTF-8), and none is Python, " +
    `JavaScript or TypeScript. Its files: ${listOf(submission.files) || "none"}.`;
  return notChecked(note, [
    "An archive, such as a .zip file, must be unpacked first.",
    ...adviseFolder(submission),
    adviseCommand(student),
  ]);
}

/** @type {(student: string, submission: Submission, tried: Result[]) => Result} */
function withoutPlay(student, submission, tried) {
  // If a compiler or an interpreter is missing, naming the program would change nothing.
  const withVerdict = tried.filter(({ verdict }) => verdict !== "not-checked");
  const wasRun = tried.some(({ rules }) => rules);
  const options = ["--OPTION", "VALUE"];
  const ways = [
    "If a report below shows that this machine lacks a compiler or a library, install that.",
    ...adviseFolder(submission),
    ...adviseProgram(student, programsOf(withVerdict)),
    ...(wasRun ? [adviseEntry("To add an option that a report below names", student, { options })] : []),
    adviseCommand(student),
  ];
  return notChecked(`No program was seen to work: ${describeEach(tried)}.`, ways, tried);
}

/**
 * `ways` are what the teacher can do about it.
 * @type {(note: string, ways?: string[], tried?: Result[]) => Result}
 */
function notChecked(note, ways = [], tried = []) {
  const task = ways.length > 0 ? "settle this in one of these ways" : "mend the cause";
  const report = [
    `Not checked, so there is no mark yet. ${note}\n`,
    `For the teacher: ${task}, and mark the class again.`,
    ...ways.map((way) => `- ${way}`),
    ...tried.map((result) => `\n${"-".repeat(79)}\n${result.report.trimEnd()}`),
  ];
  return { verdict: "not-checked", notes: [note], report: `${report.join("\n")}\n` };
}

/** @param {Submission} submission */
function adviseFolder({ root }) {
  const isLooseFile = root === classFolder;
  return isLooseFile ? ["If this student handed in several files, put them all in one folder."] : [];
}

/** @type {(student: string, programs: string[]) => string[]} */
function adviseProgram(student, [program]) {
  if (!program) return [];
  return [adviseEntry("To let one program's result stand, whatever it is", student, { program })];
}

/** @param {string} student */
function adviseCommand(student) {
  const command = ["PROGRAM", "ARGUMENT"];
  return adviseEntry("To check what you have built yourself, in any language", student, { command });
}

/** @type {(purpose: string, student: string, settlement: Settlement) => string} */
function adviseEntry(purpose, student, settlement) {
  const entry = JSON.stringify({ [student]: settlement });
  return `${purpose}, give the class's marking.json an entry like this:\n    ${entry}`;
}

/** @param {Result[]} tried */
function describeEach(tried) {
  return tried.map((result) => `${result.program} (${describe(result)})`).join(", ");
}

/** @param {Result} result */
function describe(result) {
  const { verdict, rules, notes = [] } = result;
  if (!rules) return [verdict, ...notes].join(": ");
  if (plays(result)) return summaryOf(result);
  const what = game === "guess" ? "no rule could be tested" : "it did not solve the smallest field";
  return `${summaryOf(result)}: ${what}`;
}

/** @param {Result} result */
function summaryOf({ verdict, passed, total }) {
  return total ? `${verdict}, ${passed} of ${total}` : verdict;
}

/** @param {Result[]} tried */
function programsOf(tried) {
  return tried.flatMap(({ program }) => program ?? []);
}

/** @param {string[]} names */
function listOf(names) {
  const more = names.length - MOST_NAMES_IN_A_NOTE;
  return names.slice(0, MOST_NAMES_IN_A_NOTE).join(", ") + (more > 0 ? `, and ${more} more` : "");
}

// ---- One start ----

/** @type {(start: string, submission: Submission, options: string[]) => Promise<Result>} */
function tryStart(start, submission, options) {
  const language = languageOf(start);
  if (!language) throw new Error(`${start} is in no known language`);
  return inCopy(submission, async (copy) => {
    const recipe = await language.recipe(start, copy);
    return buildAndCheck(start, recipe, copy.root, options);
  });
}

/** @type {(program: string, recipe: Recipe, root: string, options: string[]) => Promise<Result>} */
async function buildAndCheck(program, recipe, root, options) {
  const { command, builds, hasSanitizers, folder = ".", changes = [] } = recipe;
  const heading = [`Program: ${program}`, ...changes.map((change) => `First, ${change}.`)];
  const { build, failure } = builds ? await tryBuilds(builds, root) : {};
  if (failure) return { ...failure, program, report: `${heading.join("\n")}\n${failure.report}` };

  if (build) heading.push(`Built with: ${showCommand(build)}`);
  const where = folder === "." ? "" : `, in the folder ${folder}`;
  heading.push(`Checked with${where}: ${showCommand(["kata", ...checkWords(options), "--", ...command])}`);
  const checked = await check(command, join(root, folder), options);
  const result = { ...checked, program, report: `${heading.join("\n")}\n\n${checked.report}` };
  if (result.verdict !== "accepted") return result;

  const noted = withNoteOnEndings(result);
  return build && hasSanitizers ? withNoteOfSanitizers(noted, { build, command, root, options }) : noted;
}

/**
 * Gives the first of these commands that works, or else the result of a start that cannot be built.
 * @type {(builds: string[][], root: string) => Promise<{ build?: string[], failure?: Result }>}
 */
async function tryBuilds(builds, root) {
  /**
   * Several builds often fail with the same errors, and the report shows those only once.
   * @type {Map<string, string>}
   */
  const reportsByErrors = new Map();
  for (const build of builds) {
    const { works, printed, stoppedFor, fault } = await runBuild(build, root);
    if (works) return { build };
    if (fault && !stoppedFor) return { failure: notTried(fault) };

    const errors = beginningOf(printed);
    const what = stoppedFor ? `The build was stopped, since ${stoppedFor}.` : "It does not compile.";
    const report = `Built with: ${showCommand(build)}\n\n${what}\n\n${errors}`;
    if (stoppedFor) return { failure: { verdict: "compile-error", notes: [what], report } };
    if (!reportsByErrors.has(errors)) reportsByErrors.set(errors, report);
  }
  return { failure: { verdict: "compile-error", report: [...reportsByErrors.values()].join("\n") } };
}

/** @param {string} errors */
function beginningOf(errors) {
  if (errors.length <= MOST_ERROR_CHARACTERS) return errors;
  return `${errors.slice(0, MOST_ERROR_CHARACTERS)}…\n(The rest is left out.)\n`;
}

/** @type {(command: string[], folder: string, options: string[]) => Promise<Result>} */
async function check(command, folder, options) {
  // `kata` would take a stray word among the options for the program to check. --json stands after them, so
  // that it is then lost, and no verdict can be read.
  const words = [...npmCommand("kata", "kata-filters"), ...checkWords(options), "--json", "--", ...command];
  const { stdout, stderr } = await runKata(words, folder);
  const lines = stdout.startsWith("{") ? stdout.trimEnd().split("\n") : [];
  const events = lines.map((line) => JSON.parse(line));
  const verdict = events.find(({ type }) => type === "verdict");
  if (!verdict) return notTried(stderr.trim() || "the check gave no verdict");
  // The Minesweeper check lists its rules in the verdict, and the Guess Number check in events of their own.
  return { rules: events.filter(({ type }) => type === "rule"), ...verdict };
}

/** @param {string[]} studentOptions */
function checkWords(studentOptions) {
  const options = [...classOptions, ...studentOptions].flatMap((word) => word.split(/(?<=^--input)=/));
  // A check runs in another folder, so the FILE of --input needs its whole path.
  const resolved = options.map((word, index) => (options[index - 1] === "--input" ? resolve(word) : word));
  return [game, "check", "--seed", "1", ...resolved];
}

/** @type {(reason: string) => Result} */
function notTried(reason) {
  return { verdict: "not-checked", notes: [reason], report: `It could not be tried: ${reason}\n` };
}

/** @type {(result: Result, note: string, details?: string) => Result} */
function withNote(result, note, details = "") {
  const { notes = [], report } = result;
  return { ...result, notes: [...notes, note], report: `${report}\n${note}\n${details}` };
}

/** @type {(accepted: Result) => Result} */
function withNoteOnEndings(accepted) {
  const lastChance = accepted.rules?.find(({ rule }) => rule === "last-chance");
  if (lastChance?.result !== "untested") return accepted;
  return withNote(accepted, "Read the endings of its games in the report, since last-chance is untested.");
}

/**
 * The mark stays, whatever comes of this: on some machines, no program runs with sanitizers.
 * @param {Result} accepted
 * @param {{ build: string[], command: string[], root: string, options: string[] }} how How it was checked.
 */
async function withNoteOfSanitizers(accepted, { build, command, root, options }) {
  const sanitized = [...build, ...SANITIZERS];
  // Only with -fno-common are the globals of C watched. But a program that defines one in a header fails to link.
  const { build: rebuild } = await tryBuilds([[...sanitized, "-fno-common"], sanitized], root);
  if (!rebuild) return accepted;
  const { report } = await check(command, root, options);
  const [error] = /\S+:\s+runtime\s+error:\s+.*|(?<=ERROR:\s+)AddressSanitizer:\s+[\w-]+/.exec(report) ?? [];
  if (!error) return accepted;
  const note = `A sanitizer found an error: ${error.replace(/\s+/g, " ")} (…). The mark stays.`;
  return withNote(accepted, note, `Built again with: ${showCommand(rebuild)}\n\n${report}`);
}

// ---- How each language is built and run ----

/** @type {(compiler: typeof C) => Language["recipe"]} */
function compiledBy(compiler) {
  const { program, language, standards } = compiler;
  // A copy has no hidden files, so this name is free.
  const binary = IS_WINDOWS ? "./.program.exe" : "./.program";
  /** @type {string[] | undefined} */
  let flags;

  return async (start, copy) => {
    flags ??= await flagsKnownTo(compiler);
    const headers = copy.files.filter((file) => /\.h(h|pp)?$/i.test(file));
    const includes = new Set(headers.map((file) => `-I./${dirname(file)}`));
    const options = ["-w", "-DONLINE_JUDGE", ...flags, ...includes, "-o", binary, "-x", language];

    const starts = startsIn(copy);
    const helpers = copy.files.filter((file) => languageOf(file) === languageOf(start) && !starts.includes(file));
    // The start is also built alone, since a helper may be a leftover, or the start may #include it.
    const choices = helpers.length > 0 ? [[start, ...helpers], [start]] : [[start]];
    const builds = choices.flatMap((sources) =>
      standards.map((standard) => [program, `-std=${standard}`, ...options, ...sources.map(asPath), "-lm"]),
    );
    return { builds, command: [binary], hasSanitizers: true };
  };
}

/** @param {typeof C} compiler */
async function flagsKnownTo({ program, language, flags }) {
  const known = [];
  for (const flag of flags) {
    const { works } = await runBuild([program, flag, "-E", "-x", language, "-"], scratch);
    if (works) known.push(flag);
  }
  return known;
}

/** @type {Language["recipe"]} */
function pythonRecipe(start, { files }) {
  const python = IS_WINDOWS ? "python" : "python3";
  if (!start.endsWith("/__main__.py")) return { command: [python, asPath(start)] };
  // A package is run from the folder that holds it, so that its modules can import each other.
  let folder = dirname(dirname(start));
  while (files.includes(`${folder}/__init__.py`)) folder = dirname(folder);
  const packageName = posix.relative(folder, dirname(start)).replaceAll("/", ".");
  return { folder, command: [python, "-m", packageName] };
}

/** @type {Language["recipe"]} */
function typeScriptRecipe(start, { root }) {
  const command = [...npmCommand("tsx", "tsx"), asPath(start)];
  // tsx takes a .ts file for CommonJS, which has `require`. Only an ES module may have `await` at its top level.
  if (!hasTopLevelAwait(readCode(join(root, start)))) return { command };
  const manifest = posix.join(dirname(start), "package.json");
  fs.writeFileSync(join(root, manifest), '{ "type": "module" }');
  return { command, changes: [`${manifest} was written, to make it an ES module`] };
}

/** @param {string} code */
function hasTopLevelAwait(code) {
  const openAsyncFunction = /\basync\b[^;{]*\{/;
  return textsBefore(/\bawait\b/, code).some((before) => !openAsyncFunction.test(withoutBlocks(before)));
}

/** @type {Language["recipe"]} */
function javaRecipe(start, copy) {
  const { main, codes, changes } = saveForJavac(start, copy);
  const code = codes.get(main) ?? "";
  const packageNames = /\bpackage\s+([^\s;]+)/.exec(code)?.[1]?.split(".") ?? [];
  const mainClass = [...packageNames, classToRun(main, code)].join(".");
  // The file src/hw/one/Main.java of the package hw.one has the source folder src.
  const sourceFolder = packageNames.reduce((folder) => dirname(folder), dirname(asPath(main)));

  fs.mkdirSync(join(copy.root, ".classes"));
  const classPath = [".classes", ...copy.files.filter((file) => /\.jar$/i.test(file))].join(delimiter);
  const javac = ["javac", "-encoding", "UTF-8", "-Xprefer:source", "-cp", classPath, "-d", ".classes"];
  // javac finds a class only in a file of its name, in its package's folder. Failing that, it is given the files.
  const builds = [
    [...javac, "-sourcepath", sourceFolder, asPath(main)],
    [...javac, ...filesNeededBy(main, codes, sourceFolder).map(asPath)],
  ];
  return { changes, builds, command: ["java", "-cp", classPath, mainClass] };
}

/**
 * javac wants each file in UTF-8, and named after its public class. So Main-1.java is saved again as Main.java.
 * Gives the new name of the start as `main`, and the code of each file by its new name.
 * @type {(start: string, copy: Submission) => { main: string, codes: Map<string, string>, changes: string[] }}
 */
function saveForJavac(start, { root, files }) {
  const codes = new Map();
  const changes = [];
  const others = files.filter((file) => /\.java$/i.test(file) && file !== start);
  const main = nameForJavac(start, readCode(join(root, start)));
  // The start comes last, so that no other file can take its new name from it.
  for (const file of [...others, start]) {
    const path = join(root, file);
    const code = readCode(path);
    const name = nameForJavac(file, code);
    const isNameTaken = name !== file && files.includes(name);
    if (isNameTaken && file !== start) continue;

    const text = readText(path);
    const isChanged = name !== file || !Buffer.from(text).equals(fs.readFileSync(path));
    if (isChanged) changes.push(`${file} was saved in UTF-8 as ${name}`);
    fs.writeFileSync(join(root, name), text);
    codes.set(name, code);
  }
  return { main, codes, changes };
}

/** @type {(file: string, code: string) => string} */
function nameForJavac(file, code) {
  const [, afterPublic = ""] = withoutBlocks(code).split(/\bpublic\b/);
  const [name = posix.parse(file).name] = classesIn(afterPublic);
  return posix.join(dirname(file), `${name}.java`);
}

/**
 * Several classes of a file may have a `main`. The one that the file is named after is run: the public one.
 * @type {(file: string, code: string) => string}
 */
function classToRun(file, code) {
  const withMain = textsBefore(JAVA_MAIN, code).flatMap((before) => {
    // The first brace that is still open at a `main` is that of the outermost class around it.
    const [head = ""] = withoutBlocks(before).split("{");
    return classesIn(head).slice(-1);
  });
  const { name } = posix.parse(file);
  return withMain.includes(name) ? name : (withMain[0] ?? name);
}

/**
 * `main`, the files whose classes it names, the files whose classes those name, and so on. Unit tests stay out.
 * @type {(main: string, codes: Map<string, string>, sourceFolder: string) => string[]}
 */
function filesNeededBy(main, codes, sourceFolder) {
  const candidates = [...codes].filter(([file]) => asPath(file).startsWith(`${sourceFolder}/`));
  const needed = new Set([main]);
  // A loop over a set also visits what is added meanwhile.
  for (const file of needed) {
    const words = new Set(codes.get(file)?.split(/[^\p{L}\w$]+/u));
    for (const [other, code] of candidates) {
      if (classesIn(withoutBlocks(code)).some((name) => words.has(name))) needed.add(other);
    }
  }
  return [...needed];
}

/** @param {string} code */
function classesIn(code) {
  return code.match(/(?<=\b(class|interface|enum|record)\s+)[\p{L}\w$]+/gu) ?? [];
}

/**
 * For each place where the pattern is found, all the code that stands before it.
 * @type {(pattern: RegExp, code: string) => string[]}
 */
function textsBefore(pattern, code) {
  return Array.from(code.matchAll(new RegExp(pattern, "g")), ({ index }) => code.slice(0, index));
}

/**
 * Puts a ";" in place of each closed pair of braces: "class A { int x; } class B {" gives "class A ; class B {".
 * @type {(code: string) => string}
 */
function withoutBlocks(code) {
  const rest = code.replace(/\{[^{}]*\}/g, ";");
  return rest === code ? code : withoutBlocks(rest);
}

/**
 * With "./" in front, no name is taken for an option.
 * @param {string} file
 */
function asPath(file) {
  return `./${file}`;
}

// ---- Files ----

/**
 * Lists a student's folder, or a loose file.
 * @type {(student: string) => Submission}
 */
function readSubmission(student) {
  const root = join(classFolder, student);
  const kind = kindOf(root);
  if (kind === "file") return { root: classFolder, paths: [student], files: [student] };
  if (kind === "other") {
    throw new Error("It cannot be read as a folder or a plain file. If its name is no UTF-8, rename it.");
  }
  const paths = listFolder(root, ".", []).sort();
  const isOwnFile = (/** @type {string} */ path) => !/\/$|(^|\/)(node_modules|CMakeFiles)\//.test(path);
  return { root, paths, files: paths.filter(isOwnFile) };
}

/**
 * The folder at `path` and all that is in it. `above` holds the real paths of the folders on the way to it.
 * @type {(root: string, path: string, above: string[]) => string[]}
 */
function listFolder(root, path, above) {
  const real = fs.realpathSync(join(root, path));
  const leadsBackUp = above.some((folder) => join(folder, "/").startsWith(join(real, "/")));
  const isVirtualEnvironment = path !== "." && fs.existsSync(join(real, "pyvenv.cfg"));
  if (leadsBackUp || isVirtualEnvironment) return [];

  const names = fs.readdirSync(real).filter((name) => !name.startsWith("."));
  const inside = names.flatMap((name) => {
    const kind = kindOf(join(real, name));
    if (kind === "folder") return listFolder(root, posix.join(path, name), [...above, real]);
    return kind === "file" ? [posix.join(path, name)] : [];
  });
  return [`${path}/`, ...inside];
}

/**
 * "other" is all that cannot be read as one of the two: a dead link, a FIFO, or a name that is no UTF-8.
 * @type {(path: string) => "file" | "folder" | "other"}
 */
function kindOf(path) {
  try {
    fs.accessSync(path, fs.constants.R_OK);
    const stats = fs.statSync(path);
    if (stats.isDirectory()) return "folder";
    return stats.isFile() ? "file" : "other";
  } catch {
    return "other";
  }
}

/**
 * Does the work in a fresh copy, since building and running may both write files.
 * @type {(submission: Submission, work: (copy: Submission) => Promise<Result>) => Promise<Result>}
 */
async function inCopy(submission, work) {
  const root = await mkdtemp(join(scratch, "copy-"));
  try {
    for (const path of submission.paths) {
      const target = join(root, path);
      if (path.endsWith("/")) fs.mkdirSync(target, { recursive: true });
      else copyWritable(join(submission.root, path), target);
    }
    return await work({ ...submission, root });
  } finally {
    await rm(root, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** @type {(from: string, to: string) => void} */
function copyWritable(from, to) {
  fs.copyFileSync(from, to);
  fs.chmodSync(to, fs.statSync(from).mode | 0o600);
}

/**
 * A source file without its comments and its strings.
 * @param {string} path
 */
function readCode(path) {
  return readText(path).replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g, " ");
}

/**
 * Drops a byte-order mark, and replaces bytes that are no UTF-8.
 * @param {string} path
 */
function readText(path) {
  return new TextDecoder().decode(fs.readFileSync(path));
}

// ---- Processes ----

/**
 * Runs a compiler, within the limits of a build. `stoppedFor` names the limit that it passed. `fault` says why it
 * did not exit by itself, as when it is not installed.
 * @param {string[]} command
 * @param {string} folder
 * @returns {Promise<{ works: boolean, printed: string, stoppedFor: string, fault: string }>}
 */
async function runBuild(command, folder) {
  // A compiler starts programs of its own. `detached` puts them all in one group, which can be ended at once.
  const { child, ended } = startProcess(command, folder, { detached: !IS_WINDOWS });
  let stoppedFor = "";
  const stop = (/** @type {string} */ reason) => {
    stoppedFor ||= reason;
    endGroup(child);
  };

  /** @type {Buffer[]} */
  const chunks = [];
  let bytes = 0;
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MOST_BUILD_MIB * 2 ** 20) stop(`it printed over ${MOST_BUILD_MIB} MiB`);
    });
  }
  // The seconds are counted one by one, so that time in which the script is suspended does not count.
  let seconds = 0;
  const clock = setInterval(() => {
    seconds++;
    if (seconds >= MOST_BUILD_SECONDS) stop(`it took over ${MOST_BUILD_SECONDS} s`);
  }, 1000);
  const onInterruption = () => endGroup(child);
  interruption.signal.addEventListener("abort", onInterruption);

  const fault = await ended;
  clearInterval(clock);
  interruption.signal.removeEventListener("abort", onInterruption);
  interruption.signal.throwIfAborted();
  const printed = Buffer.concat(chunks).toString();
  return { works: child.exitCode === 0 && !stoppedFor, printed, stoppedFor, fault };
}

/**
 * `kata` limits and ends the student's program itself, so an interruption need only be passed on to it.
 * @type {(command: string[], folder: string) => Promise<{ stdout: string, stderr: string }>}
 */
async function runKata(command, folder) {
  const { child, ended } = startProcess(command, folder, { signal: interruption.signal });
  const [stdout, stderr, fault] = await Promise.all([textOf(child.stdout), textOf(child.stderr), ended]);
  interruption.signal.throwIfAborted();
  return fault ? { stdout: "", stderr: fault } : { stdout, stderr };
}

/**
 * There is no shell, so no name is ever taken for a command. `ended` gives "" if the program exited by itself,
 * and otherwise what became of it.
 * @param {string[]} command
 * @param {string} cwd
 * @param {{ detached?: boolean, signal?: AbortSignal }} options
 */
function startProcess([program = "", ...args], cwd, options) {
  interruption.signal.throwIfAborted();
  // A container often has no locale, and javac then finds no file whose path has letters outside ASCII.
  const locale = process.platform === "linux" ? { LC_ALL: "C.UTF-8" } : {};
  const env = { ...process.env, ...locale, TMPDIR: scratch };
  const child = spawn(program, args, { ...options, cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  /** @type {Promise<string>} */
  const ended = new Promise((resolve) => {
    child.on("error", (error) => resolve(`${program} cannot be run on this machine: ${error.message}`));
    child.on("close", (_, signal) => resolve(signal ? `${program} was ended by the signal ${signal}` : ""));
  });
  return { child, ended };
}

/** @param {import("node:child_process").ChildProcess} child */
function endGroup({ pid, stdout, stderr }) {
  if (pid === undefined) return;
  // A process that has left the group could hold these open for ever.
  stdout?.destroy();
  stderr?.destroy();
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", `${pid}`, "/T", "/F"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // No process was left in the group.
  }
}

/**
 * On Windows, npm installs a command as a script that only a shell can start. So its file is run by Node.
 * @type {(name: string, packageName: string) => string[]}
 */
function npmCommand(name, packageName) {
  if (!IS_WINDOWS) return [name];
  const paths = process.env.PATH?.split(delimiter) ?? [];
  const manifest = createRequire(import.meta.url).resolve(`${packageName}/package.json`, { paths });
  const { bin } = JSON.parse(readText(manifest));
  return ["node", join(manifest, "..", bin[name] ?? bin)];
}

// ---- Text and the table ----

/**
 * Escapes control characters, so that nothing in a name or a message can drive a terminal.
 * @param {string} text
 */
function show(text) {
  return text.replace(/[^\P{Cc}\r\n\t]/gu, (control) => {
    const hex = control.charCodeAt(0).toString(16);
    return `\\x${hex.padStart(2, "0")}`;
  });
}

/**
 * A command as it would be typed. It is only ever shown, never run.
 * @param {string[]} words
 */
function showCommand(words) {
  const shown = words.map((word) => {
    if (/^[\w./-][\w+=:,./-]*$/.test(word)) return word;
    return IS_WINDOWS ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
  });
  return shown.join(" ");
}

/** @param {Map<string, Result>} results */
function tableOf(results) {
  const allRules = [...results.values()].flatMap(({ rules = [] }) => rules);
  const ruleNames = [...new Set(allRules.map(({ rule }) => rule))];
  const rows = [...results].map(([student, { verdict, passed, total, rules = [], program, notes = [] }]) => {
    const ofRules = ruleNames.map((name) => rules.find(({ rule }) => rule === name)?.result);
    return [student, verdict, passed, total, ...ofRules, program, notes.join(" ")];
  });
  const header = ["student", "verdict", "passed", "total", ...ruleNames, "program", "note"];
  const lines = [header, ...rows].map((cells) => `${cells.map(cellOf).join(",")}\r\n`);
  // Excel reads UTF-8 only after a byte-order mark.
  return `\ufeff${lines.join("")}`;
}

/**
 * A ' in front keeps a spreadsheet from taking "=1" for a formula, "007" for 7, or "3-4" for a date.
 * @param {string | number | undefined} value
 */
function cellOf(value = "") {
  const isPlainNumber = typeof value === "number" || /^[1-9]\d{0,14}$/.test(value);
  if (isPlainNumber || value === "") return value;
  const wouldChange = /^[=+\-@\s]|^(\P{L}+(e\P{L}+)?|true|false)$/iu.test(value.normalize("NFKC"));
  return `"${wouldChange ? "'" : ""}${show(value).replaceAll('"', '""')}"`;
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : `${error}`;
}

// ---- marking.json ----

/** @type {(students: string[]) => Map<string, Settlement>} */
function readSettlements(students) {
  const path = join(classFolder, "marking.json");
  const settlements = new Map();
  try {
    const entries = fs.existsSync(path) ? JSON.parse(readText(path)) : {};
    if (!isObject(entries)) throw new Error("expected an object with an entry for each student to settle");
    for (const [student, entry] of Object.entries(entries)) {
      if (!students.includes(student)) throw faultIn(student, "the name of a student in the class");
      settlements.set(student, readSettlement(student, entry));
    }
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`);
  }
  return settlements;
}

/** @type {(student: string, entry: Settlement) => Settlement} */
function readSettlement(student, entry) {
  if (!isObject(entry)) throw faultIn(student, 'an object such as { "program": "mine.py" }');
  const { program, command, options = [], ...others } = entry;
  if (Object.keys(others).length > 0) {
    throw faultIn(student, `only "program", "command" and "options", found ${JSON.stringify(others)}`);
  }
  if (!isListOfStrings(options)) throw faultIn(student, '"options" to be a list of strings');
  if (command !== undefined && !(isListOfStrings(command) && command[0])) {
    throw faultIn(student, '"command" to be a list of strings, with the program first');
  }
  if (program === undefined) return entry;
  if (command) throw faultIn(student, '"program" or "command", found both');

  const starts = startsIn(readSubmission(student));
  if (starts.length === 0) throw faultIn(student, '"command", since no file that "program" could name was found');
  const start = posix.normalize(`${program}`.replaceAll("\\", "/"));
  if (starts.includes(start)) return { program: start, options };
  throw faultIn(student, `"program" to be one of ${JSON.stringify(starts)}, found ${JSON.stringify(program)}`);
}

/** @type {(student: string, expected: string) => Error} */
function faultIn(student, expected) {
  return new Error(`${JSON.stringify(student)}: expected ${expected}`);
}

/** @param {unknown} value */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {unknown} value */
function isListOfStrings(value) {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

// ---- The class ----

/** Gives the exit status. */
async function markClass() {
  if (!["minesweeper", "guess"].includes(game) || kindOf(classFolder) !== "folder") {
    throw new Error("expected node mark.mjs minesweeper|guess CLASS [OPTION...], where CLASS is a folder");
  }
  const students = listStudents();
  const settlements = readSettlements(students);
  await refuseBadOptions([], "these options");
  for (const [student, { options = [] }] of settlements) {
    const whose = `the options of ${JSON.stringify(student)} in marking.json`;
    if (options.length > 0) await refuseBadOptions(options, whose);
  }

  const output = makeOutputFolder();
  /** @type {Map<string, Result>} */
  const results = new Map();
  for (const student of students) {
    const settlement = settlements.get(student) ?? {};
    const result = await markStudent(student, settlement).catch((error) => notChecked(messageOf(error)));
    interruption.signal.throwIfAborted();
    results.set(student, result);
    fs.writeFileSync(join(output, `${student}.txt`), show(result.report));
    // The table is written after each student, so that Ctrl-C loses no mark.
    fs.writeFileSync(join(output, "marks.csv"), tableOf(results));
    console.error(show(`${results.size}/${students.length} ${JSON.stringify(student)}: ${summaryOf(result)}`));
  }

  const unmarked = [...results.values()].filter(({ verdict }) => verdict === "not-checked").length;
  console.error(`The reports and marks.csv are in ${output}.`);
  console.error(`${unmarked} of ${students.length} ${unmarked === 1 ? "is" : "are"} not-checked.`);
  return unmarked > 0 ? 2 : 0;
}

function listStudents() {
  // Read as UTF-8, two names in another encoding could come out the same, and one student would have no row.
  const names = fs
    .readdirSync(classFolder, { encoding: "buffer" })
    .map((bytes) => bytes.toString(isUtf8(bytes) ? "utf8" : "latin1"));
  const students = names
    .filter((name) => !/^\.|^(__MACOSX|marking\.json|(minesweeper|guess)-marks(-\d+)?)$/.test(name))
    .filter((name) => resolve(classFolder, name) !== fileURLToPath(import.meta.url));
  if (students.length > 0) return students.sort();
  throw new Error(`expected a folder or a file for each student in ${classFolder}, found none`);
}

/**
 * Only `kata` knows which options are right, so it is asked to check a program that stops at once.
 * @type {(options: string[], whose: string) => Promise<void>}
 */
async function refuseBadOptions(options, whose) {
  const { verdict, notes } = await check([process.execPath, "--version"], scratch, options);
  if (verdict === "not-checked") throw new Error(`the check cannot be run with ${whose}: ${notes}`);
}

function makeOutputFolder() {
  const output = `${game}-marks`;
  if (fs.existsSync(output)) {
    let number = 1;
    while (fs.existsSync(`${output}-${number}`)) number++;
    fs.renameSync(output, `${output}-${number}`);
    console.error(`The earlier ${output} is now ${output}-${number}.`);
  }
  fs.mkdirSync(output);
  return output;
}

for (const name of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])) {
  process.on(name, () => interruption.abort(128 + constants.signals[name]));
}
try {
  scratch = await mkdtemp(join(tmpdir(), "kata-mark-"));
  process.exitCode = await markClass();
} catch (error) {
  if (!interruption.signal.aborted) console.error(show(`mark.mjs: ${messageOf(error)}`));
  process.exitCode = interruption.signal.reason ?? 2;
} finally {
  if (scratch) await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
}
