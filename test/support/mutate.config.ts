import { defineConfig } from "vitest/config";

// Only the unit tests: those that start the built command cannot see a mutant.
export default defineConfig({
  test: {
    include: ["test/{minesweeper,guess,stream}/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 120_000,
  },
});
