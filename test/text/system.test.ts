import { expect, test } from "vitest";
import { endOfInputKey } from "../../src/text/system.js";
import { standInFor } from "../support/shell.js";

test.each([
  ["linux", "Ctrl-D"],
  ["darwin", "Ctrl-D"],
  ["win32", "Ctrl-C"],
])("on %s, typed input is stopped with %s", (platform, key) => {
  standInFor(platform);
  expect(endOfInputKey()).toBe(key);
});
