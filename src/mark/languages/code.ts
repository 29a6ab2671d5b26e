// Reads source files, as far as is needed to find a `main` or a class.
import { readFileSync } from "node:fs";
import { anyOf } from "../../check/patterns.js";

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//;
const STRING = /"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/;
const NO_CODE = anyOf([COMMENT, STRING], "g");

/** Drops a byte-order mark, and replaces bytes that are no UTF-8. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

/** A source file without its comments and its strings. */
export function readCode(path: string): string {
  return readText(path).replace(NO_CODE, " ");
}

/** For each place where the pattern is found, all the code that stands before it. */
export function textsBefore(pattern: RegExp, code: string): string[] {
  return Array.from(code.matchAll(new RegExp(pattern, "g")), ({ index }) => code.slice(0, index));
}

/** Puts a ";" in place of each closed pair of braces: "class A { int x; } class B {" gives "class A ; class B {". */
export function withoutBlocks(code: string): string {
  const rest = code.replace(/\{[^{}]*\}/g, ";");
  return rest === code ? code : withoutBlocks(rest);
}
