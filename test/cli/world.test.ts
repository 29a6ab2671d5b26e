// Faults outside the input, and input that is too large to be a fixture.
import { closeSync, constants, existsSync, openSync, writeFileSync } from "node:fs";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { Output } from "../../src/cli/io/output.js";
import { lookForEnd } from "../../src/cli/io/source.js";
import { runProgram } from "../../src/cli/program.js";
import { plainInput, plainOutput, SAMPLE, SOLVED } from "../support/oracles.js";
import { folderWith, hasFifos, jsonLines, sh, talk } from "../support/shell.js";

const ENDLESS_FIELDS = "< <(yes $'1 1\\n*')";

describe("a writer that stays", () => {
  test("each field is written as soon as it has arrived, and 0 0 ends the run", async () => {
    const kata = talk("kata minesweeper");
    kata.send("1 2\r*.\r");
    await kata.hear("Field #1:\n*1\n");
    kata.send("\n0 0\r");
    await kata.hear("kata: <stdin> is still open");
    expect(await kata.ended).toBe(0);
  });

  test("a program can play through two pipes", async () => {
    const kata = talk("kata guess --answer 1234");
    kata.send("1 5 6 7\n");
    await kata.hear("1A0B\n");
    kata.send("1 2 3 4\n");
    await kata.hear("4A0B\n");
    expect(await kata.ended).toBe(0);
  });

  test("text after the end gets its warning even without a line end", async () => {
    const kata = talk("kata guess --answer 1234");
    kata.send("1234\nmore");
    await kata.hear("<stdin>:2: warning: ");
    expect(await kata.ended).toBe(0);
  });

  test("endless empty lines after the end do not keep it running", () => {
    expect(sh("kata minesweeper < <(echo 0 0; yes '')")).toEqual({
      status: 0,
      stdout: "",
      stderr: expect.stringContaining("still open"),
    });
  });

  test("--strict hears what comes long after 0 0", () => {
    const { status, stderr } = sh("(echo 0 0; sleep 2.5; echo more) | kata minesweeper --strict");
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^<stdin>:2: /) });
  });

  test.runIf(hasFifos)("the end of a FIFO is found where the system does not announce it", async () => {
    const cwd = folderWith();
    sh("mkfifo fifo", { cwd });
    const descriptor = openSync(`${cwd}/fifo`, constants.O_RDONLY | constants.O_NONBLOCK);
    writeFileSync(`${cwd}/fifo`, SAMPLE);
    const unannounced = new Readable({ read() {} });
    lookForEnd(unannounced, descriptor);
    expect(await text(unannounced).finally(() => closeSync(descriptor))).toBe(SAMPLE);
  });

  test.runIf(hasFifos)("a FIFO is let go of when the game is over", () => {
    const { status, stdout } = sh("mkfifo fifo; exec 3<> fifo; echo 1234 >&3; kata guess --answer 1234 fifo");
    expect({ status, stdout }).toEqual({ status: 0, stdout: "4A0B\n" });
  });

  test("an endless line is refused, and earlier results are kept", () => {
    const { status, stdout, stderr } = sh("kata minesweeper < <(printf '1 1\\n*\\n'; yes . | tr -d '\\n')");
    expect({ status, stdout }).toEqual({ status: 2, stdout: "Field #1:\n*\n" });
    expect(stderr).toMatch(/^<stdin>:3: .*65,536/);
  });
});

describe("the reader", () => {
  test("that closes the pipe ends the run silently", () => {
    expect(sh(`kata minesweeper ${ENDLESS_FIELDS} | head -1`)).toEqual({
      status: 0,
      stdout: "Field #1:\n",
      stderr: "",
    });
  });

  test("that closes the pipe leaves the status earned so far", () => {
    expect(sh("kata minesweeper 2>&1 < <(echo 0 1; yes $'1 1\\n*') | head -2").status).toBe(1);
  });

  test.each(["EPIPE", "ECONNRESET", "EOF"])("is known to be gone by the code %s", async (code) => {
    const closed = () => () => Promise.reject(Object.assign(new Error(), { code }));
    expect(await runProgram(["--version"], new Output(closed))).toBe(0);
  });

  test("that is slow loses nothing", () => {
    const fields = Array(30).fill(Array(100).fill("*".padEnd(100, ".")));
    expect(sh("kata minesweeper | (sleep 0.5; cat)", { input: plainInput(fields) }).stdout).toBe(
      plainOutput(fields),
    );
  });
});

