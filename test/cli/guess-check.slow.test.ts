// What the command adds to the check: options, signals, and the package that it needs.
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasFifos, jsonLines, ROOT, sh } from "../support/shell.js";

test("kata's own game holds every rule", () => {
  const { status, stdout } = sh("kata guess check --json --seed 7 --timeout 99 -- kata guess");
  const events = jsonLines(stdout);
  expect(events.slice(0, -1).map(({ result }) => result)).toEqual(Array(7).fill("holds"));
  expect([status, events.at(-1)]).toMatchObject([0, { type: "verdict", verdict: "accepted", seed: 7 }]);
});

test.runIf(hasFifos).each(Object.entries({ INT: 130, TERM: 143 }))(
  "no process is left after SIG%s",
  (signal, status) => {
    // Every process of the game holds the FIFO open, so `cat` ends only when they all have.
    const { stdout } = sh(`mkfifo alive; set -m
    kata guess check -- sh -c 'trap "" HUP; exec 3> alive; sleep 999 & sleep 999' & kata=$!
    exec 3< alive; kill -${signal} $kata; wait $kata; echo $?; cat <&3`);
    expect(stdout).toBe(`${status}\n`);
  },
);

test("without the pseudo-terminal's package, this command says so and the others work", () => {
  const alone = `cp '${join(ROOT, "dist/kata.cjs")}' .; NODE_PATH= node kata.cjs guess`;
  expect(sh(`${alone} check -- true`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("@lydell/node-pty"),
  });
  expect(sh(`${alone} --answer 1234`, { input: "1234\n" }).stdout).toBe("4A0B\n");
});
