import fc from "fast-check";
import { expect, test } from "vitest";
import { Page } from "../../src/text/page.js";

test("ASCII and whole numbers are written as they would be as text", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.string(), fc.oneof(fc.nat(1000), fc.maxSafeNat()))), (pairs) => {
      const page = new Page();
      for (const [text, integer] of pairs) {
        page.write(text);
        page.writeInteger(integer);
      }
      expect(page.take().toString()).toBe(pairs.flat().join(""));
    }),
  );
});

test("a page gives back all that was written, in UTF-8, and is then empty", () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: "grapheme" })), (lines) => {
      const page = new Page();
      for (const line of lines) page.writeLine(line);
      expect(Buffer.from(page.take()).toString()).toBe(lines.map((line) => `${line}\n`).join(""));
      expect(page.take()).toHaveLength(0);
    }),
  );
});
