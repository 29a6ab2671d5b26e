import type { Emit, Machine } from "../stream/machine.js";
import { Field } from "./field.js";
import { beginsWithDigit, type Classify, isTerminator, type Line, mayBeOfField, type Size } from "./parse.js";
import type { Fault, MinesweeperProblem } from "./problems.js";

export interface NumberedField {
  type: "field";
  /** The line of its dimensions. */
  line: number;
  number: number;
  field: Field;
}

/** `end` is `0 0`, or the end of the input. */
export type MinesweeperResult = NumberedField | { type: "end" };
export type MinesweeperMachineEvent = MinesweeperResult | MinesweeperProblem;

export interface Rules {
  classify: Classify;
  maxSize: number;
}

export type StartMinesweeper = (emit: Emit<MinesweeperMachineEvent>) => MinesweeperMachine;

/** Machines for the sources of one run: field numbers go on from each to the next. */
export function minesweeper(rules: Rules): StartMinesweeper {
  const run = { fields: 0 };
  return (emit) => new MinesweeperMachine(rules, run, emit);
}

/** `start`: no text yet. `title`: the source opened with a title, which may go on. `fields`: no title can follow. */
type State = "start" | "title" | "fields" | "done";

class MinesweeperMachine implements Machine {
  /** The field whose rows are due. Without one, dimensions are. */
  open: NumberedField | undefined;
  /** After `0 0`, a field would be lost, as `b` is in `cat a b`. */
  readonly wouldBeLost = mayBeOfField;
  private state: State = "start";
  private skippedRows = 0;
  /** What last stood where dimensions were due. A run of rows there is one problem. */
  private previous: Line["kind"] = "blank";
  private readonly fieldsBefore: number;

  constructor(
    private readonly rules: Rules,
    private readonly run: { fields: number },
    private readonly emit: Emit<MinesweeperMachineEvent>,
  ) {
    this.fieldsBefore = run.fields;
  }

  get done(): boolean {
    return this.state === "done";
  }

  feed(text: string, line: number): void {
    if (this.open) this.expectRow(this.open, text, line);
    else this.expectSize(text, line);
  }

  get lengthDue(): number {
    return this.open?.field.width ?? 0;
  }

  /** A clean row of the right length is a row by any rules, so it needs no classifying. */
  takeBytes(bytes: DataView, start: number, end: number): boolean {
    if (!this.open?.field.addBytes(bytes, start, end)) return false;
    this.closeIfFull(this.open);
    return true;
  }

  end(line: number): void {
    if (this.open) this.drop(this.open, line, "end");
    else if (this.run.fields === this.fieldsBefore) this.error(line, { code: "no-field" });
    else this.emit({ type: "problem", severity: "warning", line, code: "no-terminator" });
    this.finish();
  }

  private expectSize(text: string, line: number): void {
    const read = this.rules.classify(text, this.state === "fields" ? "size" : "first");
    if (read.kind === "blank") return;
    const isNote = read.kind === "title" || read.kind === "comment";
    if (this.state !== "fields") {
      // A line that begins with a digit was meant as dimensions.
      const isInTitle = (isNote || this.state === "title") && !beginsWithDigit(text);
      this.state = isInTitle ? "title" : "fields";
    }
    if (read.kind === "size") {
      this.takeSize(read, text, line);
    } else if (isNote) {
      this.emit({ type: "problem", severity: "warning", line, code: "title", text, kind: read.kind });
    } else if (read.kind === "other" || this.previous !== "row") {
      this.error(line, { code: "size-expected", text, isRow: read.kind === "row" });
    }
    this.previous = read.kind;
  }

  private takeSize(size: Size, text: string, line: number): void {
    const { height, width } = size;
    const { maxSize } = this.rules;
    if (isTerminator(size)) {
      this.finish();
    } else if (Math.min(height, width) < 1 || Math.max(height, width) > maxSize) {
      this.error(line, { code: "size-range", text, height, width, maxSize });
    } else {
      this.open = { type: "field", line, number: ++this.run.fields, field: new Field(height, width) };
      this.skippedRows = 0;
    }
  }

  private expectRow(open: NumberedField, text: string, line: number): void {
    const read = this.rules.classify(text, "row");
    if (read.kind === "size") {
      this.drop(open, line, "size");
      this.takeSize(read, text, line);
    } else if (read.kind === "other") {
      this.skippedRows++;
      this.error(line, { code: "row-character", due: dueRow(open), text, ...read.spot });
    } else if (read.kind === "row") {
      this.takeRow(open, read.cells, line);
    }
  }

  private takeRow(open: NumberedField, cells: string, line: number): void {
    if (open.field.addRow(cells)) {
      this.closeIfFull(open);
    } else {
      this.skippedRows++;
      this.error(line, {
        code: "row-length",
        due: dueRow(open),
        width: open.field.width,
        found: cells.length,
      });
    }
  }

  private closeIfFull(open: NumberedField): void {
    if (open.field.filled < open.field.height) return;
    this.open = undefined;
    this.emit(open);
  }

  private drop(open: NumberedField, line: number, cutBy: "size" | "end"): void {
    const skipped = this.skippedRows;
    this.open = undefined;
    this.error(line, { code: "incomplete-field", due: dueRow(open), firstLine: open.line, skipped, cutBy });
  }

  private finish(): void {
    this.state = "done";
    this.emit({ type: "end" });
  }

  private error(line: number, fault: Fault): void {
    this.emit({ type: "problem", severity: "error", line, ...fault });
  }
}

function dueRow({ number, field }: NumberedField) {
  return { number, row: field.filled + 1, height: field.height };
}
