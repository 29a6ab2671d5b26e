// The stages before the decoder.
import { Transform, type TransformCallback } from "node:stream";

/** Larger pieces make strings that only a full garbage collection frees. */
export const PIECE_BYTES = 64 * 1024;

/** In object mode, a stage never joins what waits in its buffer. */
export const ONE_AT_A_TIME = { objectMode: true, highWaterMark: 1 };

/** So that memory does not depend on how large the writer's chunks are. */
export function cutIntoPieces(): Transform {
  return new Transform({
    ...ONE_AT_A_TIME,
    transform(chunk: Buffer, _encoding, done) {
      for (let at = 0; at < chunk.length; at += PIECE_BYTES) this.push(chunk.subarray(at, at + PIECE_BYTES));
      done();
    },
  });
}

/** In hexadecimal: the marks of UTF-8 and UTF-16, and an LF or a CR with nothing after it. */
const BYTE_ORDER_MARK = /^(efbbbf|fffe|feff)/;
const LONE_LINE_END = /^(0a|0d)$/;

/**
 * The decoder drops a byte-order mark in silence, so this stage notes which one there was. It also gets a first line of
 * just one byte through the decoder.
 */
export class FirstBytes extends Transform {
  /** The first bytes, in hexadecimal. */
  private hex = "";

  constructor() {
    super(ONE_AT_A_TIME);
  }

  get hasMark(): boolean {
    return BYTE_ORDER_MARK.test(this.hex);
  }

  get isUtf16(): boolean {
    return /^(fffe|feff)/.test(this.hex);
  }

  override _transform(piece: Buffer, _encoding: BufferEncoding, done: TransformCallback): void {
    const isFirst = this.hex === "";
    if (this.hex.length < 6) this.hex += piece.toString("hex", 0, 3);
    // The decoder waits for two bytes, but a player may just press Enter. A mark in front is dropped again.
    if (isFirst && LONE_LINE_END.test(this.hex)) this.push(Buffer.from("\ufeff"));
    // The decoder keeps a lone first byte, and the writer may use its buffer again.
    done(null, isFirst ? Buffer.from(piece) : piece);
  }
}
