// Runs a command line in this process, which spares a test Node's start. Not for a command that reads stdin.
import { split } from "shlex";
import { Output } from "../../src/cli/io/output.js";
import { runProgram } from "../../src/cli/program.js";

export async function kata(line) {
  const written = { stdout: "", stderr: "" };
  const writerTo = (descriptor) => async (bytes) => {
    written[descriptor === 1 ? "stdout" : "stderr"] += Buffer.from(bytes);
  };
  const status = await runProgram(split(line), new Output(writerTo));
  return { status, ...written };
}
