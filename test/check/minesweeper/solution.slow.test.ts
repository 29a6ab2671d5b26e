// What only real processes can show: how a solution is started, fed, limited and ended.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { startProcess } from "../../../src/check/minesweeper/run/process.js";
import { waitUntil } from "../../../src/check/program.js";
import { outcomeOfCommand, SOLUTION, verdictOfCommand } from "../../support/check.js";
import { enterFolderWith, folderWith, hasFifos, setEnv, standInFor } from "../../support/shell.js";

const sh = (script) => ["sh", "-c", script];
const SOLVE = `node '${SOLUTION}'`;
/** This leaves out most rules, and so most runs. */
const FEW_RUNS = { maxSize: 2 };
const filesHere = () =>
  Object.fromEntries(readdirSync(".").map((name) => [name, readFileSync(name, "utf8")]));

describe.concurrent("verdicts", () => {
  test.each([
    [`${SOLVE} crlf logs`, "accepted", /4 of 4 rules/],
    [`${SOLVE}; printf '\\377\\0'`, "wrong-answer", /NUL.*not UTF-8/],
    ["false", "runtime-error", /status 1/],
    ["kill -SEGV $$", "runtime-error", /SIGSEGV/],
    ["yes", "output-limit", /far too much/],
    ["sleep 100", "time-limit", /--timeout/],
    ["yes >&2", "time-limit", /stderr:\n {2}y/],
    ["sleep 100 & true", "time-limit", /stopped after/],
    ["exec <&-; sleep 100", "time-limit", /--timeout/],
  ])("`%s` is a %s", async (script, verdict, message) => {
    const timeout = verdict === "time-limit" ? { timeoutMs: 1000 } : {};
    expect(await verdictOfCommand(sh(script), { ...FEW_RUNS, ...timeout })).toMatchObject({
      verdict,
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ["lines can come through a pipe", `test -f /dev/stdin || ${SOLVE}`, "reads-ahead"],
    ["the input can be named as an argument", `test -f "$0" && ${SOLVE} < "$0"`, "input-form"],
  ])("%s", async (_, script, finding) => {
    expect((await verdictOfCommand(sh(script), FEW_RUNS)).findings).toEqual([finding]);
  });

  test.runIf(process.platform === "linux" && hasFifos)(
    "on Linux with mkfifo, slow lines can be read from /dev/stdin",
    async () => {
      const script = `test -f /dev/stdin || { exec < /dev/stdin; cat | ${SOLVE}; }`;
      expect((await verdictOfCommand(sh(script), FEW_RUNS)).findings).toEqual(["reads-ahead"]);
    },
  );

  test.runIf(process.platform === "linux" && hasFifos)(
    "on Linux with mkfifo, /dev/stdout can be opened",
    async () => {
      expect((await verdictOfCommand(sh(`${SOLVE} < /dev/stdin > /dev/stdout`), FEW_RUNS)).verdict).toBe(
        "accepted",
      );
    },
  );
});

describe("starting", () => {
  test("a solution that has closed its stdin is no error of kata's", async () => {
    const { stdin, stdout, stderr } = await startProcess({
      path: "true",
      command: ["true"],
      folder: folderWith(),
    });
    expect(() => stdin.emit("error", new Error("EPIPE"))).not.toThrow();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  });

  test.each([
    [undefined, "detect_leaks=0\n"],
    ["mine=1", "mine=1\n"],
  ])("with ASAN_OPTIONS=%s, the solution gets %j", async (own, actual) => {
    setEnv("ASAN_OPTIONS", own);
    expect(await verdictOfCommand(sh("echo $ASAN_OPTIONS"), FEW_RUNS)).toMatchObject({ actual });
  });

  test("a program that the system refuses is named", async () => {
    await expect(outcomeOfCommand(["true", "x".repeat(2 ** 22)])).rejects.toThrow('cannot start "true"');
  });

  test("a missing folder for temporary files is named", async () => {
    setEnv("TMPDIR", "/no/such/folder");
    await expect(outcomeOfCommand(["true"])).rejects.toThrow("/no/such/folder");
  });

  test.each([
    ["no other program is needed", () => setEnv("PATH", "/no/such/folder")],
    ["ordinary pipes serve on macOS", () => standInFor("darwin")],
  ])("%s", async (_, prepare) => {
    prepare();
    const script = "require('fs').readSync(0, Buffer.alloc(1)); console.log('out'); console.error('err')";
    expect(await verdictOfCommand([process.execPath, "-e", script], FEW_RUNS)).toMatchObject({
      actual: "out\n",
      message: expect.stringContaining("  err"),
    });
  });
});

describe("fixed file names", () => {
  const FILES = { reads: "in.txt", writes: "out.txt", ...FEW_RUNS };
  const OWN = { "in.txt": "my fields", "out.txt": "my results" };

  test.each([
    [`${SOLVE} files; echo ignored`, "accepted"],
    [`${SOLVE} files no-up`, "wrong-answer"],
    ["yes > out.txt", "output-limit"],
  ])("with `%s` give %s, and the user's own files come back", async (script, verdict) => {
    enterFolderWith(OWN);
    expect((await verdictOfCommand(sh(script), FILES)).verdict).toBe(verdict);
    expect(filesHere()).toEqual(OWN);
  });

  test("are put back when the check is interrupted", async () => {
    enterFolderWith(OWN);
    const stop = new AbortController();
    const check = outcomeOfCommand(sh("touch out.txt; sleep 100"), { ...FILES, signal: stop.signal });
    await waitUntil(() => existsSync("out.txt"), Number.POSITIVE_INFINITY);
    stop.abort();
    await expect(check).rejects.toThrow("aborted");
    expect(filesHere()).toEqual(OWN);
  });
});
