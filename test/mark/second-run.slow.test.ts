// A second run checks only what may have changed.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classOf, MARK, mark, QUICK, RIGHT, WRONG } from "../support/marking.js";
import { hasFifos, sh } from "../support/shell.js";

/** The program, which also leaves a file whenever it is run. */
const telling = (student, program) =>
  `(await import("node:fs")).writeFileSync(process.env.HERE + "/ran-${student}", "");\n${program}`;

function markAndSeeWhoRan(cwd, options = "") {
  const marked = mark(cwd, { before: "HERE=$PWD", options: `${QUICK} ${options}` });
  const traces = readdirSync(cwd).filter((name) => name.startsWith("ran-"));
  for (const trace of traces) rmSync(join(cwd, trace));
  return { ...marked, ran: traces.map((name) => name.slice("ran-".length)) };
}

test("a student who played and has not changed keeps the row and the report, unless the run is fresh", () => {
  const cwd = classOf({
    "ann/a.mjs": telling("ann", WRONG),
    "bob/a.mjs": telling("bob", WRONG),
    "cy/a.mjs": telling("cy", ""),
  });
  const first = markAndSeeWhoRan(cwd);
  const report = first.reportOf("ann");
  writeFileSync(join(cwd, "class/bob/a.mjs"), telling("bob", RIGHT));

  const second = markAndSeeWhoRan(cwd);
  expect([second.ran, second.rows[0], second.reportOf("ann")]).toEqual([
    ["bob", "cy"],
    first.rows[0],
    report,
  ]);
  expect([second.status, second.verdicts.bob]).toEqual([2, "accepted"]);
  expect(second.stderr).toContain("1 of 3 is kept");
  expect(markAndSeeWhoRan(cwd).ran).toEqual(["cy"]);
  expect(markAndSeeWhoRan(cwd, "--fresh").ran).toEqual(["ann", "bob", "cy"]);
});

test.runIf(hasFifos)("an interrupted run loses no result of a student whom it had not reached", () => {
  const cwd = classOf({ "zoe/a.mjs": telling("zoe", RIGHT) });
  markAndSeeWhoRan(cwd);
  const hangs = 'require("node:fs").writeFileSync(process.env.BEGAN, "x"); setInterval(() => {}, 999);';
  writeFileSync(join(cwd, "class/ann.cjs"), hangs);
  sh(
    `mkfifo began; set -m; BEGAN=$PWD/began ${MARK} minesweeper class ${QUICK} & mark=$!
    cat began > /dev/null; kill -INT $mark; wait $mark`,
    { cwd },
  );
  expect(readFileSync(join(cwd, "minesweeper-marks/marks.csv"), "utf8")).toMatch(/^.*\r\n"zoe",.*\r\n$/);
  rmSync(join(cwd, "class/ann.cjs"));
  expect(markAndSeeWhoRan(cwd)).toMatchObject({ ran: [], verdicts: { zoe: "accepted" } });
});
