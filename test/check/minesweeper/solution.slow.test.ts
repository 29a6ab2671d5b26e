// How a solution is started, limited and ended, and what becomes of the user's files.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
} from "node:fs";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { saveInput } from "../../../src/check/minesweeper/report.js";
import { locate, waitUntil } from "../../../src/check/program.js";
import { outcomeOf, verdictOf, withHabits } from "../../support/check.js";
import { plainInput, plainOutput } from "../../support/oracles.js";
import { enterFolderWith } from "../../support/shell.js";

const sh = (script) => ["sh", "-c", script];
const filesHere = () =>
  Object.fromEntries(readdirSync(".").map((name) => [name, readFileSync(name, "utf8")]));

function setEnv(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

describe("verdicts", () => {
  test.each(["", "crlf", "logs"])("a right solution is accepted (%s)", async (habit) => {
    const nothing = { input: null, expected: null, actual: null, mistake: null, findings: [] };
    expect(await verdictOf(withHabits(habit), { runs: 2 })).toMatchObject({
      verdict: "accepted",
      seed: 1,
      runs: 5,
      ...nothing,
    });
  });

  test.each([
    ["printf '\\377\\0'", "wrong-answer"],
    ["false", "runtime-error"],
    ["kill -SEGV $$", "runtime-error"],
    ["yes", "output-limit"],
    ["sleep 100", "time-limit"],
    ["yes >&2", "time-limit"],
    ["sleep 100 & true", "time-limit"],
    ["exec <&-; sleep 100", "time-limit"],
  ])("`%s` is a %s, on the smallest input of all", async (script, verdict) => {
    const timeout = verdict === "time-limit" ? { timeoutMs: 200 } : {};
    expect(await verdictOf(sh(script), timeout)).toMatchObject({
      verdict,
      runs: 1,
      input: "1 1\n.\n0 0\n",
      mistake: null,
    });
  });

  test("a failure that does not repeat is neither shrunk nor diagnosed", async () => {
    enterFolderWith();
    const event = await verdictOf(withHabits("fails-once"));
    expect(event).toMatchObject({ verdict: "wrong-answer", mistake: null, findings: [] });
    expect(event.input).toMatch(/^4 4\n/);
    expect(event.message).toContain("only sometimes");
  });

  test("the two limits count as one verdict", async () => {
    enterFolderWith();
    const { message } = await verdictOf(sh("mkdir once 2> /dev/null && sleep 100; yes"), { timeoutMs: 1000 });
    expect(message).not.toContain("only sometimes");
  });

  test("an unknown mistake is shrunk and described, but not guessed at", async () => {
    const ring = [["***", "*.*", "***"]];
    expect(await verdictOf(withHabits("eight-is-seven"), { maxSize: 5 })).toMatchObject({
      input: plainInput(ring),
      expected: plainOutput(ring),
      actual: "Field #1:\n***\n*7*\n***\n",
      message: 'Wrong answer. A row that must be "*8*" is printed as "*7*".',
    });
  });

  test("once the time for it is spent, shrinking stops and a limit is given as far as it is known", async () => {
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
    onTestFinished(() => clock.mockRestore());
    const script = `node '${withHabits("")[1]}' < /dev/stdin | awk '{ print; mines += gsub(/\\*/, "") } END { exit mines > 300 }'`;
    const { failure } = await outcomeOf(sh(script), {
      ownInputs: [[Array(20).fill("*".repeat(20))]],
      maxSize: 20,
    });
    expect(failure.shrinking).toBe("cut-short");
  });

  test("a solution that is too slow from some size on is told so", async () => {
    const script = `input=$(cat); echo "$input" | grep -q '.\\{10\\}' && sleep 100; echo "$input" | node '${withHabits("")[1]}'`;
    const { message } = await verdictOf(sh(script), { ownInputs: [[[".".repeat(10)]]], timeoutMs: 1500 });
    expect(message).toMatch(/side of 9, and fails with a side of 10\. Look for work that grows too fast/);
  });
});

describe("starting", () => {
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
  ])("%j fails, and what is missing is named", (name, message) => {
    const scripts = {
      right: "#!/bin/sh\n",
      lost: "#!/no/such/python -u\n",
      "lost-by-env": "#!/usr/bin/env no-such-python\n",
      crlf: "#!/bin/sh\r\n",
      "crlf-by-env": "#!/usr/bin/env sh\r\n",
    };
    enterFolderWith({ ...scripts, plain: "" });
    for (const script of Object.keys(scripts)) chmodSync(script, 0o755);
    expect(() => locate(name)).toThrow(message);
  });

  test("a program that the system refuses is named too", async () => {
    await expect(outcomeOf(["true", "x".repeat(2 ** 22)])).rejects.toThrow('cannot start "true"');
  });

  test("a missing folder for temporary files is named", async () => {
    setEnv("TMPDIR", "/no/such/folder");
    await expect(outcomeOf(["true"])).rejects.toThrow("/no/such/folder");
  });

  test("no other program is needed", async () => {
    setEnv("PATH", "/no/such/folder");
    const script = "require('fs').readSync(0, Buffer.alloc(1)); console.log('out'); console.error('err')";
    expect(await verdictOf([process.execPath, "-e", script], { maxSize: 1 })).toMatchObject({
      actual: "out\n",
      message: expect.stringContaining("  err"),
    });
  });

  test("time in which kata does not run is not counted", async () => {
    let looks = 0;
    const stall = () =>
      looks++ === 1 &&
      setTimeout(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400)) &&
      false;
    await waitUntil(stall, 300);
    expect(looks).toBeGreaterThan(5);
  });
});

