import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/shell.js";

const SRC = join(ROOT, "src");
const folders = readdirSync(SRC).filter((name) => !name.endsWith(".ts"));

/** Each row of the page's table of folders, in order: the folder, and those that it imports. */
const table = Array.from(
  readFileSync(join(ROOT, "docs/architecture.md"), "utf8").matchAll(/^\| `(\w+)` \|.*\|(.*)\|$/gm),
  ([, folder, imports]) => [folder, imports.match(/\w+/g) ?? []],
);

function importsOf(folder) {
  return readdirSync(join(SRC, folder), { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => join(SRC, folder, path))
    .flatMap((file) =>
      Array.from(readFileSync(file, "utf8").matchAll(/(?:from |import\(\s*)"([^"\s]+)"/g), ([, name]) =>
        name.startsWith(".") ? relative(SRC, join(file, "..", name)).split("/")[0] : name,
      ),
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
