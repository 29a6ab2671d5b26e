// Line editing for a dialogue between terminals.
import { createInterface } from "node:readline";
import { PassThrough, Readable } from "node:stream";
import { isWindows } from "../../text/system.js";
import { ENDING_SIGNALS, onSignals } from "./signals.js";

const LEAVE = /^\s*(quit|exit)\s*$/i;
const HELP = /^\s*help\s*$/i;
const CTRL_BACKSLASH = "\x1c";
/** Any control character but a line end: an arrow, Backspace and the like. */
const EDITING_KEY = /[^\P{Cc}\r\n]/u;

/** The lines that are typed, as a source of bytes like any other. Destroying it leaves the terminal as it was. */
export function openKeyboard(help: string): Readable {
  const { stdin, stdout } = process;
  const keys = new PassThrough();
  const editor = createInterface({
    input: keys,
    output: stdout,
    prompt: "",
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  let isOpen = true;
  const lines = new Readable({
    read() {},
    destroy(error, done) {
      editor.close();
      done(error);
    },
  });

  // On SIGINT and SIGTERM Node resets the terminal itself.
  const closeAndEnd = (signal: NodeJS.Signals) => {
    editor.close();
    process.kill(process.pid, signal);
  };
  let stopWatching = onSignals(["SIGHUP", "SIGQUIT"], closeAndEnd);
  // A shell resets the terminal while a job is stopped.
  const resume = () => stdin.setRawMode(false).setRawMode(true);
  process.on("SIGCONT", resume);
  // In raw mode the keys send no signals, so send them as the terminal would: to the whole job.
  const signalJob = (signal: NodeJS.Signals) => {
    editor.close();
    process.kill(0, signal);
  };
  const onTyping = (text: string) => {
    if (text.includes(CTRL_BACKSLASH) && !isWindows()) return signalJob("SIGQUIT");
    // readline takes keys that arrive together for a paste, and adds them at the end, wherever the cursor is.
    const isPasteAtEnd = editor.cursor === editor.line.length && !EDITING_KEY.test(text);
    for (const part of isPasteAtEnd ? [text] : [...text]) keys.write(part);
  };
  stdin.setRawMode(true).setEncoding("utf8").on("data", onTyping);
  stdin.on("end", () => editor.close());
  stdin.on("error", (error) => lines.destroy(error));

  editor.on("line", (line) => {
    if (LEAVE.test(line)) editor.close();
    else if (isOpen && HELP.test(line)) stdout.write(`${help}\n`);
    else if (isOpen) lines.push(`${line}\n`);
  });
  editor.on("SIGINT", () => signalJob("SIGINT"));
  editor.on("SIGTSTP", () => {
    // Only the system can end a stopped job. Adding a listener and removing it takes Node's own handler away too.
    stopWatching();
    stopWatching = onSignals(ENDING_SIGNALS, closeAndEnd);
    stopWatching();
    stdin.setRawMode(false);
    process.kill(0, "SIGTSTP");
    stdin.setRawMode(true);
    stopWatching = onSignals(ENDING_SIGNALS, closeAndEnd);
    editor.prompt(true);
  });
  editor.once("close", () => {
    isOpen = false;
    stopWatching();
    process.off("SIGCONT", resume);
    stdin.off("data", onTyping).pause().setRawMode(false);
    lines.push(null);
  });
  return lines;
}
