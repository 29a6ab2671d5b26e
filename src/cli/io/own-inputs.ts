import type { Input } from "../../check/minesweeper/inputs.js";
import { minesweeperBatch } from "../../minesweeper/batch.js";
import { type HoldingEvent, withHoldingLimits } from "../../minesweeper/holding.js";
import { minesweeper } from "../../minesweeper/machine.js";
import { forgiving } from "../../minesweeper/parse.js";
import type { Rows } from "../../minesweeper/rule.js";
import type { Arguments } from "../arguments.js";
import { runSource } from "../run.js";
import type { Output } from "./output.js";
import { Reporter } from "./reporter.js";

/** Reads each `check --input` FILE as one input. An error is fatal: other fields than meant would be tried. */
export async function readOwnInputs(args: Arguments, maxSize: number, output: Output): Promise<Input[]> {
  const read = withHoldingLimits(minesweeper({ classify: forgiving, maxSize }));
  const start: typeof read = (emit) =>
    read((event) =>
      emit(event.type === "problem" && event.severity === "error" ? { ...event, severity: "fatal" } : event),
    );
  const reporter = new Reporter(output, args.has("json"));
  const inputs: Input[] = [];
  for (const file of args.all("input")) {
    const fields: Rows[] = [];
    const show = reporter.viewOf(file, minesweeperBatch());
    const view = (event: HoldingEvent) => {
      if (event.type === "field") fields.push(event.field.counts().map((row) => row.replace(/\d/g, ".")));
      else if (event.type === "problem") show(event);
    };
    await runSource(file, { start, view }, output);
    inputs.push(fields);
  }
  reporter.finish();
  await output.flush();
  return inputs;
}
