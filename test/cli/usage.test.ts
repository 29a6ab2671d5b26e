import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { Output } from "../../src/cli/io/output.js";
import { kata } from "../support/command.js";
import { SAMPLE, SOLVED } from "../support/oracles.js";
import { sh, standInFor } from "../support/shell.js";

test.each([
  ["sweep", "sweep"],
  ["help sweep", "sweep"],
  ["help guess generate", "generate"],
  ["-- minesweeper", "command"],
  ["minesweeper --fast", "fast"],
  ["minesweeper --answer 1234", "answer"],
  ["minesweeper --json=yes", "json"],
  ["minesweeper --max-size 0", "max-size"],
  ["minesweeper --max-size 10001", "max-size"],
  ["minesweeper --max-size 1e3", "max-size"],
  ["minesweeper -i a.txt", "interactive"],
  ["minesweeper -i --strict", "strict"],
  ["minesweeper -i --no-interactive", "no-interactive"],
  ["minesweeper --no-interactive -i", "no-interactive"],
  ["minesweeper generate --density 2", "density"],
  ["minesweeper generate --rows 0", "rows"],
  ["minesweeper generate --rows 10001", "rows"],
  ["minesweeper generate --columns 9-3", "columns"],
  ["minesweeper generate --fields -1", "fields"],
  ["minesweeper generate --strict", "strict"],
  ["minesweeper generate out.txt", "out.txt"],
  ["minesweeper --strict generate", "strict"],
  ["minesweeper check", "--"],
  ["minesweeper check --fast true", "fast"],
  ["minesweeper check --timeout 0 -- true", "timeout"],
  ["minesweeper check -- ./missing", "missing"],
  ["minesweeper check -- ''", "cannot start"],
  ["minesweeper check -- 'true; true'", "no shell"],
  ["guess --answer 1234 --review --score-only", "review"],
  ["guess solve --all --answer 1234", "all"],
  ["guess solve -i --all", "all"],
  ["guess solve --review", "review"],
  ["guess solve history.txt", "history.txt"],
  ["guess check", "--"],
  ["guess check --skip nothing -- true", "history"],
  ["guess check --chances 0 -- true", "chances"],
  ["guess check -- ./missing", "missing"],
  ["minesweeper check --reads '' -- true", "reads"],
  ["guess -i --json", "json"],
  ["guess --answer", "answer"],
  ["guess --answer ''", "answer"],
  ["guess --answer 1123", "answer"],
  ["guess --no-answer", "no-answer"],
  ["guess --answer.x 1", "answer.x"],
  ["guess --seed -1", "seed"],
  ["guess --seed 4294967296", "seed"],
  ["guess --seed 1 --answer 1234", "seed"],
  ["guess --score-only", "answer"],
  ["guess --\x1b[2J", "\\x1b[2J"],
])("kata %s is bad usage, in one line that names %s", async (words, named) => {
  const { status, stdout, stderr } = await kata(words);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^kata: .*\n$/);
  expect(stderr).toContain(named);
});

test("a repeated option takes its last value", () => {
  expect(sh("kata guess --answer 1 --answer 0123", { input: "0123\n" }).stdout).toBe("4A0B\n");
});

test.each(["--strict true", "007", "1e3", "./generate", "-- -x", "-- help"])(
  "in `minesweeper %s` the FILE is a file",
  (words) => {
    const files = { [words.split(" ").at(-1)]: SAMPLE };
    expect(sh(`kata minesweeper ${words}`, { files }).stdout).toBe(SOLVED);
  },
);

test.each([
  ["help", "--help"],
  ["help minesweeper check", "minesweeper check --help"],
  ["minesweeper check help", "minesweeper check --help"],
  ["guess help", "guess --help"],
  ["guess solve -h", "guess solve --help"],
  ["guess --nonsense --help", "guess --help"],
])("`kata %s` is `kata %s`", async (words, plain) => {
  expect(await kata(words)).toEqual({ status: 0, stdout: (await kata(plain)).stdout, stderr: "" });
});

test("from outside too, bad usage is exit 2, and help is in English", () => {
  expect(sh("kata sweep")).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("sweep") });
  expect(sh("LANG=de_DE.UTF-8 kata help guess").stdout).toContain("Options:");
});

test("kata alone shows its help on stderr, with exit 2", async () => {
  expect(await kata("")).toEqual({ status: 2, stdout: "", stderr: (await kata("--help")).stdout });
});

test("on Windows, a dialogue that is not between terminals names that system's key", () => {
  standInFor("win32");
  expect(new Output().endKey).toBe("Ctrl-C");
});

test("a subcommand's option may stand before its name", async () => {
  expect(await kata("guess --answer 0123 solve")).toEqual({
    status: 0,
    stdout: "0 1 2 3  4A0B\n",
    stderr: "",
  });
});

test.each(["a help", "help a"])("in `minesweeper %s`, help is a FILE", (words) => {
  const { stdout } = sh(`kata minesweeper ${words}`, { files: { a: SAMPLE, help: SAMPLE } });
  expect(stdout.match(/Field/g)).toHaveLength(4);
});

test("a seed gives all FILEs one answer", () => {
  const { stdout } = sh("kata guess --json --seed 7 a a", { files: { a: "" } });
  const [first, second] = stdout.match(/"answer":"\d+"/g);
  expect(first).toBe(second);
});

test("--version prints the package's version", () => {
  expect(sh("kata --version")).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test.each([
  "",
  "minesweeper",
  "minesweeper generate",
  "minesweeper check",
  "guess",
  "guess solve",
  "guess check",
  "mark",
  "mark minesweeper",
  "mark guess",
  "completion",
  "help",
])("`kata %s --help` has examples, and fits 80 columns", async (command) => {
  const { status, stdout } = await kata(`${command} --help`);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`Options:[^]*Examples:\n.*kata ${command}`));
  expect(stdout).not.toMatch(/.{81}/);
  // PowerShell has none of these.
  expect(stdout).not.toMatch(/ < |&&|\/dev\/null/);
});

test.each([
  ["mi", "minesweeper"],
  ["guess --an", "--answer"],
  ["mark gu", "guess"],
  ["mark guess class --op", "--opening"],
  ["minesweeper --json --i", "--interactive"],
  ["minesweeper fie", ""],
])("bash completes `kata %s` to `%s`, whatever the login shell", (words, expected) => {
  const { stdout } = sh(`export SHELL=/bin/zsh; eval "$(kata completion)"
    COMP_WORDS=(kata ${words}); COMP_CWORD=${words.split(" ").length}
    _kata kata ${words.split(" ").at(-1)}; echo "\${COMPREPLY[*]}"`);
  expect(stdout).toBe(`${expected}\n`);
});

test.each(["minesweeper", "minesweeper check", "guess --json solve", ""])(
  "in kata %s, an option that only yargs or JavaScript knows is unknown",
  async (words) => {
    for (const option of ["--constructor", "--__proto__=1", ...(words ? ["--get-yargs-completions"] : [])]) {
      expect(await kata(`${words} ${option} x`)).toEqual({
        status: 2,
        stdout: "",
        stderr: expect.stringContaining(option),
      });
    }
  },
);
