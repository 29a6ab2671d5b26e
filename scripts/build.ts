import { rmSync } from "node:fs";
import { buildSync } from "esbuild";

rmSync("dist", { recursive: true, force: true });

// One CommonJS file, because Node's ES module loader would make the command start half again as slowly.
// What the source imports with `import()` still runs, and loads its packages, only when it is called.
buildSync({
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/kata.cjs",
  bundle: true,
  packages: "external",
  platform: "node",
  target: "node20",
  supported: { "dynamic-import": false },
});
