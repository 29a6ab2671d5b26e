import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join, posix } from "node:path";
import { isWindows } from "../../text/system.js";
import { asPath, type Language } from "./language.js";

const MANIFEST = "package.json";
const OF_MODULES = '{ "type": "module" }';

export const TYPESCRIPT: Language = {
  ending: /\.[cm]?ts$/i,

  waysToRun(start, { files }) {
    const command = [...tsxCommand(), asPath(start)];
    // tsx takes a .ts file for CommonJS, which has `require`. Only an ES module may have `await` at its top level.
    const prepare = (root: string) => makeModules(files, root);
    return [{ command }, { manner: "as an ES module", prepare, command }];
  },
};

/** The nearest package.json above a file decides what it is, so each of them is replaced. */
function makeModules(files: readonly string[], root: string): string[] {
  const manifests = new Set([MANIFEST, ...files.filter((file) => posix.basename(file) === MANIFEST)]);
  for (const manifest of manifests) writeFileSync(join(root, manifest), OF_MODULES);
  return [...manifests].map((manifest) => `${OF_MODULES} was saved as ${manifest}`);
}

/** On Windows, npm installs a command as a script that only a shell can start. So its file is run by Node. */
function tsxCommand(): string[] {
  if (!isWindows()) return ["tsx"];
  const paths = process.env.PATH?.split(delimiter) ?? [];
  return ["node", createRequire(process.execPath).resolve("tsx/cli", { paths })];
}
