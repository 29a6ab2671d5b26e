import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join, posix } from "node:path";
import { isWindows } from "../../text/system.js";
import { readCode, textsBefore, withoutBlocks } from "./code.js";
import { asPath, type Language } from "./language.js";

export const TYPESCRIPT: Language = {
  ending: /\.[cm]?ts$/i,

  wayToRun(start, submission) {
    const command = [...tsxCommand(), asPath(start)];
    // tsx takes a .ts file for CommonJS, which has `require`. Only an ES module may have `await` at its top level.
    if (!hasTopLevelAwait(readCode(join(submission.root, start)))) return { command };
    const manifest = posix.join(posix.dirname(start), "package.json");
    const prepare = (root: string) => {
      writeFileSync(join(root, manifest), '{ "type": "module" }');
      return [`${manifest} was written, to make it an ES module`];
    };
    return { prepare, command };
  },
};

function hasTopLevelAwait(code: string): boolean {
  const openAsyncFunction = /\basync\b[^;{]*\{/;
  return textsBefore(/\bawait\b/, code).some((before) => !openAsyncFunction.test(withoutBlocks(before)));
}

/** On Windows, npm installs a command as a script that only a shell can start. So its file is run by Node. */
function tsxCommand(): string[] {
  if (!isWindows()) return ["tsx"];
  const paths = process.env.PATH?.split(delimiter) ?? [];
  return ["node", createRequire(process.execPath).resolve("tsx/cli", { paths })];
}
