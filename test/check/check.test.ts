// Real child processes, through the real command.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { plainInput, plainOutput } from "../support/oracles.js";
import { folderWith, hasTerminal, jsonLines, ROOT, sh, talk } from "../support/shell.js";

const SOLUTION = `node '${join(ROOT, "test/support/solution.mjs")}'`;

function verdictOf(command, options = "", files = {}) {
  const { status, stdout, stderr } = sh(
    `kata minesweeper check --json --seed 1 --runs 2 ${options} -- ${command}`,
    { files },
  );
  const verdict = jsonLines(stdout).at(-1);
  expect({ status, stderr }).toEqual({ status: verdict.verdict === "accepted" ? 0 : 1, stderr: "" });
  return verdict;
}

describe("verdicts", () => {
  test.each(["", "crlf"])("a right solution is accepted (%s)", (habit) => {
    const nothing = { input: null, expected: null, actual: null, mistake: null };
    expect(verdictOf(`${SOLUTION} ${habit}`)).toMatchObject({
      verdict: "accepted",
      seed: 1,
      runs: 4,
      ...nothing,
    });
  });

  test.each([
    ["true", "wrong-answer"],
    ["printf '\\377\\0'", "wrong-answer"],
    ["false", "runtime-error"],
    ["sh -c 'kill -SEGV $$'", "runtime-error"],
    ["yes", "output-limit"],
    ["sleep 100", "time-limit"],
    ["sh -c 'yes >&2'", "time-limit"],
    ["sh -c 'sleep 100 & true'", "time-limit"],
  ])("`%s` is a %s, on the smallest input of all", (command, verdict) => {
    const timeout = verdict === "time-limit" ? "--timeout 0.3" : "";
    expect(verdictOf(command, timeout)).toMatchObject({
      verdict,
      runs: 1,
      input: "1 1\n.\n0 0\n",
      mistake: null,
    });
  });

  test("a failure that does not repeat is neither shrunk nor diagnosed", () => {
    const { verdict, mistake, input, message } = verdictOf(`${SOLUTION} fails-once`);
    expect({ verdict, mistake }).toEqual({ verdict: "wrong-answer", mistake: null });
    expect(input).toMatch(/^4 4\n/);
    expect(message).toContain("only sometimes");
  });
});

describe("mistakes", () => {
  test.each([
    ["no-diagonals", "wrong-answer", "no-diagonals"],
    ["wraps", "wrong-answer", "edges-wrap"],
    ["negative-index", "wrong-answer", "edges-wrap"],
    ["dots", "wrong-answer", "zeros-as-dots"],
    ["spaces", "wrong-answer", "zeros-as-dots"],
    ["keeps-old-rows", "wrong-answer", "carried-over"],
    ["always-1", "wrong-answer", "field-numbers"],
    ["last-gap", "presentation-error", "blank-after-last"],
    ["no-gap", "presentation-error", "no-blank-between"],
    ["trailing", "presentation-error", "layout"],
    ["no-hash", "wrong-answer", "layout"],
    ["no-gap last-gap", "presentation-error", "layout"],
    ["no-diagonals no-hash last-gap", "wrong-answer", "no-diagonals"],
    ["no-diagonals dots", "wrong-answer", null],
    ["no-zeros", "wrong-answer", null],
  ])("the habit %s is a %s, named %s", (habits, verdict, mistake) => {
    expect(verdictOf(`${SOLUTION} ${habits}`)).toMatchObject({ verdict, mistake });
  });

  test("an unknown mistake is shrunk, and not guessed at", () => {
    const ring = [["***", "*.*", "***"]];
    expect(verdictOf(`${SOLUTION} eight-is-seven`)).toMatchObject({
      input: plainInput(ring),
      expected: plainOutput(ring),
      actual: "Field #1:\n***\n*7*\n***\n",
      mistake: null,
    });
  });
});

