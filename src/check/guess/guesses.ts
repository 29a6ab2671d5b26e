// Which guess to type next, for what a game is meant to show. Chance decides, so no answer is found sooner than another.
import { ALL_CODES, type Code, digitsOf, feedbackRow } from "../../coach/codes.js";
import type { Random } from "../../random/seeded.js";
import type { PlayedGame } from "./played-game.js";
import { reasonsForRefusals } from "./refusals.js";

/** Every program takes the first of these, and nearly every program the second. */
const SAFEST = /^[1-6]+$/;
const SAFE = /^[1-8]+$/;
const ZERO_AND_SAFEST = /^0[1-6]+$/;

/** Comparing a few guesses wins nearly as often as the coach's search, and takes no time. */
const GUESSES_COMPARED = 24;
/** Enough to draw any one that fits, nearly always. */
const DRAWS_A_CODE = 10;

export function nextGuess(game: PlayedGame, earlier: readonly PlayedGame[], random: Random): string {
  const { plan, turns, state, moves, unanswered, possible: answers } = game;
  const last = moves.at(-1)?.guess;
  if (last && state === "won") return last.replace(/(.)(.)$/, "$2$1");
  if (last && unanswered.length === 1) return last;

  const reasons = reasonsForRefusals([...earlier, game]);
  const isAllowed = (digits: string) =>
    !moves.some(({ guess }) => guess === digits) && !reasons.some((reason) => reason?.test(digits));
  const draw = (count: number, pattern: RegExp, among = ALL_CODES, avoidsWin = false) =>
    drawSome(count, among, random, (code) => {
      const digits = digitsOf(code);
      return (
        pattern.test(digits) &&
        isAllowed(digits) &&
        !(avoidsWin && turns.length > 0 && answers.includes(code))
      );
    });

  let candidates: Code[];
  if (moves.length === 0) candidates = draw(1, plan.startsWithZero ? ZERO_AND_SAFEST : SAFEST);
  else if (state === "doubtful") candidates = draw(1, SAFEST, ALL_CODES, true);
  else if (plan.aim === "lose" || plan.aim === "wrong-input") candidates = draw(1, SAFE, ALL_CODES, true);
  else if (mustNotWinYet(game, earlier, answers.length))
    candidates = draw(GUESSES_COMPARED, /./, ALL_CODES, true);
  else {
    const isLastChance = game.answered + 1 >= plan.chances;
    const winning = draw(GUESSES_COMPARED, /./, answers);
    candidates = isLastChance && winning.length > 0 ? winning : [...winning, ...draw(GUESSES_COMPARED, /./)];
  }
  const compared = candidates.map((code) => ({ code, left: answersLeft(code, answers) }));
  return digitsOf(compared.reduce((best, other) => (other.left < best.left ? other : best)).code);
}

function mustNotWinYet(
  { plan, answered }: PlayedGame,
  earlier: readonly PlayedGame[],
  possible: number,
): boolean {
  if (plan.aim === "win-last" && answered + 1 < plan.chances) return true;
  // Where a win shows no 4A0B, it is known for one only if no other answer was left.
  const winsQuietly = earlier.some(
    ({ plan, state, answered, unanswered }) =>
      plan.aim === "win" && state === "over" && answered > 0 && unanswered.length > 0,
  );
  return winsQuietly && possible > 1;
}

/** Up to `count` of the codes that `fits` allows, drawn evenly. */
function drawSome(
  count: number,
  codes: readonly Code[],
  random: Random,
  fits: (code: Code) => boolean,
): Code[] {
  const drawn: Code[] = [];
  for (let tries = 0; drawn.length < count && tries < DRAWS_A_CODE * codes.length; tries++) {
    const code = codes[random.integer(0, codes.length - 1)];
    if (code !== undefined && fits(code)) drawn.push(code);
  }
  return drawn;
}

/** Summed over all the answers: how many are still possible after this guess. A guess that wins leaves none. */
function answersLeft(guess: Code, answers: readonly Code[]): number {
  const row = feedbackRow(guess);
  const groupSizes = new Map<number, number>();
  for (const answer of answers) {
    const feedback = row.getUint8(answer);
    if (answer !== guess) groupSizes.set(feedback, (groupSizes.get(feedback) ?? 0) + 1);
  }
  return [...groupSizes.values()].reduce((sum, size) => sum + size * size, 0);
}
