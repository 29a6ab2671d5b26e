import { SHORT_TEXT } from "./page.js";

/** Latin-1 keeps only the lowest byte of a larger code. That would turn "Ī" (U+012A) into "*" (U+002A). */
const OUTSIDE_LATIN_1 = /[\u0100-\uffff]+/g;
const LAST_LATIN_1 = 0xff;
/** With these after the text, a reader can take four bytes at a time, even at the last character. */
const SPARE_BYTES = 3;

/** Gives input as bytes, which are quicker to read than a string. One buffer is used again and again. */
export class Latin1Encoder {
  private capacity = 0;
  private bytes = Buffer.alloc(0);
  private view = new DataView(this.bytes.buffer);

  /**
   * Each index of `text` has its byte at the same index. Where the character does not fit in a byte, that is a "?". The
   * bytes stay valid until the next call.
   */
  encode(text: string): DataView {
    if (this.capacity < text.length + SPARE_BYTES) this.grow(2 * text.length + SPARE_BYTES);
    if (text.length <= SHORT_TEXT && this.copyIfLatin1(text)) return this.view;
    const fitting = text.replace(OUTSIDE_LATIN_1, (run) => "?".repeat(run.length));
    this.bytes.write(fitting, "latin1");
    return this.view;
  }

  private copyIfLatin1(text: string): boolean {
    const { view } = this;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code > LAST_LATIN_1) return false;
      view.setUint8(index, code);
    }
    return true;
  }

  private grow(capacity: number): void {
    this.capacity = capacity;
    this.bytes = Buffer.alloc(capacity);
    this.view = new DataView(this.bytes.buffer);
  }
}
