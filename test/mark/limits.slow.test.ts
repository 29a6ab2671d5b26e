// A build or a check always ends, and so does all that it started.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../src/mark/build.js";
import { runCheck } from "../../src/mark/check.js";
import { withNoteOfSanitizers } from "../../src/mark/sanitizers.js";
import { inCopy } from "../../src/mark/submission.js";
import {
  classOf,
  MARK,
  mark,
  QUICK,
  RIGHT,
  startChecksFromBuild,
  WITH_OWN_TOOLS,
} from "../support/marking.js";
import { folderWith, hasFifos, sh } from "../support/shell.js";

const workplace = (signal = new AbortController().signal) => ({
  folder: folderWith(),
  temporary: folderWith(),
  signal,
});

/** Like a real compiler, this one leaves the work to a child. It adds a line to the file `builds` for each build. */
function classWithCompiler(work) {
  const compiler = `#!/bin/sh
case "$*" in *-E*) exit 0;; esac
echo build >> "$HERE/builds"
(${work}) 3> "$HERE/alive" &
wait; exit 1`;
  return classOf({ ".bin/c++": compiler, "ann/mine.cpp": "int main() {}", "bob/mine.mjs": RIGHT });
}

// The compiler's child holds the FIFO `alive` open. So `cat` ends only when that child has ended.
const WATCHED = `mkfifo alive; cat alive > /dev/null & watcher=$!; export HERE=$PWD; ${WITH_OWN_TOOLS};`;
const NEVER_ENDS = 'echo > "$HERE/began"; exec sleep 9999';

test.runIf(hasFifos)(
  "a build that prints without end is stopped with its children, and not tried again",
  () => {
    const cwd = classWithCompiler("yes error >&2; exec sleep 9999");
    const { status, verdicts, rows, reportOf } = mark(cwd, {
      before: `${WATCHED} trap 'wait $watcher' EXIT;`,
    });
    expect([status, verdicts]).toEqual([2, { ann: "not-checked", bob: "accepted" }]);
    expect(rows[0].note).toContain("printed over 1 MiB");
    expect(reportOf("ann").length).toBeLessThan(5000);
    expect(readFileSync(join(cwd, "builds"), "utf8")).toBe("build\n");
  },
);

test("a build that never ends is stopped at its limit", async () => {
  const build = await compile(["sleep", "9999"], workplace(), 0.01);
  expect(build).toMatchObject({ works: false, stoppedFor: "it took over 0.01 s" });
});

test.runIf(hasFifos)("Ctrl-C during a build leaves no compiler running, and no copy", () => {
  const cwd = classWithCompiler(NEVER_ENDS);
  const { status, stdout } = sh(
    `${WATCHED} mkfifo began; mkdir temporary; set -m
    TMPDIR=$PWD/temporary ${MARK} minesweeper class ${QUICK} & mark=$!
    cat began > /dev/null; kill -INT -$mark; wait $mark; echo $?; wait $watcher; ls -A temporary`,
    { cwd },
  );
  expect([status, stdout]).toEqual([0, "130\n"]);
});

test.runIf(hasFifos)("an interruption is passed on to a check that is running", async () => {
  startChecksFromBuild();
  const stop = new AbortController();
  const place = workplace(stop.signal);
  sh("mkfifo began", { cwd: place.folder });
  const words = ["minesweeper", "check", "--timeout", "9999"];
  const checked = runCheck(["sh", "-c", "echo > began; sleep 9999"], words, place);
  await readFile(join(place.folder, "began"));
  stop.abort();
  await expect(checked).rejects.toThrow("no verdict");
});

test("a second check with sanitizers that cannot be made changes nothing", async () => {
  const accepted = { verdict: "accepted", notes: [], report: "" };
  const second = { commands: [["no-such-compiler"]], place: workplace() };
  expect(await withNoteOfSanitizers(accepted, second)).toBe(accepted);
});

test("nothing is run in a copy that is not whole", async () => {
  const submission = { root: folderWith(), folders: ["."], allFiles: ["removed-meanwhile.py"] };
  await expect(inCopy(submission, () => expect.unreachable())).rejects.toThrow("cannot be copied");
});
