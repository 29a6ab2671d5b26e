// What the command adds to the check: options, signals and the terminal.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, hasFifos, hasTerminal, jsonLines, ROOT, sh, talk } from "../support/shell.js";

const SOLUTION = `node '${join(ROOT, "test/support/solution.mjs")}'`;

function verdictOf(command, options = "", files = {}) {
  const { status, stdout, stderr } = sh(
    `kata minesweeper check --json --seed 1 --timeout 99 --runs 2 ${options} -- ${command}`,
    { files },
  );
  const verdict = jsonLines(stdout).at(-1);
  expect({ status, stderr }).toEqual({ status: verdict.verdict === "accepted" ? 0 : 1, stderr: "" });
  return verdict;
}

describe("options", () => {
  test("--loose-output overlooks prompts", () => {
    expect(verdictOf(`${SOLUTION} prompts`, "--loose-output").verdict).toBe("accepted");
  });

  test("--reads, --writes and --save name files, and the last one alone is left", () => {
    const words = "--reads in.txt --writes out.txt --save failing.txt";
    const { stdout } = sh(
      `kata minesweeper check --reads in.txt ${words} -- ${SOLUTION} files dots > /dev/null; echo $? *; cat *`,
    );
    expect(stdout).toBe("1 failing.txt\n1 1\n.\n0 0\n");
  });

  test("--save writes nothing if no input fails", () => {
    expect(
      sh(`kata minesweeper check --max-size 1 --save failing.txt -- ${SOLUTION} > /dev/null; ls`).stdout,
    ).toBe("");
  });

  test("--dialogue accepts kata's own dialogue", () => {
    expect(verdictOf("kata minesweeper -i", "--dialogue")).toMatchObject({ passed: 10, total: 10 });
  });

  test("--max-size crops every built-in input, and each is clean", () => {
    expect(verdictOf("kata minesweeper --strict --max-size 3", "--max-size 3").verdict).toBe("accepted");
  });

  test("--input adds fields, cleaned", () => {
    const files = { a: "1 1\n*\n0 0\n", b: "3x3\r\n* * *\r\n* . *\r\n* * *\r\n" };
    expect(verdictOf(`${SOLUTION} eight-is-seven`, "--max-size 3 --input a --input b", files)).toMatchObject({
      verdict: "wrong-answer",
      runs: 3,
    });
  });
});

describe("the report", () => {
  test("shows the end of a crash's stderr, escaped, within 80 columns", () => {
    const { stdout } = sh(`kata minesweeper check --timeout 99 -- ${SOLUTION} crashes-at-100`);
    expect(stdout).toMatch(/^Runtime error[\s\S]*RangeError: \\x1b\[2Jno column 100/);
    expect(stdout.split("Repeat with")[0]).not.toMatch(/.{81}/);
  });

  test("ends with a command that gives the same report when pasted", () => {
    const cwd = folderWith({ "my fields": "1 1\n*\n0 0\n" });
    const command = `printf '%s|' "it's" '$(touch ran)' $'é\\n\\e!' '' '*' '=x'`;
    const first = sh(`kata minesweeper check --timeout 99 --input 'my fields' -- ${command}`, { cwd }).stdout;
    expect(first).toContain("it's|$(touch ran)|é");
    expect(sh(first.split("Repeat with: ")[1], { cwd }).stdout).toBe(first);
  });

  test.runIf(hasTerminal)("follows its progress at a terminal", async () => {
    const kata = talk(`kata minesweeper check --runs 0 -- ${SOLUTION}`, { terminal: true });
    await kata.hear("trying input 18");
    await kata.hear("Accepted");
    expect(await kata.ended).toBe(0);
  });
});

describe.runIf(hasFifos)("nothing is left behind", () => {
  // Every process of the solution holds the FIFO open, so `cat` ends only when they all have.
  const watched = (words, then) =>
    sh(`mkdir tmp; echo mine > in.txt; mkfifo alive; set -m; ulimit -c 0
        TMPDIR=tmp kata minesweeper check --reads in.txt ${words} & kata=$!
        exec 3< alive; ${then}; wait $kata; echo $?; cat <&3; ls tmp; grep -L mine in.txt*`).stdout;

  test("after a timeout", () => {
    expect(watched("--timeout 1 -- sh -c 'exec 3> alive; sleep 999 & sleep 999' > /dev/null", "true")).toBe(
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
