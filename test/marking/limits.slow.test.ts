// A build always ends, and so does all that it started.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classOf, MARK, mark, QUICK, RIGHT, SCRIPT, WITH_OWN_TOOLS } from "../support/marking.js";
import { hasFifos, sh } from "../support/shell.js";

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
/** The script's clock stands still until the file `began` is there, and then it races. */
const CLOCK = `const real = setInterval;
globalThis.setInterval = (tick) => real(() => require("node:fs").existsSync("began") && tick(), 1);`;

test.runIf(hasFifos).each([
  ["prints without end", "yes error >&2; exec sleep 9999", "printed over 1 MiB"],
  ["never ends", NEVER_ENDS, "took over 60 s"],
])("a build that %s is stopped with its children, and not tried again", (_, work, reason) => {
  const cwd = classWithCompiler(work);
  writeFileSync(join(cwd, "clock.cjs"), CLOCK);
  const { status, verdicts, rows, reportOf } = mark(cwd, {
    before: `${WATCHED} trap 'wait $watcher' EXIT;`,
    command: `node --require ./clock.cjs '${SCRIPT}'`,
  });
  expect([status, verdicts]).toEqual([2, { ann: "not-checked", bob: "accepted" }]);
  expect(rows[0].note).toContain(reason);
  expect(reportOf("ann").length).toBeLessThan(5000);
  expect(readFileSync(join(cwd, "builds"), "utf8")).toBe("build\n");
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
