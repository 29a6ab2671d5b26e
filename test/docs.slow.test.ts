// Runs the examples of the README and the manual. A `console` block is commands and all that they print;
// in a `js` block, the comments that start with an arrow are what it prints.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT, sh } from "./support/shell.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const captures = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);
const blocks = (page, language) => captures(read(page), new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, "gms"));

/** A reader's folder, with the fixtures and the package installed. */
function readersFolder(files = {}) {
  const folder = folderWith(files);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/kata-filters"));
  symlinkSync(join(ROOT, "fixtures"), join(folder, "fixtures"));
  return folder;
}

function anchorsOf(page) {
  return captures(read(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

const onEachPage = (find) =>
  PAGES.flatMap((page) => find(page).map((found, index) => [page, index + 1, found]));

test.each(PAGES.filter((page) => blocks(page, "console").length > 0))(
  "%s: the commands print what it shows",
  (page) => {
    const session = blocks(page, "console").join("");
    const commands = captures(session, /^[$>] (.*)/gm).join("\n");
    const { stdout } = sh(`exec 2>&1\n${commands}`, { cwd: readersFolder() });
    expect(stdout).toBe(session.replace(/^[$>] .*\n/gm, ""));
  },
);

test.each(onEachPage((page) => blocks(page, "js")))(
  "%s: program %i prints what its comments say",
  (_page, _number, program) => {
    const cwd = readersFolder({ "example.mjs": program });
    const stdout = captures(program, /\/\/ → (.*\n)/g).join("");
    expect(sh("node example.mjs 2>&1", { cwd })).toEqual({ stdout, stderr: "", status: 0 });
  },
);

test("every file that a page names under src or fixtures is there", () => {
  const paths = PAGES.flatMap((page) => read(page).match(/\b(src|fixtures)\/[\w/-]+\.\w+/g) ?? []);
  expect(paths).toContain("fixtures/solutions/game-wrong.mjs");
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test("every link leads somewhere", () => {
  const links = onEachPage((page) => captures(read(page), /\]\((.*?)\)/g));
  const broken = links.filter(([page, , link]) => {
    const [file, anchor] = link.split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(links).not.toEqual([]);
  expect(broken).toEqual([]);
});

test.each([
  ["exec", true, ""],
  ["exec", false, "run build\n"],
  ["ci", true, "run build\n"],
])("npm %s, with a build there (%s), prepares the package by %j", (command, isBuilt, called) => {
  const files = { "bin/npm": '#!/bin/sh\necho "$@"\n', ...(isBuilt && { "dist/kata.cjs": "" }) };
  const prepare = `npm_command=${command} PATH=bin:$PATH node '${ROOT}/scripts/prepare.mjs'`;
  expect(sh(`chmod +x bin/npm; ${prepare}`, { files }).stdout).toBe(called);
});
