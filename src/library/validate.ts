// JavaScript callers have no compiler to stop them, so every argument is checked here.
import { inspect } from "node:util";
import { readGuess } from "../guess/parse.js";
import { explainFlaw } from "../guess/problems.js";
import { quote } from "../text/wording.js";

export function badArgument(name: string, expected: string, found: unknown): TypeError {
  const shown = typeof found === "string" ? quote(found) : inspect(found, { depth: 0, maxArrayLength: 3 });
  return new TypeError(`${name}: expected ${expected}, found ${shown}`);
}

/** The four digits of an answer or a guess, written in any way that the game accepts. */
export function requireDigits(name: string, value: unknown): string {
  if (typeof value !== "string") throw badArgument(name, "a string of four different digits", value);
  const digits = readGuess(value);
  if (typeof digits !== "string") throw new TypeError(`${name}: ${explainFlaw(digits, value)}`);
  return digits;
}

export function requireInteger(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw badArgument(name, `a whole number from ${least} to ${most}`, value);
}

/** `types` gives the `typeof` of each known option. Any of them may be left out. */
export function requireOptions(options: unknown, types: Record<string, string>): void {
  if (typeof options !== "object" || options === null) throw badArgument("options", "an object", options);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(types, name))
      throw badArgument("options", `only ${Object.keys(types).join(", ")}`, name);
    if (value !== undefined && typeof value !== types[name])
      throw badArgument(name, `a ${types[name]}`, value);
  }
}
