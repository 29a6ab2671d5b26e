// For `npm run mutate`, which fetches Stryker itself, so that `npm ci` does not have to.
export default {
  mutate: ["src/{minesweeper,guess,stream}/*.ts"],
  testRunner: "vitest",
  vitest: { configFile: "test/support/mutate.config.ts" },
  // Stryker would rewrite a real one with an interface that TypeScript 7 no longer has.
  tsconfigFile: "none",
  reporters: ["clear-text", "progress"],
  clearTextReporter: { reportTests: false, logTests: false },
};
