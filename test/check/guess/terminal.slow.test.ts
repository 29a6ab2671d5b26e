// Real child processes at a real pseudo-terminal.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkGuess } from "../../../src/check/guess/check.js";
import { reportOn } from "../../../src/check/guess/report/report.js";
import { atTerminal, Terminal } from "../../../src/check/guess/run/terminal.js";
import { unpainted } from "../../../src/text/page.js";
import { folderWith, ROOT } from "../../support/shell.js";

const withHabits = (habits) => [process.execPath, join(ROOT, "test/support/game.mjs"), ...habits.split(" ")];
const program = (command, timeoutMs = 20_000) => ({
  command,
  path: command[0],
  timeoutMs,
  signal: new AbortController().signal,
});

async function check(command, { timeoutMs, ...options } = {}) {
  const settings = {
    ...program(command, timeoutMs),
    seed: 1,
    chances: 6,
    opening: [],
    skip: [],
    onProgress() {},
    ...options,
  };
  return reportOn(await checkGuess(settings), settings, unpainted);
}

describe.concurrent("a right game", () => {
  test("on readline, behind a menu, holds every rule", async () => {
    const { summary } = await check(withHabits("menu prompt joined"), { opening: ["1"] });
    expect(summary).toMatch(/^7 of 7 rules hold/);
  });

  test.each([
    ["that pauses inside a reply", "pauses joined"],
    ["whose banner, with its example, comes late", "starts-late joined"],
  ])("%s has its chances counted and its history seen", async (_, habits) => {
    const skip = ["feedback", "win", "last-chance", "wrong-input", "random-answer"];
    const { summary } = await check(withHabits(habits), { skip });
    expect(summary).toMatch(/^2 of 2 rules hold/);
  });
});

test("a game that repeats its answer is played again after a second, to tell it from one seeded by the clock", async () => {
  const { events } = await check(withHabits("constant joined prompt"), {
    skip: ["feedback", "wrong-input", "last-chance"],
  });
  expect(events.find(({ rule }) => rule === "random-answer").findings).toEqual(["constant"]);
});

describe.concurrent("a program that is no game", () => {
  test.each([
    ["true", "inconclusive", "status 0"],
    ["echo go; read guess; yes", "output-limit", "far too much"],
    ["echo broken >&2; exit 3", "runtime-error", "status 3"],
    ["echo go; read guess; kill -SEGV $$", "runtime-error", "SIGSEGV"],
    ["while :; do printf '\\377\\033]0;title\\001\\0 '; done", "output-limit", "far too much"],
    ["sleep 100", "time-limit", "--timeout"],
    ["read guess; while :; do echo .; sleep 0.05; done", "time-limit", "--timeout"],
  ])("such as `%s` is a %s, in a report that is safe to print", async (script, verdict, reason) => {
    const report = await check(["sh", "-c", script], { timeoutMs: verdict === "time-limit" ? 300 : 20_000 });
    const text = report.blocks.flat().join("\n");
    expect(report.verdict).toBe(verdict);
    expect(text).toContain(reason);
    expect(text).not.toMatch(/.{81}|[^\n\P{Cc}]/u);
  });
});

test("all that a program prints just before it exits is heard", async () => {
  for (let run = 0; run < 20; run++) {
    const { reply } = await atTerminal(program(["sh", "-c", "yes 123456789 | head -n 900"]), (terminal) =>
      terminal.exchange(null, { quietMs: () => 20_000 }),
    );
    expect(reply.split("\n")).toHaveLength(900);
  }
});

test.runIf(process.platform === "linux")(
  "the lines that a program never read are known once it has exited",
  async () => {
    // It exits when the test has typed all its lines, and reads only the first.
    const flag = join(folderWith(), "typed");
    const script = 'read line; until test -e "$0"; do sleep 0.01; done';
    const { unread } = await atTerminal(program(["sh", "-c", script, flag]), async (terminal) => {
      for (const line of ["1234", "5678"]) await terminal.exchange(line, { silenceMs: 0, quietMs: () => 0 });
      writeFileSync(flag, "");
      return terminal.exchange(null, { quietMs: () => 20_000 });
    });
    expect(unread).toEqual(["5678"]);
  },
);

describe("a program in raw mode", () => {
  /** Its reply to 1234, once it has said that it is ready. It exits then, so no spell of quiet decides. */
  const replyOf = (script) =>
    atTerminal(
      program([process.execPath, "-e", `process.stdin.setRawMode(true); ${script}`]),
      async (terminal) => {
        await terminal.exchange(null, { quietMs: () => 0 });
        return (await terminal.exchange("1234", { quietMs: () => 20_000 })).reply;
      },
    );

  test("is told where the cursor is", async () => {
    const script = `process.stdin.on("data", (keys) => {
      if (keys.includes("R")) console.log("ready");
      if (keys.includes("\\r")) process.exit(console.log("played"));
    });
    process.stdout.write("\\x1b[6n")`;
    expect(await replyOf(script)).toBe("played");
  });
});

test("Enter is typed only once the text has shown", async () => {
  const written = [];
  let show = (_text) => {};
  const pty = {
    pid: process.pid,
    write: (keys) => written.push(keys),
    onData(listener) {
      show = listener;
    },
    onExit() {},
  };
  const exchange = new Terminal(pty, program(["mine"])).exchange("1234", { silenceMs: 0, quietMs: () => 0 });
  expect(written).toEqual(["1234"]);
  show("Guess: 1234");
  await exchange;
  expect(written).toEqual(["1234", "\r"]);
});
