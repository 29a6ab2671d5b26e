import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    // Only a guard against hanging: many tests start real processes, and none measures time.
    testTimeout: 120_000,
    coverage: {
      // The rest runs in child processes, which coverage does not see.
      include: ["src/{minesweeper,guess,coach,stream,text,library}/**"],
      reporter: [["text", { skipFull: true }], "text-summary"],
      thresholds: { 100: true },
    },
  },
});
