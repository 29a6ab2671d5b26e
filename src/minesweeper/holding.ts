import { intercept, type Start } from "../stream/machine.js";
import { MAX_HELD_CELLS, MAX_HELD_FIELDS } from "./limits.js";
import type { MinesweeperMachineEvent, StartMinesweeper } from "./machine.js";

/** `opened`: dimensions were admitted, and rows are due. */
export type HoldingEvent = MinesweeperMachineEvent | { type: "opened" };

/** For a run that keeps its fields: dimensions that would pass the limits are fatal, before any row is read. */
export function withHoldingLimits(start: StartMinesweeper): Start<HoldingEvent> {
  let fields = 0;
  let cells = 0;
  return (emit) => {
    const machine = start(emit);
    return intercept(machine, (text, line) => {
      machine.feed(text, line);
      if (machine.open?.line !== line) return;
      fields++;
      cells += machine.open.field.height * machine.open.field.width;
      if (fields <= MAX_HELD_FIELDS && cells <= MAX_HELD_CELLS) emit({ type: "opened" });
      else emit({ type: "problem", severity: "fatal", line, code: "too-much-to-hold", fields, cells });
    });
  };
}
