import fc from "fast-check";
import { expect, test } from "vitest";
import { Page } from "../../src/text/page.js";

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
