import { escapeControls } from "../text/wording.js";

const NEEDS_NO_QUOTES = /^[\w@%+:,./-][\w@%+:,./=-]*$/;

/** A word as bash or zsh reads it back. It is only ever shown, never run. */
export function shellQuote(word: string): string {
  if (NEEDS_NO_QUOTES.test(word)) return word;
  if (escapeControls(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  const escapeByte = (byte: string) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`;
  return `$'${Buffer.from(word)
    .toString("latin1")
    .replace(/[^ -~]|['\\!]/g, escapeByte)}'`;
}
