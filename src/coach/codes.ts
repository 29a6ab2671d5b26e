import { ALL_DIGITS, DIGITS, type Feedback, type Turn } from "../guess/rule.js";

/** An answer or a guess, as its place in the sorted list of all 5,040. */
export type Code = number;

export const CODE_COUNT = 5040;
/** Feedback is numbered `5a + b`; 14 of these numbers occur. */
export const FEEDBACK_NUMBERS = 21;
const [ONE_A, ONE_B] = [5, 1];
export const WIN = feedbackNumber({ a: DIGITS, b: 0 });

interface Tables {
  digits: string[];
  /** For each code in turn, the four numbers `10 × place + digit`. */
  placed: Uint8Array;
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
  const placed = Uint8Array.from(digits.flatMap(placedDigits));
  built = { digits, placed, rows: Array(CODE_COUNT).fill(undefined) };
  return built;
}

function placedDigits(digits: string): number[] {
  return [...digits].map((digit, place) => 10 * place + Number(digit));
}

export function feedbackNumber({ a, b }: Feedback): number {
  return ONE_A * a + ONE_B * b;
}

export function digitsOf(code: Code): string {
  return String(tables().digits[code]);
}

export function allAnswers(): readonly string[] {
  return tables().digits;
}

/** The feedback between `code` and every code. It is the same whichever of the two is the answer. */
export function feedbackRow(code: Code): Uint8Array {
  const { rows, placed } = tables();
  rows[code] ??= buildRow(digitsOf(code), placed);
  return rows[code];
}

/** Each digit adds to the feedback on its own, so a table of what it is worth in each place scores all codes. */
function buildRow(answer: string, placed: Uint8Array): Uint8Array {
  const worth = new Uint8Array(10 * DIGITS);
  for (const digit of answer) for (const index of placedDigits(digit.repeat(DIGITS))) worth[index] = ONE_B;
  for (const index of placedDigits(answer)) worth[index] = ONE_A;
  const worthAt = (at: number) => Number(worth[Number(placed[at])]);
  const row = new Uint8Array(CODE_COUNT);
  for (let code = 0, at = 0; code < CODE_COUNT; code++, at += DIGITS) {
    row[code] = worthAt(at) + worthAt(at + 1) + worthAt(at + 2) + worthAt(at + 3);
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
