import split2 from "split2";
import { Decoder } from "./decode.js";
import { MAX_LINE_LENGTH, type TextProblem } from "./problem.js";

const SECOND_HALF_OF_A_PAIR = /[\udc00-\udfff]/g;

export interface LineListener {
  onLine(text: string, line: number): void;
  onFault(code: TextProblem["code"], line: number): void;
}

function countCharacters(text: string): number {
  return text.length - (text.match(SECOND_HALF_OF_A_PAIR)?.length ?? 0);
}

/** Cuts bytes into numbered lines, and watches the limits. The listener is called before `write` returns. */
export class Lines {
  /** How many lines have ended. */
  count = 0;
  /** How many characters split2 holds of the next line. Its own `maxLength` would lose earlier lines. */
  #held = 0;
  #atStart = true;
  readonly #decoder = new Decoder();
  /** Lines are taken in the mapper: reading them off split2 one by one would cost more than the game. */
  readonly #splitter = split2("\n", (text) => this.#take(text), { decodeStrings: false });

  constructor(private readonly listener: LineListener) {}

  write(bytes: Buffer): void {
    this.#split(this.#decoder.write(bytes));
  }

  end(): void {
    this.#split(this.#decoder.end());
    if (this.#held > 0) this.#splitter.write("\n");
  }

  #split(decoded: string): void {
    const text = this.#withoutMark(decoded);
    const nul = text.indexOf("\0");
    const readable = nul < 0 ? text : text.slice(0, nul);
    this.#splitter.write(readable);

    const tailStart = readable.lastIndexOf("\n") + 1;
    this.#held = (tailStart > 0 ? 0 : this.#held) + countCharacters(readable.slice(tailStart));
    if (this.#held > MAX_LINE_LENGTH) this.listener.onFault("line-too-long", this.count + 1);
    else if (nul >= 0) this.listener.onFault("not-text", this.count + 1);
  }

  #withoutMark(text: string): string {
    if (!this.#atStart || text === "") return text;
    this.#atStart = false;
    if (!text.startsWith("\ufeff")) return text;
    this.listener.onFault("byte-order-mark", 1);
    return text.slice(1);
  }

  #take(text: string): void {
    this.count++;
    const tooLong = text.length > MAX_LINE_LENGTH && countCharacters(text) > MAX_LINE_LENGTH;
    if (tooLong) this.listener.onFault("line-too-long", this.count);
    else this.listener.onLine(text, this.count);
  }
}
