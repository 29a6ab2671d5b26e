#!/usr/bin/env node
import { ReaderGone, reasonFor, UsageError } from "./failure.js";
import { Output } from "./io/output.js";
import { runProgram } from "./program.js";

async function main(): Promise<void> {
  const output = new Output();
  try {
    await runProgram(process.argv.slice(2), output);
    await output.flush();
  } catch (error) {
    if (!(error instanceof ReaderGone)) {
      output.fail(reasonFor(error) + (error instanceof UsageError ? " (see --help)" : ""));
      // If this cannot be written either, only the exit status is left to say it.
      await output.flush().catch(() => {});
    }
  }
  // `process.exit` would cut piped output short.
  process.exitCode = output.status;
}

void main();
