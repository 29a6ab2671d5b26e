import { expect, test, vi } from "vitest";

vi.mock("@lydell/node-pty", () => {
  throw new Error("no binary for this platform");
});

test.each([
  ["a pseudo-terminal's package that cannot be loaded is named", false, "@lydell/node-pty"],
  ["on musl, the package is not even loaded", true, "musl"],
])("%s", async (_, isMusl, message) => {
  vi.resetModules();
  vi.doMock("detect-libc", () => ({ isNonGlibcLinuxSync: () => isMusl }));
  const { atTerminal } = await import("../../../src/check/guess/run/terminal.js");
  await expect(atTerminal({ command: ["true"] }, () => {})).rejects.toThrow(message);
});
