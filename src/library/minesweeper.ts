import type { Transform } from "node:stream";
import { type FieldEvent, minesweeperBatch } from "../minesweeper/batch.js";
import { Field } from "../minesweeper/field.js";
import { minesweeper } from "../minesweeper/machine.js";
import { exact, forgiving } from "../minesweeper/parse.js";
import { DEFAULT_MAX_SIZE, LARGEST_MAX_SIZE } from "../minesweeper/rule.js";
import type { ProblemEvent } from "../stream/view.js";
import { plural } from "../text/wording.js";
import { eventsOf, type Input } from "./events.js";
import { GameStream } from "./transform.js";
import { badArgument, requireInteger, requireOptions } from "./validate.js";

/** What `kata minesweeper --json` writes, less `source`. Later releases may add types. */
export type MinesweeperEvent = FieldEvent | ProblemEvent;

export interface MinesweeperOptions {
  /** Makes the first thing that is untidy an error, and ends the input there. */
  strict?: boolean | undefined;
  /** The most rows and columns of a field, from 1 to 10,000. The default is 100. */
  maxSize?: number | undefined;
}

export interface MinesweeperStreamOptions extends MinesweeperOptions {
  /** Gets every field and problem; a promise that it returns is awaited. Without it, an error fails the stream. */
  onEvent?: ((event: MinesweeperEvent) => unknown) | undefined;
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
  const game = gameOf(options, { onEvent: "function" });
  return new GameStream(game, minesweeperBatch(), options.onEvent);
}

/**
 * The fields and problems of a Minesweeper input. A problem is an event, and never makes the loop throw.
 *
 * @example for await (const event of minesweeperEvents(process.stdin)) console.log(event)
 * @throws TypeError if `input` is of the wrong kind, or an option is unknown or has a bad value.
 */
export function minesweeperEvents(
  input: Input,
  options: MinesweeperOptions = {},
): AsyncGenerator<MinesweeperEvent, void> {
  return eventsOf(input, gameOf(options), minesweeperBatch());
}

function gameOf(options: MinesweeperOptions, otherOptions = {}) {
  requireOptions(options, { strict: "boolean", maxSize: "number", ...otherOptions });
  const { strict, maxSize = DEFAULT_MAX_SIZE } = options;
  requireInteger("maxSize", maxSize, 1, LARGEST_MAX_SIZE);
  return { start: minesweeper({ classify: strict ? exact : forgiving, maxSize }), strict };
}
