// Reads, runs and rewrites the cases that fixtures/README.md describes.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sh } from "./shell.js";

const INPUT = "input.txt";
const WHEN_MISSING = { stderr: "", status: "0" };

export function casesIn(fixtures) {
  const foldersIn = (path) =>
    readdirSync(path, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return ["guess", "minesweeper"].flatMap((game) =>
    foldersIn(join(fixtures, game)).map(({ name }) => `${game}/${name}`),
  );
}

/** `input.txt`, and then each `input.HOW.txt`. */
export function inputsOf(folder) {
  return [INPUT, ...readdirSync(folder).filter((name) => /^input\..+\.txt$/.test(name))];
}

function read(folder, file) {
  const path = join(folder, file);
  if (existsSync(path)) return readFileSync(path, "utf8");
  if (file in WHEN_MISSING) return WHEN_MISSING[file];
  throw new Error(`${path} is missing`);
}

export function expected(folder) {
  return {
    stdout: read(folder, "stdout"),
    stderr: read(folder, "stderr"),
    status: Number(read(folder, "status")),
  };
}

export function actual(folder, input = INPUT) {
  const command = read(folder, "command").replaceAll(INPUT, input);
  for (const file of command.match(/[\w.-]+\.txt/g) ?? []) read(folder, file);
  return sh(command, { cwd: folder });
}

export function rewrite(folder) {
  for (const [file, value] of Object.entries(actual(folder))) {
    if (String(value) === WHEN_MISSING[file]) rmSync(join(folder, file), { force: true });
    else writeFileSync(join(folder, file), file === "status" ? `${value}\n` : value);
  }
}
