import { SHORT_TEXT } from "./page.js";

/** Latin-1 keeps only the lowest byte of a larger code. That would turn "Ī" (U+012A) into "*" (U+002A). */
const OUTSIDE_LATIN_1 = /[\u0100-\uffff]/g;
const QUESTION_MARK = "?".charCodeAt(0);
/** With these after the text, a reader can take four bytes at a time, even at the last character. */
const SPARE_BYTES = 3;

/** Gives input as bytes, which are quicker to read than a string. One buffer is used again and again. */
export class Latin1Encoder {
  private bytes = Buffer.alloc(0);
  private view = new DataView(this.bytes.buffer);

  /**
   * Each index of `text` has its byte at the same index. Where the character does not fit in a byte, that is a "?". The
   * bytes stay valid until the next call.
   */
  encode(text: string): DataView {
    if (this.bytes.length < text.length + SPARE_BYTES) {
      this.bytes = Buffer.alloc(2 * text.length + SPARE_BYTES);
      this.view = new DataView(this.bytes.buffer);
    }
    const { view } = this;
    if (text.length > SHORT_TEXT) {
      this.bytes.write(text.replace(OUTSIDE_LATIN_1, "?"), "latin1");
      return view;
    }
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      view.setUint8(index, code > 0xff ? QUESTION_MARK : code);
    }
    return view;
  }
}
