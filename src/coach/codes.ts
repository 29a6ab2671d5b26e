import { ALL_DIGITS, DIGITS, type Feedback, type Turn } from "../guess/rule.js";

/** An answer or a guess, as its place in the sorted list of all 5,040. */
export type Code = number;

export const CODE_COUNT = 5040;
/** Feedback is numbered `5a + b`; 14 of these numbers occur. */
export const FEEDBACK_NUMBERS = 21;
export const WIN = feedbackNumber({ a: DIGITS, b: 0 });

interface Tables {
  digits: string[];
  /** A bit for each digit of a code, and above those ten, four bits for each of its places. */
  packed: Int32Array;
  rows: (Uint8Array | undefined)[];
}

let built: Tables | undefined;

/** Built on first use, so that importing the library costs nothing. */
function tables(): Tables {
  if (built) return built;
  let digits = [""];
  for (let place = 0; place < DIGITS; place++) {
    digits = digits.flatMap((start) =>
      [...ALL_DIGITS].filter((digit) => !start.includes(digit)).map((digit) => start + digit),
    );
  }
  const pack = (code: string) =>
    [...code].reduce((bits, digit) => bits | (1 << Number(digit)), Number.parseInt(code, 16) << 10);
  built = { digits, packed: Int32Array.from(digits, pack), rows: Array(CODE_COUNT).fill(undefined) };
  return built;
}

export function feedbackNumber({ a, b }: Feedback): number {
  return 5 * a + b;
}

export function digitsOf(code: Code): string {
  return String(tables().digits[code]);
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The feedback between `code` and every code. It is the same whichever of the two is the answer. */
export function feedbackRow(code: Code): Uint8Array {
  const { rows, packed } = tables();
  rows[code] ??= buildRow(Number(packed[code]), packed);
  return rows[code];
}

function buildRow(one: number, packed: Int32Array): Uint8Array {
  const row = new Uint8Array(CODE_COUNT);
  for (let code = 0; code < CODE_COUNT; code++) {
    const other = Number(packed[code]);
    const places = (one ^ other) >>> 10;
    const a = DIGITS - countBits((places | (places >>> 1) | (places >>> 2) | (places >>> 3)) & 0x1111);
    row[code] = feedbackNumber({ a, b: countBits(one & other & 0x3ff) - a });
  }
  return row;
}

/** The answers that fit all the feedback so far. */
export function possibleAnswers(history: readonly Turn[]): Code[] {
  const { digits } = tables();
  // Such feedback would share its number with another.
  if (history.some(({ a, b }) => a + b > DIGITS)) return [];
  const clues = history.map((turn) => ({
    row: feedbackRow(digits.indexOf(turn.guess)),
    told: feedbackNumber(turn),
  }));
  const answers: Code[] = [];
  for (let answer = 0; answer < CODE_COUNT; answer++) {
    if (clues.every(({ row, told }) => row[answer] === told)) answers.push(answer);
  }
  return answers;
}

/** The groups of answers that give `guess` the same feedback, largest first. The one that it wins is in none. */
export function split(answers: readonly Code[], guess: Code): Code[][] {
  const groups = Array.from({ length: FEEDBACK_NUMBERS }, (): Code[] => []);
  for (const answer of answers)
    if (answer !== guess) groups[Number(feedbackRow(answer)[guess])]?.push(answer);
  return groups.filter((group) => group.length > 0).sort((one, other) => other.length - one.length);
}
