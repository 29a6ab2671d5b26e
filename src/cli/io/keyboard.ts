// What is typed in a dialogue between terminals.
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { openLineEditor } from "./line-editor.js";
import { hasLineEditor } from "./source.js";

const LEAVE = /^\s*(quit|exit)\s*$/i;
const HELP = /^\s*help\s*$/i;

/** The lines that are typed, as a source of bytes like any other. Destroying it leaves the terminal as it was. */
export function openKeyboard(help: string): Readable {
  const { stdin, stdout } = process;
  const reader = hasLineEditor() ? openLineEditor() : createInterface({ input: stdin });
  const lines = new Readable({
    read() {},
    destroy(error, done) {
      reader.close();
      done(error);
    },
  });
  const onLine = (line: string) => {
    if (LEAVE.test(line)) reader.close();
    else if (HELP.test(line)) stdout.write(`${help}\n`);
    else lines.push(`${line}\n`);
  };
  reader.on("line", onLine).on("error", (error) => lines.destroy(error));
  reader.once("close", () => {
    // The rest of a paste may still arrive.
    reader.off("line", onLine);
    lines.push(null);
  });
  return lines;
}
