import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { withTemporaryFolder } from "../../src/check/temporary.js";
import { sh } from "../support/shell.js";

test("a temporary folder is removed, though it is read-only and nested past the longest path", async () => {
  const folder = await withTemporaryFolder("kata-test-", async (cwd) => {
    const nest = `name=$(printf %0200d 1); for level in {1..30}; do mkdir $name && cd -P $name || exit; done`;
    expect(sh(`${nest}; ln -s / link; touch file; chmod 500 .`, { cwd }).status).toBe(0);
    return cwd;
  });
  expect(existsSync(folder)).toBe(false);
});
