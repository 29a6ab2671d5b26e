import { posix } from "node:path";
import { isWindows } from "../../text/system.js";
import { asPath, type Language } from "./language.js";

export const PYTHON: Language = {
  ending: /\.py$/i,

  wayToRun(start, { files }) {
    const python = isWindows() ? "python" : "python3";
    if (!start.endsWith("/__main__.py")) return { command: [python, asPath(start)] };
    // A package is run from the folder that holds it, so that its modules can import each other.
    let folder = posix.dirname(posix.dirname(start));
    while (files.includes(`${folder}/__init__.py`)) folder = posix.dirname(folder);
    const packageName = posix.relative(folder, posix.dirname(start)).replaceAll("/", ".");
    return { command: [python, "-m", packageName], ...(folder !== "." && { folder }) };
  },
};
