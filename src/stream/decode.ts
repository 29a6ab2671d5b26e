import { StringDecoder } from "node:string_decoder";
import { TextDecoder } from "node:util";

const LF = 0x0a;
const CR = 0x0d;
const UTF_16_BY_MARK: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

/**
 * Turns bytes into text whose lines end in LF, however the bytes were cut into chunks.
 * A byte-order mark is left in, as U+FEFF.
 */
export class Decoder {
  /** The first bytes, while they are too few to tell the encoding. */
  #start: Buffer | undefined = Buffer.alloc(0);
  #utf16: TextDecoder | undefined;
  readonly #utf8 = new StringDecoder("utf8");
  #afterCr = false;

  write(chunk: Buffer): string {
    let bytes = this.#start ? this.#detectEncoding(Buffer.concat([this.#start, chunk])) : chunk;
    if (this.#utf16) bytes = Buffer.from(this.#utf16.decode(bytes, { stream: true }));
    return this.#utf8.write(this.#withLineFeeds(bytes));
  }

  /** A character that the input cut short becomes U+FFFD. */
  end(): string {
    return this.#utf16 ? this.#utf16.decode() : this.#utf8.end(this.#start);
  }

  #detectEncoding(start: Buffer): Buffer {
    const mark = start.toString("hex", 0, 2);
    if (mark === "" || mark === "ff" || mark === "fe") {
      this.#start = start;
      return Buffer.alloc(0);
    }
    const encoding = UTF_16_BY_MARK[mark];
    if (encoding) this.#utf16 = new TextDecoder(encoding, { ignoreBOM: true });
    this.#start = undefined;
    return start;
  }

  /**
   * A CR becomes LF at once, and an LF after it is dropped: waiting for that LF would stall a program that
   * plays through two pipes. On bytes this is several times faster than `replace` on the text.
   */
  #withLineFeeds(bytes: Buffer): Buffer {
    if (!this.#afterCr && !bytes.includes(CR)) return bytes;
    const result = Buffer.allocUnsafe(bytes.length);
    let length = 0;
    let afterCr = this.#afterCr;
    for (let index = 0; index < bytes.length; index++) {
      const byte = Number(bytes[index]);
      if (byte > CR) {
        result[length++] = byte;
        afterCr = false;
      } else {
        if (!(afterCr && byte === LF)) result[length++] = byte === CR ? LF : byte;
        afterCr = byte === CR;
      }
    }
    this.#afterCr = afterCr;
    return result.subarray(0, length);
  }
}
