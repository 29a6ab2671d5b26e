import { quote } from "shlex";
import { escapeControls } from "../text/wording.js";

/** A word as bash or zsh reads it back. It is only ever shown, never run. */
export function showWord(word: string): string {
  if (escapeControls(word) === word) return quote(word);
  // shlex would print control characters raw.
  return `$'${Buffer.from(word).toString("hex").replace(/../g, "\\x$&")}'`;
}
