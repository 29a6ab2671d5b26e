import { chmodSync, existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { locate } from "../../src/check/locate.js";
import { endGroup, ticks } from "../../src/check/program.js";
import { enterFolderWith, setEnv, standInFor } from "../support/shell.js";

function enterFolderWithScripts(scripts, others = {}) {
  enterFolderWith({ ...scripts, ...others });
  for (const script of Object.keys(scripts)) chmodSync(script, 0o755);
}

test.each([
  ["missing", /"missing": no such program$/],
  ["", /no such program$/],
  ["python3 mine.py", /no shell/],
  ["./plain", /not executable/],
  ["right", /write ".\/right"/],
  ["./lost", /#! line names "\/no\/such\/python"/],
  ["./lost-by-env", /#! line names "no-such-python"/],
  ["./crlf", /#! line ends in a CR/],
  ["./crlf-by-env", /#! line ends in a CR/],
  ["./mine.c", /compile it first/],
  ["Main.java", /compile it first/],
  ["./executable.cpp", /compile it first/],
  ["./bare.py", /no #! line/],
  ["./marked", /byte-order mark stands before its #! line/],
  ["./built.c", /not executable/],
])("%j cannot be started, and what is missing is named", (name, message) => {
  const scripts = {
    right: "#!/bin/sh\n",
    lost: "#!/no/such/python -u\n",
    "lost-by-env": "#!/usr/bin/env no-such-python\n",
    crlf: "#!/bin/sh\r\n",
    "crlf-by-env": "#!/usr/bin/env sh\r\n",
    "executable.cpp": "int main() {}\n",
    "bare.py": "print(1)\n",
    marked: "\ufeff#!/usr/bin/env python3\n",
  };
  enterFolderWithScripts(scripts, { plain: "", "mine.c": "", "Main.java": "", "built.c": "\x7fELF\0" });
  expect(() => locate(name)).toThrow(message);
});

test.each([
  ["a.c", "\x7fELF\0"],
  ["mine.sh", "echo\n"],
  ["mine", "echo\n"],
  ["mine.py", "#!/bin/sh\n"],
])("%s can be started, as its first bytes %j show", (name, start) => {
  enterFolderWithScripts({ [name]: start });
  expect(locate(`./${name}`)).toBe(`./${name}`);
});

test("standing in for macOS, any text needs a #! line", () => {
  enterFolderWithScripts({ mine: "echo\n", right: "#!/bin/sh\n" });
  standInFor("darwin");
  expect(() => locate("./mine")).toThrow("no #! line");
  expect(locate("./right")).toBe("./right");
});

test("with no PATH, only a path is found", () => {
  setEnv("PATH", undefined);
  expect(locate("/bin/sh")).toBe("/bin/sh");
  expect(() => locate("sh")).toThrow("no such program");
});

test("time in which kata does not run is not counted", async () => {
  // Each look at the clock finds that a minute has passed.
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 60_000));
  onTestFinished(() => clock.mockRestore());
  const waits = [];
  for await (const waitedMs of ticks()) if (waits.push(waitedMs) === 4) break;
  expect(waits).toEqual([0, 50, 100, 150]);
});

describe("standing in for Windows", () => {
  const FILES = {
    "game.exe": "",
    "bin/npx": "",
    "bin/npx.cmd": "",
    "run.bat": "",
    "mine.py": "",
    "mine.c": "",
  };

  test.each(["./game.exe", "./game", "game"])("%s is found by its whole path", (name) => {
    enterFolderWith(FILES);
    standInFor("win32");
    expect(locate(name)).toBe(resolve("game.exe"));
  });

  test.each([
    ["npx", /cmd \/c/],
    ["./run.bat", /cmd \/c/],
    ["mine.py", /its interpreter before it$/],
    ["mine.c", /compile/],
    ["missing", /no such program/],
  ])("%s cannot be started, and the way to run it is named", (name, message) => {
    enterFolderWith(FILES);
    setEnv("PATH", "bin");
    standInFor("win32");
    expect(() => locate(name)).toThrow(message);
  });

  test("an entry of the PATH may be quoted", () => {
    enterFolderWith({ "my tools/tool.exe": "" });
    setEnv("PATH", '"my tools"');
    standInFor("win32");
    expect(locate("tool")).toBe(resolve("my tools/tool.exe"));
  });

  test("taskkill ends a program, but not one that has exited, whose number may be another's by now", () => {
    enterFolderWithScripts({ "bin/taskkill": '#!/bin/sh\necho "$@" > killed\n' });
    setEnv("PATH", resolve("bin"));
    standInFor("win32");
    endGroup(99_999_999, true);
    expect(existsSync("killed")).toBe(false);
    endGroup(99_999_999, false);
    expect(readFileSync("killed", "utf8")).toBe("/pid 99999999 /T /F\n");
  });
});
