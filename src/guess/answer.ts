import { drawSeed, seeded } from "../random/seeded.js";
import { ALL_DIGITS, DIGITS } from "./rule.js";

/** Draws evenly from all 5,040 answers. */
export function drawAnswer(seed = drawSeed()): string {
  const random = seeded(seed);
  const unused = [...ALL_DIGITS];
  let answer = "";
  while (answer.length < DIGITS) answer += unused.splice(random.integer(0, unused.length - 1), 1).join("");
  return answer;
}
