export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "magenta" | "cyan";
export type Paint = (style: Style, text: string) => string;

export const unpainted: Paint = (_style, text) => text;

const ZERO = "0".charCodeAt(0);
const LAST_ASCII = 0x7f;
/** In UTF-8, no unit of a string takes more. To reserve that much is quicker than to count the bytes first. */
const MOST_BYTES_A_UNIT = 3;
/** Up to this length, a loop over the characters is quicker than a call to the encoder. */
export const SHORT_TEXT = 32;

/** Output that has not been sent yet, kept as UTF-8 in one buffer that is used again and again. */
export class Page {
  /** How many bytes are written. Whoever writes into `reserve`'s view moves it on. */
  length = 0;
  private capacity = 0;
  private bytes = Buffer.alloc(0);
  private view = new DataView(this.bytes.buffer);

  constructor(readonly paint: Paint = unpainted) {}

  /** Makes room for `count` bytes after `length`. */
  reserve(count: number): DataView {
    if (this.length + count > this.capacity) {
      this.capacity = 2 * (this.length + count);
      const larger = Buffer.alloc(this.capacity);
      this.bytes.copy(larger, 0, 0, this.length);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    return this.view;
  }

  write(text: string): void {
    if (text.length <= SHORT_TEXT && this.writeIfAscii(text)) return;
    this.reserve(MOST_BYTES_A_UNIT * text.length);
    this.length += this.bytes.write(text, this.length);
  }

  writeLine(text: string): void {
    this.write(text);
    this.write("\n");
  }

  private writeIfAscii(text: string): boolean {
    const view = this.reserve(text.length);
    const { length } = this;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code > LAST_ASCII) return false;
      view.setUint8(length + index, code);
    }
    this.length = length + text.length;
    return true;
  }

  /** Writes a whole number from 0 up, without making a string of it. */
  writeInteger(integer: number): void {
    let digits = 1;
    for (let power = 10; power <= integer; power *= 10) digits++;
    const view = this.reserve(digits);
    const { length } = this;
    for (let place = digits - 1, rest = integer; place >= 0; place--) {
      view.setUint8(length + place, ZERO + (rest % 10));
      rest = Math.floor(rest / 10);
    }
    this.length = length + digits;
  }

  /** Empties the page. The bytes stay valid until the next write. */
  take(): Buffer {
    const bytes = this.bytes.subarray(0, this.length);
    this.length = 0;
    return bytes;
  }
}
