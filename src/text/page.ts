export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "magenta" | "cyan";
export type Paint = (style: Style, text: string) => string;

export const unpainted: Paint = (_style, text) => text;

const MOST_BYTES_A_UNIT = 3;
const encoder = new TextEncoder();

/** Output that has not been sent yet, kept as UTF-8 in one buffer that is used again and again. */
export class Page {
  /** How many bytes are written. Whoever writes into `reserve`'s view moves it on. */
  length = 0;
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);

  constructor(readonly paint: Paint = unpainted) {}

  /** Makes room for `count` bytes after `length`. */
  reserve(count: number): DataView {
    if (this.length + count > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(this.length + count, 2 * this.#bytes.length));
      larger.set(this.#bytes);
      this.#bytes = larger;
      this.#view = new DataView(larger.buffer);
    }
    return this.#view;
  }

  write(text: string): void {
    this.reserve(text.length * MOST_BYTES_A_UNIT);
    this.length += encoder.encodeInto(text, this.#bytes.subarray(this.length)).written;
  }

  writeLine(text: string): void {
    this.write(`${text}\n`);
  }

  /** Empties the page. The bytes stay valid until the next write. */
  take(): Uint8Array {
    const bytes = this.#bytes.subarray(0, this.length);
    this.length = 0;
    return bytes;
  }
}