describe.runIf(existsSync("/dev/full"))("a full disk", () => {
  test.each(["minesweeper", "--help"])("is reported by kata %s", (words) => {
    const { status, stderr } = sh(`kata ${words} > /dev/full`, { input: SAMPLE });
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: "kata: cannot write: no space left on device\n",
    });
  });

  test("under stderr alone costs no result", () => {
    expect(sh("kata minesweeper 2> /dev/full", { input: `Title\n${SAMPLE}` })).toMatchObject({
      status: 2,
      stdout: SOLVED,
    });
  });

  test("that takes only part of the last write is reported too", () => {
    const input = plainInput([Array(50).fill(".".repeat(50))]);
    expect(sh("ulimit -f 1; kata minesweeper > out", { input }).stderr).toMatch(/^kata: cannot write: /);
  });
});

describe("FILEs", () => {
  test("that cannot be read are reported, and the others still run", () => {
    const files = { good: SAMPLE };
    expect(sh("mkdir folder; kata minesweeper $'no\\nsuch' folder - good < folder", { files })).toEqual({
      status: 2,
      stdout: SOLVED,
      stderr:
        "kata: cannot read no\\nsuch: no such file or directory\n" +
        "kata: cannot read folder: it is a directory\n" +
        "kata: cannot read <stdin>: it is a directory\n",
    });
  });

  test.runIf(existsSync("/proc/self/mem"))("that open but fail to be read are reported likewise", () => {
    expect(sh("kata minesweeper /proc/self/mem -", { input: SAMPLE })).toEqual({
      status: 2,
      stdout: SOLVED,
      stderr: "kata: cannot read /proc/self/mem: i/o error\n",
    });
  });

  test.each(["a", "< a"])("are not fed their own output (%s)", (source) => {
    const cwd = folderWith({ a: "1243\n" });
    expect(sh(`kata guess --answer 1234 --score-only ${source} >> a`, { cwd }).status).toBe(2);
    expect(sh("cat a", { cwd }).stdout).toBe("1243\n");
  });

  test("are each closed, so their number is not limited", () => {
    const { status, stdout } = sh("ulimit -n 64; kata minesweeper $(yes a | head -200)", {
      files: { a: "1 1\n*\n0 0\n" },
    });
    expect({ status, stdout }).toEqual({ status: 0, stdout: plainOutput(Array(200).fill(["*"])) });
  });

  test("a second - finds stdin empty", () => {
    expect(sh("cat | kata minesweeper - -", { input: SAMPLE })).toMatchObject({ status: 1, stdout: SOLVED });
  });
});

describe("floods", () => {
  test("messages are capped over the whole run, but never what causes exit 2", () => {
    const files = { errors: `${"0 1\n".repeat(15)}0 0\n`, warning: "1 1\n*\n", binary: "\0" };
    const { status, stderr } = sh("kata minesweeper $(yes warning | head -22) errors errors binary", {
      files,
    });
    const lines = stderr.trimEnd().split("\n");
    expect(status).toBe(2);
    expect(lines.map((line) => line.split(":")[0])).toEqual([
      ...Array(20).fill("warning"),
      "kata",
      ...Array(20).fill("errors"),
      "binary",
      "kata",
    ]);
    expect(lines.at(-1)).toContain("10 more errors and 2 more warnings");
  });

  test("JSON is never capped, and carries no control character", () => {
    const { stdout, stderr } = sh("kata minesweeper --json *", {
      files: { "a\x9b": `${"0 1\n".repeat(30)}0 0\n` },
    });
    expect(jsonLines(stdout).map(({ source }) => source)).toEqual(Array(30).fill("a\x9b"));
    expect(stdout).not.toContain("\x9b");
    expect(stderr).toBe("");
  });

  test("a dialogue drops none of thousands of piped lines", () => {
    const fields = Array(3000).fill(["*."]);
    const { stdout } = sh("kata minesweeper -i", { input: plainInput(fields) });
    expect(stdout.split("Results: \n\n")[1]).toBe(plainOutput(fields));
  });

  test("a dialogue that can hold no more prints what it has", () => {
    const { status, stdout } = sh(`kata minesweeper -i ${ENDLESS_FIELDS} | tail -n 2`);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "Field #100000:\n*\n" });
  });
});
