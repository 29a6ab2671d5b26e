import type { Page } from "../text/page.js";

// An enum, because the build writes its values into the code.
enum Ascii {
  Newline = 0x0a,
  Zero = 0x30,
  Fiel = 0x46_69_65_6c,
  DSpaceHash = 0x64_20_23_00,
  ColonNewline = 0x3a_0a,
}

/**
 * Writes `Field #N:` on a line, after an empty line unless it is the first.
 * Straight into the bytes, since encoding a string takes longer than solving a small field.
 */
export function writeHeading(number: number, page: Page, isFirst: boolean): void {
  let digits = 1;
  for (let power = 10; power <= number; power *= 10) digits++;
  const out = page.reserve("\nField #:\n".length + digits);

  let at = page.length;
  if (!isFirst) out.setUint8(at++, Ascii.Newline);
  out.setInt32(at, Ascii.Fiel);
  out.setInt32(at + 4, Ascii.DSpaceHash);
  at += "Field #".length;
  for (let place = digits - 1, rest = number; place >= 0; place--) {
    // `| 0` makes the division an integer one, which is several times faster.
    const tens = rest < 2 ** 31 ? (rest / 10) | 0 : Math.floor(rest / 10);
    out.setUint8(at + place, Ascii.Zero + rest - tens * 10);
    rest = tens;
  }
  out.setUint16(at + digits, Ascii.ColonNewline);
  page.length = at + digits + 2;
}
