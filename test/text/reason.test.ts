import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { reasonFor } from "../../src/text/reason.js";

test("an error of the system is told in words, without its code and its call", async () => {
  expect(await readFile("/no/such/file").catch(reasonFor)).toBe("no such file or directory");
});

test.each([
  ["its cause", new Error("cannot write", { cause: new Error("full") }), "cannot write: full"],
  ["each of several errors", new AggregateError([new Error("one"), new Error("two")]), "one; two"],
  ["what is no Error, escaped", "\x1b[2J", "\\x1b[2J"],
])("a reason gives %s", (_, error, reason) => {
  expect(reasonFor(error)).toBe(reason);
});
