import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Only a guard against hanging: many tests start real processes, and none measures time.
    testTimeout: 120_000,
    // Much of the time is spent waiting for those processes.
    maxWorkers: "100%",
    maxConcurrency: 2,
    coverage: {
      // The rest runs in child processes, which coverage does not see.
      include: ["src/{minesweeper,guess,coach,check,stream,text,library}/**"],
      reporter: [["text", { skipFull: true }], "text-summary"],
      thresholds: { 100: true },
    },
  },
});
