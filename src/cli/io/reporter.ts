import type { Emit, Event } from "../../stream/machine.js";
import { isProblem, type Problem } from "../../stream/problem.js";
import { type BatchView, eventToJson } from "../../stream/view.js";
import { plural, showFileName, toJson } from "../../text/wording.js";
import type { Output } from "./output.js";
import { sourceName } from "./source.js";

const MOST_SHOWN = 20;

/** Shows the events of a batch run as text or as JSON, and caps the messages of all its sources. */
export class Reporter {
  private readonly counts = { error: 0, warning: 0 };
  private notice = `kata: showing only the first ${MOST_SHOWN} errors and the first ${MOST_SHOWN} warnings`;

  constructor(
    private readonly output: Output,
    private readonly json: boolean,
  ) {}

  viewOf<Result extends Event, Fault extends Problem>(
    file: string,
    view: BatchView<Result, Fault, Event>,
  ): Emit<Result | Fault> {
    const { output } = this;
    const source = sourceName(file);
    const sourceJson = toJson(source);
    const printJson = (event: Event) => output.printJson(Object.assign({ type: event.type, source }, event));

    return (event) => {
      if (!this.json) view.print(event, output.page);
      else if (view.printJson && !isProblem<Fault>(event)) view.printJson(event, sourceJson, output.page);
      else eventToJson(event, view).forEach(printJson);
      if (!isProblem<Fault>(event)) return;
      output.raise(event.severity);
      if (this.admits(event)) output.tell(`${formatPlace(source, event)}${view.explain(event)}`);
    };
  }

  /** Says how many messages were left out, if any. */
  finish(): void {
    const leftOut = Object.entries(this.counts)
      .filter(([, count]) => count > MOST_SHOWN)
      .map(([severity, count]) => plural(count - MOST_SHOWN, `more ${severity}`));
    if (leftOut.length > 0)
      this.output.tell(`kata: ${leftOut.join(" and ")} not shown; --json lists them all`);
  }

  private admits({ severity }: Problem): boolean {
    if (severity === "fatal") return true;
    if (this.json) return false;
    if (++this.counts[severity] <= MOST_SHOWN) return true;
    if (this.notice) this.output.tell(this.notice);
    this.notice = "";
    return false;
  }
}

function formatPlace(source: string, { line, column, severity }: Problem): string {
  const place = column === undefined ? line : `${line}:${column}`;
  return `${showFileName(source)}:${place}: ${severity === "warning" ? "warning: " : ""}`;
}
