import { intercept, type Start } from "../stream/machine.js";
import type { MinesweeperMachineEvent, StartMinesweeper } from "./machine.js";

/** The most that the dialogue and `check --input` keep in memory. */
const MOST = { fields: 100_000, cells: 10_000_000 };

/** `opened`: dimensions were admitted, and rows are due. */
export type HoldingEvent = MinesweeperMachineEvent | { type: "opened" };

/** For a run that keeps its fields: dimensions that would pass the limits are fatal, before any row is read. */
export function withHoldingLimits(start: StartMinesweeper): Start<HoldingEvent> {
  const held = { fields: 0, cells: 0 };
  return (emit) => {
    const machine = start(emit);
    return intercept(machine, (text, line) => {
      machine.feed(text, line);
      if (machine.open?.line !== line) return;
      held.fields++;
      held.cells += machine.open.field.height * machine.open.field.width;
      if (held.fields <= MOST.fields && held.cells <= MOST.cells) emit({ type: "opened" });
      else emit({ type: "problem", severity: "fatal", line, code: "too-much-to-hold", held, most: MOST });
    });
  };
}
