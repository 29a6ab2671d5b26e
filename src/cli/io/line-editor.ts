// Line editing. It puts the terminal in raw mode, and so takes over what the terminal would do with some keys.
import { createInterface, type Interface } from "node:readline";
import { PassThrough } from "node:stream";
import { isWindows } from "../../text/system.js";
import { ENDING_SIGNALS, onSignals } from "./signals.js";

const CTRL_BACKSLASH = "\x1c";
/** Any control character but a line end: an arrow, Backspace and the like. */
const EDITING_KEY = /[^\P{Cc}\r\n]/u;

/** However it is closed, it leaves the terminal as it was. */
export function openLineEditor(): Interface {
  const { stdin, stdout } = process;
  const keys = new PassThrough();
  const editor = createInterface({
    input: keys,
    output: stdout,
    prompt: "",
    crlfDelay: Number.POSITIVE_INFINITY,
  });

  const closeAndEnd = (signal: NodeJS.Signals) => {
    editor.close();
    process.kill(process.pid, signal);
  };
  let stopWatching = onSignals(ENDING_SIGNALS, closeAndEnd);
  // A shell resets the terminal while a job is stopped.
  const resume = () => stdin.setRawMode(false).setRawMode(true);
  process.on("SIGCONT", resume);
  // In raw mode the keys send no signals, so send them as the terminal would: to the whole job.
  const signalJob = (signal: NodeJS.Signals) => {
    editor.close();
    process.kill(0, signal);
  };
  const suspendJob = () => {
    // A stopped process runs no handler, so only the system can end it.
    stopWatching();
    stdin.setRawMode(false);
    process.kill(0, "SIGTSTP");
    stdin.setRawMode(true);
    stopWatching = onSignals(ENDING_SIGNALS, closeAndEnd);
    editor.prompt(true);
  };
  const onTyping = (text: string) => {
    if (text.includes(CTRL_BACKSLASH) && !isWindows()) return signalJob("SIGQUIT");
    // readline takes keys that arrive together for a paste, and adds them at the end, wherever the cursor is.
    const isPasteAtEnd = editor.cursor === editor.line.length && !EDITING_KEY.test(text);
    for (const part of isPasteAtEnd ? [text] : [...text]) keys.write(part);
  };
  stdin.setRawMode(true).setEncoding("utf8").on("data", onTyping);
  stdin.on("end", () => editor.close());
  stdin.on("error", (error) => editor.emit("error", error));

  editor.on("SIGINT", () => signalJob("SIGINT"));
  editor.on("SIGTSTP", suspendJob);
  editor.once("close", () => {
    stopWatching();
    process.off("SIGCONT", resume);
    stdin.off("data", onTyping).pause().setRawMode(false);
  });
  return editor;
}
