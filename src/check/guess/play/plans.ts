// Which games are played after the first. It asks the rules what they still lack, so that no game is played in vain.

import { type PlayedGame, soleAnswer } from "../read/played-game.js";
import type { Plan } from "../read/transcript.js";
import { chancesGiven, lostGames } from "../rules/chances.js";
import { isScoredRightly } from "../rules/feedback.js";
import { RULES } from "../rules/index.js";
import type { RuleName } from "../rules/names.js";
import { CLOCK_TICK_MS } from "../rules/random-answer.js";
import { earlyWins } from "../rules/win.js";
import { WRONG_INPUTS } from "../rules/wrong-input.js";
import type { World } from "./player.js";

/** Guesses past the last chance, to find where a lenient game ends. */
const SPARE_GUESSES = 6;
/** Half of all answers that may repeat a digit do not, so it takes this many games to meet one. */
const GAMES_FOR_FEEDBACK = 11;
const MOST_GAMES = 45;
const MOST_LOSSES = 3;
const MOST_LAST_CHANCES = 8;
/** After this long, a slow program gets no more games than a rule needs. */
const TIME_FOR_SPARE_GAMES_MS = 20_000;

export interface Expectations {
  chances: number;
  skip: readonly RuleName[];
}

export function planToLose(chances: number): Plan {
  return { aim: "lose", chances, mostTurns: chances + SPARE_GUESSES };
}

/** `games` grows as the plans are played. */
export async function* plans(
  games: readonly PlayedGame[],
  expected: Expectations,
  world: World,
): AsyncGenerator<Plan> {
  const beganMs = world.nowMs();
  const isUntested = (rule: RuleName) => RULES[rule](games, expected.chances).result === "untested";
  const isWanted = (rule: RuleName) => !expected.skip.includes(rule);
  const isOpen = (rule: RuleName) => isWanted(rule) && isUntested(rule) && isScoredRightly(games);

  // The other rules need the number of chances, even if its own rule is skipped.
  while (games.length < MOST_LOSSES && isUntested("chances")) {
    const short = lostGames(games).at(-1);
    yield { ...planToLose(expected.chances), waitsFullyFromTurn: short && short.answered - 1 };
  }
  const given = chancesGiven(games);
  const chances = given ?? expected.chances + SPARE_GUESSES;
  const toWin = (): Plan => ({ aim: "win", chances, mostTurns: chances, probesWin: isOpen("win") });

  yield { ...toWin(), startsWithZero: true };
  while (games.length < MOST_GAMES) {
    const hasTimeLeft = world.nowMs() - beganMs < TIME_FOR_SPARE_GAMES_MS;
    // A fault of scoring is named only if it fits many games.
    const needsFeedback =
      isWanted("feedback") && games.length < GAMES_FOR_FEEDBACK && (hasTimeLeft || !isScoredRightly(games));
    const needsWin = isOpen("win") || (isOpen("last-chance") && earlyWins(games).length === 0);
    const needsAnswers = isOpen("random-answer");
    if (!needsFeedback && !needsWin && !needsAnswers) break;
    if (needsAnswers && repeatsItsAnswer(games)) await world.pause(CLOCK_TICK_MS);
    yield toWin();
  }

  for (let tries = 0; tries < MOST_LAST_CHANCES && given && isOpen("last-chance"); tries++) {
    yield { aim: "win-last", chances, mostTurns: chances };
  }
  for (const { characters } of isWanted("wrong-input") ? WRONG_INPUTS : []) {
    const plan: Plan = { aim: "wrong-input", chances, mostTurns: given ?? 1, wrongInput: characters };
    yield plan;
    // A lucky guess cuts a game short too, so it takes two to show that a chance was lost.
    if (games.slice(-1).some((game) => game.moves.length > 0 && game.answered < plan.mostTurns)) yield plan;
  }
}

/** It may seed from the clock, and then needs a new second for a new answer. */
function repeatsItsAnswer(games: readonly PlayedGame[]): boolean {
  const answers = games.flatMap((game) => soleAnswer(game) ?? []);
  return new Set(answers).size < answers.length;
}