describe("fixed file names", () => {
  const FILES = { reads: "in.txt", writes: "out.txt", maxSize: 5 };
  const OWN = { "in.txt": "my fields", "out.txt": "my results" };
  beforeEach(() => void enterFolderWith(OWN));

  test("are used, and the user's own files are put back", async () => {
    expect((await verdictOf(withHabits("files"), FILES)).verdict).toBe("accepted");
    expect((await verdictOf(withHabits("files no-up"), FILES)).findings).toEqual(["neighbours"]);
    expect(filesHere()).toEqual(OWN);
  });

  test("leave no file behind that was not there", async () => {
    const script = `node '${withHabits("")[1]}' < both > new; mv new both; echo ignored`;
    expect((await verdictOf(sh(script), { reads: "both", writes: "./both", maxSize: 5 })).verdict).toBe(
      "accepted",
    );
    expect(filesHere()).toEqual(OWN);
  });

  test("do not let one run's output pass for the next one's", async () => {
    const script = `test -e out.txt || node '${withHabits("")[1]}' > out.txt`;
    expect((await verdictOf(sh(script), { writes: "out.txt", maxSize: 5 })).verdict).toBe("accepted");
  });

  test.each([
    ["yes > out.txt", "output-limit"],
    ["mkdir out.txt", "wrong-answer"],
  ])("keep `%s` within the limits", async (script, verdict) => {
    expect((await verdictOf(sh(script), FILES)).verdict).toBe(verdict);
    expect(filesHere()).toEqual(OWN);
  });

  test("do not write through a link", async () => {
    symlinkSync("in.txt", "link");
    await outcomeOf(["true"], { reads: "link", maxSize: 1 });
    expect([readlinkSync("link"), filesHere()["in.txt"]]).toEqual(["in.txt", "my fields"]);
  });

  test("are put back when the check is interrupted, and keep a second check out until then", async () => {
    const stop = new AbortController();
    const first = outcomeOf(sh("touch new; sleep 100"), {
      reads: "new",
      writes: "in.txt",
      signal: stop.signal,
    });
    await waitUntil(() => existsSync("new"), 30_000);
    await expect(outcomeOf(["true"], { reads: "out.txt", writes: "new" })).rejects.toThrow(
      /new\.kata-backup is there/,
    );
    stop.abort();
    await expect(first).rejects.toThrow();
    expect(filesHere()).toEqual(OWN);
  });

  test.each([
    ["folder", /no regular file/],
    ["missing/in.txt", /cannot use missing\/in\.txt/],
  ])("refuse %s, and touch nothing", async (writes, message) => {
    mkdirSync("folder");
    await expect(outcomeOf(["true"], { reads: "in.txt", writes })).rejects.toThrow(message);
    expect(readdirSync(".")).toEqual(["folder", "in.txt", "out.txt"]);
  });
});

test("only a failing input is saved", async () => {
  enterFolderWith();
  const failed = await outcomeOf(["true"], { maxSize: 1 });
  saveInput({ seed: 1, runs: 3 }, "accepted.txt");
  saveInput(failed, "failed.txt");
  expect(filesHere()).toEqual({ "failed.txt": "1 1\n.\n0 0\n" });
  expect(() => saveInput(failed, "missing/a.txt")).toThrow("cannot write missing/a.txt");
});
