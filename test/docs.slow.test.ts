// Runs the examples of the README and the manual. A `console` block is commands and all that they print;
// in a `js` block, the comments that start with an arrow are what it prints.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT, sh } from "./support/shell.js";

const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];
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

/** A reader's clone, once it is built. With no source in it, `npx kata` would fail if it built anything. */
function readersClone() {
  const folder = folderWith();
  for (const name of ["package.json", "dist", "fixtures", "scripts"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  return folder;
}

// `npx` must leave nothing in the user's cache, and print no news from the network.
const PRIVATE_NPM =
  'export npm_config_cache="$PWD/.npm" npm_config_offline=true npm_config_update_notifier=false';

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
    const cwd = page === "README.md" ? readersClone() : readersFolder();
    const { stdout } = sh(`${PRIVATE_NPM}\nexec 2>&1\n${commands}`, { cwd });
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
