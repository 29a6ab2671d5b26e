// Each folder in fixtures/*/ is a case: see fixtures/README.md.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, sh } from "./support/shell.js";

const FIXTURES = join(ROOT, "fixtures");
const cases = readdirSync(FIXTURES, { recursive: true })
  .filter((path) => path.endsWith("command"))
  .map(dirname);

test.each(cases)("%s", (name) => {
  const cwd = join(FIXTURES, name);
  const read = (file) => readFileSync(join(cwd, file), "utf8");
  expect(sh(read("command"), { cwd })).toEqual({
    stdout: read("stdout"),
    stderr: read("stderr"),
    status: Number(read("status")),
  });
});
