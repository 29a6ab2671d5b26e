import type { Page } from "../text/page.js";

const TEMPLATE = new DataView(new TextEncoder().encode("\nField #:\n").buffer);
const NEWLINE = TEMPLATE.getUint8(0);
const FIEL = TEMPLATE.getInt32(1);
const LD_HASH = TEMPLATE.getInt32(4);
const COLON_NEWLINE = TEMPLATE.getUint16(8);
const ZERO = "0".charCodeAt(0);

/**
 * Writes `Field #N:` on a line, after an empty line unless it is the first.
 * Straight into the bytes, since encoding a string takes longer than solving a small field.
 */
export function writeHeading(number: number, page: Page, isFirst: boolean): void {
  let digits = 1;
  for (let power = 10; power <= number; power *= 10) digits++;
  const out = page.reserve(TEMPLATE.byteLength + digits);

  let at = page.length;
  if (!isFirst) out.setUint8(at++, NEWLINE);
  out.setInt32(at, FIEL);
  out.setInt32(at + 3, LD_HASH);
  at += "Field #".length;
  for (let place = digits - 1, rest = number; place >= 0; place--) {
    // `| 0` makes the division an integer one, which is several times faster.
    const tens = rest < 2 ** 31 ? (rest / 10) | 0 : Math.floor(rest / 10);
    out.setUint8(at + place, ZERO + rest - tens * 10);
    rest = tens;
  }
  out.setUint16(at + digits, COLON_NEWLINE);
  page.length = at + digits + 2;
}
