#!/usr/bin/env node
import { Output } from "./io/output.js";
import { runProgram } from "./program.js";

void runProgram(process.argv.slice(2), new Output()).then((status) => {
  // `process.exit` would cut piped output short.
  process.exitCode = status;
});
