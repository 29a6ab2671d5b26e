import { ALL_DIGITS, DIGITS, type Feedback, type Turn } from "../guess/rule.js";

/** An answer or a guess, as its place in the sorted list of all 5,040. */
export type Code = number;

export const CODE_COUNT = 5040;
export const ALL_CODES: readonly Code[] = [...Array(CODE_COUNT).keys()];
/** Feedback is numbered `5a + b`; 14 of these numbers occur. */
export const FEEDBACK_NUMBERS = 21;
const [ONE_A, ONE_B] = [5, 1];
export const WIN = feedbackNumber({ a: DIGITS, b: 0 });

/** The feedback number for each code. A DataView throws on a bad index, where an array would give undefined. */
export type FeedbackRow = DataView;

interface Tables {
  /** The digits of each code. */
  digits: string[];
  codes: Map<string, Code>;
  /** For each code in turn, its four slots. */
  slots: DataView;
  rows: (FeedbackRow | undefined)[];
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
  const slots = new DataView(Uint8Array.from(digits.flatMap(slotsOf)).buffer);
  const codes = new Map(digits.map((text, code) => [text, code]));
  built = { digits, codes, slots, rows: Array(CODE_COUNT).fill(undefined) };
  return built;
}

/** A slot is one digit in one place, numbered from 0 to 39. */
function slotsOf(digits: string): number[] {
  return [...digits].map((digit, place) => 10 * place + Number(digit));
}

export function feedbackNumber({ a, b }: Feedback): number {
  return ONE_A * a + ONE_B * b;
}

export function digitsOf(code: Code): string {
  const digits = tables().digits[code];
  if (digits === undefined) throw new RangeError(`there is no code ${code}`);
  return digits;
}

export function codeOf(digits: string): Code {
  const code = tables().codes.get(digits);
  if (code === undefined) throw new RangeError(`${digits} has no code`);
  return code;
}

export function allAnswers(): readonly string[] {
  return tables().digits;
}

/** The feedback between `code` and every code. It is the same whichever of the two is the answer. */
export function feedbackRow(code: Code): FeedbackRow {
  const { rows, slots } = tables();
  rows[code] ??= buildRow(digitsOf(code), slots);
  return rows[code];
}

/** Each slot of a guess adds an A, a B or nothing, whatever the other three are. So feedback is a sum of four. */
function buildRow(answer: string, slots: DataView): FeedbackRow {
  const worth = new DataView(new ArrayBuffer(10 * DIGITS));
  const slotsOfItsDigits = [...answer].flatMap((digit) => slotsOf(digit.repeat(DIGITS)));
  for (const slot of slotsOfItsDigits) worth.setUint8(slot, ONE_B);
  for (const slot of slotsOf(answer)) worth.setUint8(slot, ONE_A);

  const worthAt = (at: number) => worth.getUint8(slots.getUint8(at));
  const row = new DataView(new ArrayBuffer(CODE_COUNT));
  for (let code = 0, at = 0; code < CODE_COUNT; code++, at += DIGITS) {
    row.setUint8(code, worthAt(at) + worthAt(at + 1) + worthAt(at + 2) + worthAt(at + 3));
  }
  return row;
}

/** Those of `among` that fit all the feedback so far. */
export function possibleAnswers(history: readonly Turn[], among = ALL_CODES): readonly Code[] {
  // Such feedback would share its number with another.
  if (history.some(({ a, b }) => a + b > DIGITS)) return [];
  let answers = among;
  for (const turn of history) {
    const row = feedbackRow(codeOf(turn.guess));
    const told = feedbackNumber(turn);
    answers = answers.filter((answer) => row.getUint8(answer) === told);
  }
  return answers;
}

/** The groups of answers that give `guess` the same feedback, largest first. The one that it wins is in none. */
export function split(answers: readonly Code[], guess: Code): Code[][] {
  const groups = Array.from({ length: FEEDBACK_NUMBERS }, (): Code[] => []);
  for (const answer of answers) {
    if (answer !== guess) groups[feedbackRow(answer).getUint8(guess)]?.push(answer);
  }
  return groups.filter((group) => group.length > 0).sort((one, other) => other.length - one.length);
}
