import type { Start } from "../stream/machine.js";
import { MAX_HELD_CELLS, MAX_HELD_FIELDS } from "./limits.js";
import type { MinesweeperMachineEvent } from "./machine.js";

/** For a run that keeps its fields: dimensions that would pass the limits are fatal, before any row is read. */
export function withHoldingLimits(start: Start<MinesweeperMachineEvent>): Start<MinesweeperMachineEvent> {
  let fields = 0;
  let cells = 0;
  return (emit) =>
    start((event) => {
      if (event.type !== "opened") return emit(event);
      fields++;
      cells += event.field.height * event.field.width;
      if (fields <= MAX_HELD_FIELDS && cells <= MAX_HELD_CELLS) return emit(event);
      emit({ type: "problem", severity: "fatal", line: event.line, code: "too-much-to-hold", fields, cells });
    });
}
