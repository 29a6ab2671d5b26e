import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { buildSync } from "esbuild";

await rm("dist", { recursive: true, force: true });

const shared = {
  bundle: true,
  platform: "node",
  target: "node20",
  alias: {
    // The same decoder, without 400 kB of tables for encodings that are never chosen.
    "@exodus/bytes/encoding.js": "@exodus/bytes/encoding-lite.js",
    // Its usual entry loads its parts in a way that a bundler cannot follow.
    "jsonc-parser": "jsonc-parser/lib/esm/main.js",
  },
  metafile: true,
  footer: { js: "// The licences of the bundled libraries are in dist/LICENSES.txt." },
} as const;

// One CommonJS file with its libraries inside: finding and loading them one by one would be most of a short run.
// What the source imports with `import()` still runs only when it is called.
const command = buildSync({
  ...shared,
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/kata.cjs",
  supported: { "dynamic-import": false },
  // Native code, which `kata guess check` alone loads.
  external: ["@lydell/node-pty"],
  minify: true,
});

// Only the decoder is inside. It runs on Node 20.12, but as a dependency it would demand 20.19.
const library = buildSync({
  ...shared,
  entryPoints: ["src/index.ts"],
  outfile: "dist/lib/index.js",
  format: "esm",
  external: ["split2", "pure-rand"],
});

function noticeOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} is bundled, but has no licence file`);
  return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, file), "utf8")}`;
}

const packageOf = (path: string) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [];
const bundled = new Set(
  Object.keys({ ...command.metafile.inputs, ...library.metafile.inputs }).flatMap(packageOf),
);
writeFileSync(
  "dist/LICENSES.txt",
  [...bundled]
    .sort()
    .map(noticeOf)
    .join(`\n${"-".repeat(80)}\n`),
);
