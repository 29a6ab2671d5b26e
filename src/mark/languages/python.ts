import { posix } from "node:path";
import { isWindows } from "../../text/system.js";
import { COPY_NAME } from "../submission.js";
import { asPath, type Language, type Way } from "./language.js";

export const PYTHON: Language = {
  ending: /\.py$/i,

  waysToRun(start, { files }) {
    const python = isWindows() ? "python" : "python3";
    const asModuleIn = (folder: string): Way => {
      const path = posix.relative(posix.join(COPY_NAME, folder), posix.join(COPY_NAME, start));
      const moduleName = path.slice(0, -".py".length).replaceAll("/", ".");
      const manner = `with -m ${moduleName}`;
      return { manner, command: [python, "-m", moduleName], ...(folder !== "." && { folder }) };
    };
    // Only -m lets src/main.py say "from src import board" or "from . import board".
    const folders = new Set([".", folderAbovePackage(start, files)]);
    // From its own folder, -m runs a file just as its path does.
    folders.delete(posix.dirname(start));
    return [{ command: [python, asPath(start)] }, ...[...folders].map(asModuleIn)];
  },
};

/**
 * For src/mines/main.py that is src, unless src has an __init__.py and so belongs to the package too. It is ".." if
 * the whole submission is one package.
 */
function folderAbovePackage(start: string, files: readonly string[]): string {
  const own = posix.dirname(start);
  // A folder without an __init__.py may be a package too, but the top of a submission is not taken for one.
  let folder = own === "." ? own : posix.dirname(own);
  while (files.includes(posix.join(folder, "__init__.py"))) folder = posix.join(folder, "..");
  return folder;
}
