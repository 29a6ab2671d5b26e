import { formatDigits } from "../../../guess/batch.js";
import { ALL_DIGITS } from "../../../guess/rule.js";
import { plural } from "../../../text/wording.js";
import { type PlayedGame, soleAnswer } from "../read/played-game.js";
import { broken, holds, type Judgement, shortest, untested, whole } from "./judgement.js";

/** A program that seeds from the clock repeats its answer within a second. */
export const CLOCK_TICK_MS = 1000;

/** So many draws make each fault less likely than 1 in 1,000 by chance; for a missing digit, 10 × 0.6^21. */
const DRAWS_TO_SHOW = { constant: 5, ascending: 4, missingDigit: 21 };

export function randomAnswer(games: readonly PlayedGame[]): Judgement {
  const draws = drawsIn(games);
  const answers = draws.map(({ answer }) => answer);
  const missing = [...ALL_DIGITS].filter((digit) => !answers.join().includes(digit));
  const isAscending = answers.every((answer) => answer === [...answer].sort().join(""));
  const shown = shortest(draws);
  const count = plural(answers.length, "game");

  if (shown && new Set(answers).size === 1 && answers.length >= DRAWS_TO_SHOW.constant) {
    const brief = `the answer was ${formatDigits(shown.answer)} in ${count}`;
    const sentence = `${brief} that began a second or more apart.`;
    return broken({ brief, sentence, findings: ["constant"], ...shown });
  }
  if (missing.length === 0 && !isAscending) return holds("the answers differ, and use all ten digits");
  const drawsNeeded = missing.length > 0 ? DRAWS_TO_SHOW.missingDigit : DRAWS_TO_SHOW.ascending;
  if (!shown || answers.length < drawsNeeded) return untested("too few answers were found");

  const faults = [
    ...(isAscending ? [{ finding: "ascending", what: `the digits rose in all of ${count}` }] : []),
    ...(missing.length > 0
      ? [{ finding: "missing-digit", what: `no ${missing.join(" or ")} in ${count}` }]
      : []),
  ];
  const brief = faults.map(({ what }) => what).join("; ");
  const sentence = `${brief}. The answers were ${answers.join(", ")}.`;
  return broken({ brief, sentence, findings: faults.map(({ finding }) => finding), ...shown });
}

/** The answers that were found, less those that only repeat the one before within a tick of the clock. */
function drawsIn(games: readonly PlayedGame[]) {
  // Games that are lost on purpose never try 0 or 9, so which answers they reveal is not left to chance.
  const played = games.filter(({ plan }) => plan.aim === "win" || plan.aim === "win-last");
  const known = played.flatMap((game) => {
    const answer = soleAnswer(game);
    return answer ? { answer, ...whole(game) } : [];
  });
  return known.filter(({ answer, game }, index) => {
    const before = known[index - 1];
    return answer !== before?.answer || game.beganMs - before.game.endedMs >= CLOCK_TICK_MS;
  });
}
