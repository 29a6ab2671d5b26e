import { formatDigits } from "../../../guess/batch.js";
import { ALL_DIGITS } from "../../../guess/rule.js";
import { plural } from "../../../text/wording.js";
import { entriesOf, type Games, soleAnswer } from "../read/played-game.js";
import { broken, holds, type Judgement, shortest, untested } from "./judgement.js";

/** A program that seeds from the clock repeats its answer within a second. */
export const CLOCK_TICK_MS = 1000;

/**
 * After this many answers, luck gives each fault less than once in 1,000 checks. For example, an answer lacks a given
 * digit 6 times in 10. So 21 answers all lack one of the ten digits with a chance of at most 10 × 0.6^21.
 */
const DRAWS_TO_SHOW = { constant: 5, ascending: 4, missingDigit: 21 };

export function randomAnswer(games: Games): Judgement {
  const draws = drawsIn(games);
  const answers = draws.map(({ answer }) => answer);
  const missing = [...ALL_DIGITS].filter((digit) => !answers.join().includes(digit));
  const isAscending = answers.every((answer) => answer === [...answer].sort().join(""));
  const example = shortest(draws);
  const count = plural(answers.length, "game");

  if (example && new Set(answers).size === 1 && answers.length >= DRAWS_TO_SHOW.constant) {
    const brief = `the answer was ${formatDigits(example.answer)} in ${count}`;
    const seen = `Though they began a second or more apart, ${brief}.`;
    return broken({ brief, seen, findings: ["constant"], shown: example.shown });
  }
  if (missing.length === 0 && !isAscending) return holds("the answers differ, and use all ten digits");
  const drawsNeeded = missing.length > 0 ? DRAWS_TO_SHOW.missingDigit : DRAWS_TO_SHOW.ascending;
  if (!example || answers.length < drawsNeeded) return untested("too few answers were found");

  const faults = [
    { isThere: isAscending, finding: "ascending", what: `the digits rose in all of ${count}` },
    { isThere: missing.length > 0, finding: "missing-digit", what: `no ${missing.join(" or ")} in ${count}` },
  ].filter(({ isThere }) => isThere);
  const brief = faults.map(({ what }) => what).join("; ");
  const seen = `The answers were ${answers.join(", ")}: ${brief}.`;
  return broken({ brief, seen, findings: faults.map(({ finding }) => finding), shown: example.shown });
}

/** The answers that were found. One that repeats the answer before it within a second is left out. */
function drawsIn(games: Games) {
  // A game that is lost on purpose never tries 0 or 9, so it cannot find an answer that has one. Counting such games
  // would make those two digits seem to be missing.
  const played = games.filter(({ plan }) => plan.aim === "win");
  const known = played.flatMap((game) => {
    const answer = soleAnswer(game);
    return answer ? { answer, game, shown: entriesOf(game) } : [];
  });
  return known.filter(({ answer, game }, index) => {
    const before = known[index - 1];
    const isSameDraw = answer === before?.answer && game.beganMs - before.game.endedMs < CLOCK_TICK_MS;
    return !isSameDraw;
  });
}
