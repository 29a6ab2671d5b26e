// Which guess to type next, for what a game is meant to show. Guesses are drawn at random, so that no answer is
// found more often than another. A `Code` is the coach's number for a guess or an answer, and `digitsOf` spells it.
import { ALL_CODES, type Code, digitsOf, feedbackRow } from "../../../coach/codes.js";
import type { Random } from "../../../random/seeded.js";
import { canBeAnswer, type Games, type PlayedGame } from "../read/played-game.js";
import { refusalsIn } from "../rules/refusals.js";

/** Some programs refuse a 0, or a 9. All take a guess made of the digits 1 to 6, and nearly all one of 1 to 8. */
const SAFEST = /^[1-6]+$/;
const SAFE = /^[1-8]+$/;
const ZERO_AND_SAFEST = /^0[1-6]+$/;

/** The player draws this many guesses and types the best. That wins often enough, and is far quicker than the coach. */
const GUESSES_COMPARED = 24;
/** With ten times as many draws as there are codes, even a single code that fits is nearly always drawn. */
const DRAWS_FOR_EACH_CODE = 10;

export function nextGuess(game: PlayedGame, earlier: Games, random: Random): string {
  const { outcome } = game;
  // After a win with 5091 comes 5019. If that gets 2A2B, the game has gone on.
  if (outcome.kind === "won") return outcome.move.guess.replace(/(.)(.)$/, "$2$1");
  // A guess that got no feedback is typed once more, since a question may have taken it.
  if (outcome.kind === "undecided" && outcome.retry) return outcome.retry;

  const candidates = drawCandidates(game, earlier, random);
  const compared = candidates.map((code) => ({ code, left: answersLeft(code, game.possible) }));
  return digitsOf(compared.reduce((best, other) => (other.left < best.left ? other : best)).code);
}

function drawCandidates(game: PlayedGame, earlier: Games, random: Random): Code[] {
  const { plan, outcome, moves, clues, possible } = game;
  const refusals = refusalsIn([...earlier, game]);
  const isAllowed = (digits: string) =>
    !moves.some(({ guess }) => guess === digits) && !refusals.some(({ kind }) => kind?.test(digits));
  // Before the first feedback, no guess is sure to lose, so any will do.
  const isLosing = (digits: string) => clues.length === 0 || !canBeAnswer(digits, game);
  const draw = (count: number, among: readonly Code[], fits = (_digits: string) => true) =>
    drawSome(count, among, random, (code) => fits(digitsOf(code)) && isAllowed(digitsOf(code)));
  const oneLosing = (pattern: RegExp) =>
    draw(1, ALL_CODES, (digits) => pattern.test(digits) && isLosing(digits));

  if (moves.length === 0) return oneLosing(plan.startsWithZero ? ZERO_AND_SAFEST : SAFEST);
  if (outcome.kind === "undecided") return oneLosing(SAFEST);
  if (plan.aim === "lose" || plan.aim === "wrong-input") return oneLosing(SAFE);
  if (mustNotWinYet(game, earlier)) return draw(GUESSES_COMPARED, ALL_CODES, isLosing);

  // A guess that cannot win may rule out more answers than one that can. On the last chance, that is of no use.
  const winning = draw(GUESSES_COMPARED, possible);
  const isLastChance = game.turnCount + 1 >= plan.chances;
  return isLastChance && winning.length > 0 ? winning : [...winning, ...draw(GUESSES_COMPARED, ALL_CODES)];
}

function mustNotWinYet({ plan, turnCount, possible }: PlayedGame, earlier: Games): boolean {
  if (plan.aim === "win-last" && turnCount + 1 < plan.chances) return true;
  // Some programs reply to the answer with only "You win". If three answers were still possible, the check cannot tell
  // that reply from "Goodbye", and the outcome is unknown. So after such a game, the player makes losing guesses until
  // one answer is left. A reply without feedback to that one is surely a win.
  const mayHaveMissedWin = earlier.some(({ outcome }) => ["unknown", "failed"].includes(outcome.kind));
  return mayHaveMissedWin && possible.length > 1;
}

/** Up to `count` of the codes that `fits` allows, drawn evenly. */
function drawSome(count: number, codes: readonly Code[], random: Random, fits: (code: Code) => boolean) {
  const drawn: Code[] = [];
  for (let tries = 0; drawn.length < count && tries < DRAWS_FOR_EACH_CODE * codes.length; tries++) {
    const code = codes[random.integer(0, codes.length - 1)];
    if (code !== undefined && fits(code)) drawn.push(code);
  }
  return drawn;
}

/**
 * How many answers are still possible after this guess, added up over each answer that the game may have. If 5 answers
 * give the same feedback, each of them leaves 5, so they add 25.
 */
function answersLeft(guess: Code, answers: readonly Code[]): number {
  const row = feedbackRow(guess);
  const groupSizes = new Map<number, number>();
  for (const answer of answers) {
    const feedback = row.getUint8(answer);
    groupSizes.set(feedback, (groupSizes.get(feedback) ?? 0) + 1);
  }
  return [...groupSizes.values()].reduce((sum, size) => sum + size * size, 0);
}
