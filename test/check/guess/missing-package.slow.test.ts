import { isNonGlibcLinuxSync } from "detect-libc";
import { expect, test, vi } from "vitest";
import { atTerminal } from "../../../src/check/guess/run/terminal.js";

vi.mock("@lydell/node-pty", () => {
  throw new Error("no binary for this platform");
});
vi.mock("detect-libc", () => ({ isNonGlibcLinuxSync: vi.fn(() => false) }));

test("a pseudo-terminal's package that cannot be loaded is named", async () => {
  await expect(atTerminal({ command: ["true"] }, () => {})).rejects.toThrow("@lydell/node-pty");
});

test("on musl, the package is not even loaded", async () => {
  isNonGlibcLinuxSync.mockReturnValueOnce(true);
  await expect(atTerminal({ command: ["true"] }, () => {})).rejects.toThrow("musl");
});
