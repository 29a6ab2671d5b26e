import type { Transform } from "node:stream";
import { type FieldEvent, minesweeperBatch } from "../minesweeper/batch.js";
import { Field } from "../minesweeper/field.js";
import { minesweeper } from "../minesweeper/machine.js";
import { exact, forgiving } from "../minesweeper/parse.js";
import { DEFAULT_MAX_SIZE, LARGEST_MAX_SIZE } from "../minesweeper/rule.js";
import { Driver } from "../stream/driver.js";
import { TextStream } from "../stream/text-stream.js";
import type { ProblemEvent } from "../stream/view.js";
import { plural } from "../text/wording.js";
import { badArgument, requireInteger, requireOptions } from "./validate.js";

/** What `kata minesweeper --json` writes, less `source`. Later releases may add types. */
export type MinesweeperEvent = FieldEvent | ProblemEvent;

export interface MinesweeperStreamOptions {
  /** Makes the first thing that is untidy an error, and ends the input there. */
  strict?: boolean | undefined;
  /** The most rows and columns of a field, from 1 to 10,000. The default is 100. */
  maxSize?: number | undefined;
  /** Gets every field and problem. Without it, the first error fails the stream. */
  onEvent?: ((event: MinesweeperEvent) => void) | undefined;
}

/**
 * Replaces each safe square (`.`) with the number of mines (`*`) around it.
 *
 * @example annotate(["*.", ".."]) // ["*1", "11"]
 * @throws TypeError unless `rows` is a rectangle of `*` and `.`, at least 1 by 1.
 */
export function annotate(rows: readonly string[]): string[] {
  if (!Array.isArray(rows) || rows.length === 0)
    throw badArgument("rows", "an array of one row or more", rows);
  const [first] = rows;
  if (typeof first !== "string" || first === "")
    throw badArgument("rows[0]", 'a string of "*" and "."', first);
  const field = new Field(rows.length, first.length);
  for (const [index, row] of rows.entries()) {
    if (typeof row === "string" && field.addRow(row)) continue;
    throw badArgument(`rows[${index}]`, `${plural(field.width, "cell")}, each "*" or "."`, row);
  }
  return field.counts();
}

/**
 * A Transform from the bytes of a Minesweeper input to the output of `kata minesweeper`.
 *
 * @example await pipeline(process.stdin, minesweeperStream(), process.stdout)
 * @throws TypeError if an option is unknown or has a bad value.
 */
export function minesweeperStream(options: MinesweeperStreamOptions = {}): Transform {
  requireOptions(options, { strict: "boolean", maxSize: "number", onEvent: "function" });
  const { strict, maxSize = DEFAULT_MAX_SIZE, onEvent } = options;
  requireInteger("maxSize", maxSize, 1, LARGEST_MAX_SIZE);
  const start = minesweeper({ classify: strict ? exact : forgiving, maxSize });
  return new TextStream(new Driver(start, { strict }), minesweeperBatch(), onEvent);
}
