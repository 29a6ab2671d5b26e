// Reads source files, as far as is needed to find a `main` or a class.
import { readFileSync } from "node:fs";
import { anyOf } from "../../check/patterns.js";

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
/** Java's string of several lines. It must be tried before STRING, which would take its first two quotes. */
const TEXT_BLOCK = /"""[ \t]*\r?\n(\\[\s\S]|[^\\])*?"""/;
const STRING = /"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/;
const NO_CODE = anyOf([COMMENT, TEXT_BLOCK, STRING], "g");

/** Drops a byte-order mark, and replaces bytes that are no UTF-8. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

/** A source file without its comments and its strings. */
export function readCode(path: string): string {
  return readText(path).replace(NO_CODE, " ");
}
