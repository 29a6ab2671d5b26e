#!/usr/bin/env node
import { isWindows } from "../text/system.js";
import { Output } from "./io/output.js";
import { runProgram } from "./program.js";

void runProgram(process.argv.slice(2), new Output()).then((status) => {
  process.exitCode = status;
  // There, a process that has used a pseudo-terminal does not exit by itself. All output is written by now.
  if (isWindows()) process.exit();
});
