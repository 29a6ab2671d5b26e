import fc from "fast-check";
import { expect, test } from "vitest";
import { Latin1Encoder } from "../../src/text/latin1.js";

test("each index has its own byte, or a ? if the character is too large for one, and three more bytes follow", () => {
  const anyText = fc.string({ unit: fc.constantFrom(..."*.×ÿĀĪ…😀\n"), maxLength: 80, size: "max" });
  fc.assert(
    fc.property(fc.array(anyText), (texts) => {
      const encoder = new Latin1Encoder();
      for (const text of texts) {
        const bytes = encoder.encode(text);
        const read = text.split("").map((_, index) => String.fromCharCode(bytes.getUint8(index)));
        expect(read).toEqual(text.split("").map((unit) => ("*.×ÿ\n".includes(unit) ? unit : "?")));
        expect(bytes.byteLength).toBeGreaterThanOrEqual(text.length + 3);
      }
    }),
  );
});
