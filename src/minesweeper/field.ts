import { Latin1Encoder } from "../text/latin1.js";
import { Page } from "../text/page.js";
import { MINE, SAFE } from "./rule.js";

/*
 * The count of `rule.ts`, made fast. Here speed comes before plainness, so read `rule.ts` first.
 *
 * A field is a grid of bytes: 1 for a mine, 0 for a safe square. It has a row of zeros above and below, and a
 * zero after each row, where the output has its newline. So no edge is a special case, and the whole field is
 * one run of bytes. Four squares are handled at once, as a little-endian 32-bit word: no sum passes 9, so
 * adding words adds their bytes side by side, and shifting a word by 8 bits moves it by one column.
 */

// Enums, because the build writes their values into the loops.
enum One {
  Newline = 0x0a,
}

enum Four {
  Dots = 0x2e2e2e2e,
  Mines = 0x2a2a2a2a,
  Zeros = 0x30303030,
  /** The only bit in which "*" and "." differ. */
  MineBits = 0x04040404,
}

const POOL_BYTES = 32 * 1024;

/** Small fields share a block of zeroed memory, since an allocation costs more than counting them. */
const pool = { block: new DataView(new ArrayBuffer(POOL_BYTES)), used: 0 };
const rowEncoder = new Latin1Encoder();
const scratchPage = new Page();

export class Field {
  /** How many rows have been added. */
  filled = 0;
  private grid = pool.block;
  /** Where the first row starts in the grid; 0 until a row arrives, so that dimensions alone cost nothing. */
  private top = 0;

  constructor(
    readonly height: number,
    readonly width: number,
  ) {}

  /** Adds the next row, if `text` is exactly `width` cells. */
  addRow(text: string): boolean {
    return this.addBytes(rowEncoder.encode(text), 0, text.length);
  }

  /** The same for the `bytes` from `start` to `end`. Three more after them must be there, and are ignored. */
  addBytes(bytes: DataView, start: number, end: number): boolean {
    const { width } = this;
    if (end - start !== width) return false;
    if (this.top === 0) this.allocate();
    const isRow = plant(bytes, start, width, this.grid, this.top + this.filled * (width + 1));
    if (isRow) this.filled++;
    return isRow;
  }

  /** Writes `rows` rows from the row `first` on, each with its counts and a newline. */
  writeCounts(page: Page, first = 0, rows = this.height): void {
    const grid = this.grid;
    const stride = this.width + 1;
    const top = this.top + first * stride;
    const size = rows * stride;
    const start = page.length;
    const out = page.reserve(size + 4);

    // `left`, `here` and `right` each hold four columns, summed over the row above, this row and the row below.
    let mines = grid.getInt32(top, true);
    let left = 0;
    let here = (grid.getInt32(top - stride, true) + mines + grid.getInt32(top + stride, true)) | 0;
    for (let at = 0; at < size; at += 4) {
      const next = top + at + 4;
      const nextMines = grid.getInt32(next, true);
      const right = (grid.getInt32(next - stride, true) + nextMines + grid.getInt32(next + stride, true)) | 0;
      const counts = (((here << 8) | (left >>> 24)) + here + ((here >>> 8) | (right << 24))) | Four.Zeros;
      const isMine = Math.imul(mines, 0xff);
      out.setInt32(start + at, (counts & ~isMine) | (Four.Mines & isMine), true);
      mines = nextMines;
      left = here;
      here = right;
    }
    for (let at = stride - 1; at < size; at += stride) out.setUint8(start + at, One.Newline);
    page.length = start + size;
  }

  /** The same rows, as strings. */
  counts(first = 0, rows = this.height): string[] {
    // A page never shrinks, so the shared one is kept for small fields.
    const page = rows * this.width > POOL_BYTES ? new Page() : scratchPage;
    this.writeCounts(page, first, rows);
    return page.take().toString("latin1").split("\n", rows);
  }

  /** The rows as they were added. */
  rows(): string[] {
    const stride = this.width + 1;
    const cellAt = (y: number, x: number) => (this.grid.getUint8(this.top + y * stride + x) ? MINE : SAFE);
    return Array.from({ length: this.height }, (_, y) =>
      Array.from({ length: this.width }, (_, x) => cellAt(y, x)).join(""),
    );
  }

  private allocate(): void {
    const stride = this.width + 1;
    // The last two words that are read may reach past the row of zeros below.
    const bytes = (this.height + 2) * stride + 8;
    if (bytes > POOL_BYTES) {
      this.grid = new DataView(new ArrayBuffer(bytes));
      this.top = stride;
      return;
    }
    if (pool.used + bytes > POOL_BYTES) {
      pool.block = new DataView(new ArrayBuffer(POOL_BYTES));
      pool.used = 0;
    }
    this.grid = pool.block;
    this.top = pool.used + stride;
    pool.used += bytes;
  }
}

/** Stores a row, a word at a time. True if no byte differs from a dot in more than the mine's bit. */
function plant(bytes: DataView, start: number, width: number, grid: DataView, at: number): boolean {
  let differences = 0;
  let column = 0;
  for (; column + 4 < width; column += 4) {
    const difference = bytes.getInt32(start + column, true) ^ Four.Dots;
    grid.setInt32(at + column, difference >>> 2, true);
    differences |= difference;
  }
  // The last word may reach past the row, so a mask keeps only the bytes that belong to it.
  const mask = -1 >>> (8 * (column + 4 - width));
  const last = (bytes.getInt32(start + column, true) ^ Four.Dots) & mask;
  grid.setInt32(at + column, last >>> 2, true);
  return ((differences | last) & ~Four.MineBits) === 0;
}
