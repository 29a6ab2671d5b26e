// npm runs this on every install, so that installing from a git URL builds the package.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// npm 10 also runs it for each `npx kata` in a clone.
const isOnlyBeingRun = process.env.npm_command === "exec" && existsSync("dist/kata.cjs");
if (!isOnlyBeingRun) execSync("npm run build", { stdio: "inherit" });