describe("options", () => {
  test.each([
    ["prompts trailing last-gap", "accepted", null],
    ["prompts spaces", "wrong-answer", "zeros-as-dots"],
    ["prompts always-1", "wrong-answer", "field-numbers"],
    ["extra-row", "wrong-answer", null],
  ])("--loose-output finds `%s` %s", (habits, verdict, mistake) => {
    expect(verdictOf(`${SOLUTION} ${habits}`, "--loose-output")).toMatchObject({ verdict, mistake });
  });

  test("--max-size crops every built-in input, and each is clean", () => {
    expect(verdictOf("kata minesweeper --strict --max-size 3", "--max-size 3").verdict).toBe("accepted");
  });

  test("--input is tried first, and cleaned", () => {
    const files = { a: "1 1\n*\n0 0\n", b: "3x3\r\n* * *\r\n* . *\r\n* * *\r\n" };
    expect(verdictOf(`${SOLUTION} eight-is-seven`, "--input a --input b", files)).toMatchObject({
      verdict: "wrong-answer",
      runs: 2,
    });
  });

  test.each(["--input bad", "--input missing", "--input large --max-size 1"])(
    "%s is exit 2, before any run",
    (options) => {
      const files = { bad: "1 2\n*\n0 0\n", large: "1 2\n**\n0 0\n" };
      const { stdout, stderr } = sh(`kata minesweeper check ${options} -- touch ran; echo $? *`, { files });
      expect(stdout).toBe("2 bad large\n");
      expect(stderr).toMatch(new RegExp(`^.*${options.split(" ")[1]}.*\n$`));
    },
  );
});

describe("the report", () => {
  test("shows the end of a crash's stderr, escaped, within 80 columns", () => {
    const { stdout } = sh(`kata minesweeper check -- ${SOLUTION} crashes-at-100`);
    expect(stdout).toMatch(/^Runtime error[\s\S]*RangeError: \\x1b\[2Jno column 100/);
    expect(stdout.split("Repeat with")[0]).not.toMatch(/.{81}/);
  });

  test("ends with a command that gives the same report when pasted", () => {
    const cwd = folderWith({ "my fields": "1 1\n*\n0 0\n" });
    const command = `printf '%s|' "it's" '$(touch ran)' $'é\\n\\e!' '' '*' '=x'`;
    const first = sh(`kata minesweeper check --timeout 9 --input 'my fields' -- ${command}`, { cwd }).stdout;
    expect(first).toContain("it's|$(touch ran)|é");
    expect(sh(first.split("Repeat with: ")[1], { cwd }).stdout).toBe(first);
  });

  test.runIf(hasTerminal)("follows its progress at a terminal", async () => {
    const kata = talk(`kata minesweeper check --runs 0 -- ${SOLUTION}`, { terminal: true });
    await kata.hear("input 2 of 2");
    await kata.hear("Accepted");
    expect(await kata.ended).toBe(0);
  });
});

describe("nothing is left behind", () => {
  // Every process of the solution holds the FIFO open, so `cat` ends only when they all have.
  const watched = (words, then) =>
    sh(`mkdir tmp; mkfifo alive; set -m; ulimit -c 0
        TMPDIR=tmp kata minesweeper check ${words} & kata=$!
        exec 3< alive; ${then}; wait $kata; echo $?; cat <&3; ls tmp`).stdout;

  test("after a timeout", () => {
    expect(watched("--timeout 0.3 -- sh -c 'exec 3> alive; sleep 999 & sleep 999' > /dev/null", "true")).toBe(
      "1\n",
    );
  });

  test("after a run that ended by itself", () => {
    expect(watched("-- sh -c 'exec 3> alive; sleep 999 > /dev/null &' > /dev/null", "true")).toBe("1\n");
  });

  test.each(Object.entries({ INT: 130, TERM: 143, HUP: 129, QUIT: 131 }))("after SIG%s", (signal, status) => {
    expect(
      watched("--timeout 99 -- sh -c 'exec 3> alive; sleep 999 & sleep 999'", `kill -${signal} $kata`),
    ).toBe(`${status}\n`);
  });
});
