import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/shell.js";

const SRC = join(ROOT, "src");
const folders = readdirSync(SRC).filter((name) => !name.endsWith(".ts"));

/** Each row of the page's table of folders, in order: the folder, and those that it imports. */
const table = Array.from(
  readFileSync(join(ROOT, "docs/architecture.md"), "utf8").matchAll(/^\| `(\w+)` \|.*\|(.*)\|$/gm),
  ([, folder, imports]) => [folder, imports.match(/\w+/g) ?? []],
);

/** `target` is the whole path of one of our files, or the name of a package. */
function importsIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => join(folder, path))
    .flatMap((file) =>
      Array.from(readFileSync(file, "utf8").matchAll(/(?:from |import\(\s*)"([^"\s]+)"/g), ([, name]) => ({
        file,
        target: name.startsWith(".") ? join(file, "..", name) : name,
      })),
    );
}

function importsOf(folder) {
  return importsIn(join(SRC, folder)).map(({ target }) =>
    target.startsWith(SRC) ? relative(SRC, target).split("/")[0] : target,
  );
}

test.each(folders)("%s imports just the folders that the architecture page names", (folder) => {
  const imported = importsOf(folder);
  const others = folders.filter((other) => other !== folder && imported.includes(other));
  expect(others).toEqual(new Map(table).get(folder));
});

test("imports point one way: a folder imports only those above it in the table", () => {
  expect(table).toHaveLength(folders.length);
  for (const [row, [, imports]] of table.entries()) {
    expect(table.slice(0, row).map(([folder]) => folder)).toEqual(expect.arrayContaining(imports));
  }
});

test.each(["minesweeper", "guess"])("%s imports no module of Node's", (game) => {
  expect(importsOf(game).filter((name) => name.startsWith("node:"))).toEqual([]);
});

/** The rooms of each check, and "." for its top folder. A room imports only from those before it. */
const ROOMS = {
  minesweeper: ["run", "read", "judge", "explain/findings", "explain", ".", "report"],
  guess: ["run", "read", "rules", "play", ".", "report"],
};

test.each(Object.entries(ROOMS))(
  "in check/%s, imports between the rooms point one way: %j",
  (check, rooms) => {
    const top = join(SRC, "check", check);
    const roomOf = (path) => dirname(relative(top, path));
    const steps = importsIn(top)
      .filter(({ target }) => target.startsWith(`${top}/`))
      .map(({ file, target }) => ({ file, from: roomOf(file), to: roomOf(target) }));
    expect(new Set(steps.flatMap(({ from, to }) => [from, to]))).toEqual(new Set(rooms));
    expect(steps.filter(({ from, to }) => rooms.indexOf(to) > rooms.indexOf(from))).toEqual([]);
  },
);

test("no two files of the checks import each other, directly or through others", () => {
  const imports = importsIn(join(SRC, "check")).map(({ file, target }) => [
    file,
    target.replace(/\.js$/, ".ts"),
  ]);
  // An import of a file that imports nothing is in no circle. Taking those out, again and again, leaves only circles.
  let left = imports;
  for (let before = Infinity; left.length < before; ) {
    before = left.length;
    const importers = new Set(left.map(([file]) => file));
    left = left.filter(([, target]) => importers.has(target));
  }
  expect(imports).not.toEqual([]);
  expect(left).toEqual([]);
});
