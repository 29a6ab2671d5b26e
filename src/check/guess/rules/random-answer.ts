import { formatDigits } from "../../../guess/batch.js";
import { ALL_DIGITS } from "../../../guess/rule.js";
import { plural } from "../../../text/wording.js";
import type { PlayedGame } from "../game.js";
import { broken, holds, type Judgement, shortest, untested } from "./judgement.js";

/** A program that seeds from the clock repeats its answer within a second. */
export const CLOCK_TICK_MS = 1000;

/** So many draws make each fault less likely than 1 in 1,000 by chance; for a missing digit, 10 × 0.6^21. */
const DRAWS_TO_SHOW = { constant: 5, ascending: 4, "missing-digit": 21 };

export function randomAnswer(games: readonly PlayedGame[]): Judgement {
  // Games that are lost on purpose never try 0 or 9, so which answers they reveal is not left to chance.
  const known = games.filter(({ aim, answer }) => aim.startsWith("win") && answer);
  const draws = known.filter(({ answer, beganMs }, index) => {
    const before = known[index - 1];
    return !before || answer !== before.answer || beganMs - before.endedMs >= CLOCK_TICK_MS;
  });
  const answers = draws.map(({ answer }) => String(answer));
  const missing = [...ALL_DIGITS].filter((digit) => !answers.join().includes(digit));
  const isAscending = answers.every((answer) => answer === [...answer].sort().join(""));
  const game = shortest(draws);
  const count = plural(answers.length, "game");

  if (game && new Set(answers).size === 1 && answers.length >= DRAWS_TO_SHOW.constant) {
    const brief = `the answer is always ${formatDigits(String(game.answer))}`;
    return broken(brief, `${brief}, in ${count} that began a second or more apart.`, ["constant"], game);
  }
  if (missing.length === 0 && !isAscending) return holds("the answers differ, and use all ten digits");
  if (!game || answers.length < DRAWS_TO_SHOW[missing.length > 0 ? "missing-digit" : "ascending"]) {
    return untested("too few answers were found");
  }
  const faults = [
    ...(isAscending ? [["ascending", "the digits always rise"]] : []),
    ...(missing.length > 0 ? [["missing-digit", `no ${missing.join(" or ")} in ${count}`]] : []),
  ];
  const brief = faults.map(([, what]) => what).join("; ");
  return broken(
    brief,
    `${brief}. The answers were ${answers.join(", ")}.`,
    faults.map(([name]) => String(name)),
    game,
  );
}
