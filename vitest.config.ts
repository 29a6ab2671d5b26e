import { defineConfig } from "vitest/config";

// `cli` runs in child processes, which coverage does not see.
const GAMES = "minesweeper,guess,stream,text,library";

// `npm test` leaves out the files named *.slow.test.ts. `npm run test:all` has the mode "all".
export default defineConfig(({ mode }) => ({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: mode === "all" ? [] : ["test/**/*.slow.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // The quick tests mock no module, so their files can share what is loaded, and the coach's tables.
    // A slow one does, which is why `npm run test:all` passes --isolate.
    isolate: false,
    // Only a guard against hanging: many tests start real processes, and none measures time.
    testTimeout: 180_000,
    // Much of the time is spent waiting for those processes.
    maxWorkers: "150%",
    maxConcurrency: 2,
    coverage: {
      include: [mode === "all" ? `src/{${GAMES},coach,check,mark}/**` : `src/{${GAMES}}/**`],
      reporter: [["text", { skipFull: true }], "text-summary"],
      // Outside the games, coverage must not shape the code, so not every branch is demanded.
      thresholds: { lines: 100, functions: 100, [`src/{${GAMES}}/**`]: { 100: true } },
    },
  },
}));
