import type { BatchView } from "../stream/view.js";
import { type Page, type Style, unpainted } from "../text/page.js";
import type { MinesweeperResult, NumberedField } from "./machine.js";
import { explain, type MinesweeperProblem } from "./problems.js";

/** A solved field. Later releases may add keys. */
export interface FieldEvent {
  type: "field";
  /** The line of its dimensions. */
  line: number;
  /** The N of `Field #N:`. */
  number: number;
  /** The rows with their counts. */
  rows: string[];
}

const ROWS_AT_A_TIME = 100;
const RUN_OF_ONE_CELL = /(.)\1*/g;
const CELL_STYLES: Record<string, Style> = { "*": "red", 0: "dim", 1: "cyan", 2: "green", 3: "yellow" };

/** Prints `Field #N:` and the rows, after an empty line unless it is the first. */
export function printField({ number, field }: NumberedField, page: Page, isFirst: boolean): void {
  page.write(isFirst ? "Field #" : "\nField #");
  page.writeInteger(number);
  page.write(":\n");
  if (page.paint === unpainted) {
    field.writeCounts(page);
    return;
  }
  for (const row of field.counts()) {
    page.writeLine(
      row.replace(RUN_OF_ONE_CELL, (run, cell: string) => page.paint(CELL_STYLES[cell] ?? "magenta", run)),
    );
  }
}

/** The output of UVa problem 10189, for all the sources of one run. */
export function minesweeperBatch(): BatchView<MinesweeperResult, MinesweeperProblem, FieldEvent> {
  let isFirst = true;
  return {
    print(event, page) {
      if (event.type !== "field") return;
      printField(event, page, isFirst);
      isFirst = false;
    },
    toJson(result) {
      if (result.type !== "field") return undefined;
      return { type: "field", line: result.line, number: result.number, rows: result.field.counts() };
    },
    printJson(result, source, page) {
      if (result.type !== "field") return;
      const { line, number, field } = result;
      page.reserve(field.height * field.width);
      page.write(`{"type":"field","source":${source},"line":${line},"number":${number},"rows":[`);
      for (let first = 0; first < field.height; first += ROWS_AT_A_TIME) {
        const rows = field.counts(first, Math.min(ROWS_AT_A_TIME, field.height - first));
        page.write(`${first > 0 ? "," : ""}"${rows.join('","')}"`);
      }
      page.write("]}\n");
    },
    explain,
  };
}
