import { expect, test, vi } from "vitest";
import { atTerminal } from "../../../src/check/guess/terminal.js";

vi.mock("@lydell/node-pty", () => {
  throw new Error("no binary for this platform");
});

test("a pseudo-terminal's package that cannot be loaded is named", async () => {
  await expect(atTerminal({ command: ["true"] }, () => {})).rejects.toThrow("@lydell/node-pty");
});
