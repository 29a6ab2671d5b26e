// Which games are played after the first. It asks the rules what they still lack, so that no game is played in vain.

import { type Plan, type PlayedGame, soleAnswer } from "../read/played-game.js";
import { chancesGiven, countChances, lostGames } from "../rules/chances.js";
import { isScoredRightly } from "../rules/feedback.js";
import { RULES } from "../rules/index.js";
import { lateWin } from "../rules/last-chance.js";
import type { RuleName } from "../rules/names.js";
import { CLOCK_TICK_MS } from "../rules/random-answer.js";
import { earlyWins } from "../rules/win.js";
import { wrongInputsFor } from "../rules/wrong-input.js";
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

/** The other rules need the number of chances, even if its own rule is skipped. */
function needsLoss(games: readonly PlayedGame[], { chances }: Expectations): boolean {
  return games.length < MOST_LOSSES && countChances(games, chances).result === "untested";
}

function isOpen(rule: RuleName, games: readonly PlayedGame[], { chances, skip }: Expectations): boolean {
  return !skip.includes(rule) && RULES[rule](games, chances).result === "untested" && isScoredRightly(games);
}

/** A game to lose until the chances are counted, and from then on one to win. */
export function nextPlan(games: readonly PlayedGame[], expected: Expectations): Plan {
  if (needsLoss(games, expected)) {
    const short = lostGames(games).at(-1);
    return { ...planToLose(expected.chances), waitsFullyFromTurn: short && short.answered - 1 };
  }
  const chances = chancesGiven(games) ?? expected.chances + SPARE_GUESSES;
  // Before any other guess that starts with 0, so that a crash on it is known for a refusal.
  const startsWithZero = !games.some(({ plan }) => plan.startsWithZero);
  return {
    aim: "win",
    chances,
    mostTurns: chances,
    startsWithZero,
    probesWin: isOpen("win", games, expected),
  };
}

/** `games` grows as the plans are played. */
export async function* plans(
  games: readonly PlayedGame[],
  expected: Expectations,
  world: World,
): AsyncGenerator<Plan> {
  const beganMs = world.nowMs();
  const isWanted = (rule: RuleName) => !expected.skip.includes(rule);
  const needs = (rule: RuleName) => isOpen(rule, games, expected);

  while (needsLoss(games, expected)) yield nextPlan(games, expected);
  const given = chancesGiven(games);
  const toWin = nextPlan(games, expected);
  const { chances } = toWin;

  if (toWin.startsWithZero) yield toWin;
  while (games.length < MOST_GAMES) {
    const hasTimeLeft = world.nowMs() - beganMs < TIME_FOR_SPARE_GAMES_MS;
    // A fault of scoring is named only if it fits many games.
    const needsFeedback =
      isWanted("feedback") && games.length < GAMES_FOR_FEEDBACK && (hasTimeLeft || !isScoredRightly(games));
    const needsWin = needs("win") || (given && needs("last-chance") && earlyWins(games).length === 0);
    const needsAnswers = needs("random-answer");
    if (!needsFeedback && !needsWin && !needsAnswers) break;
    if (needsAnswers && repeatsItsAnswer(games)) await world.pause(CLOCK_TICK_MS);
    yield nextPlan(games, expected);
  }

  for (
    let tries = 0;
    tries < MOST_LAST_CHANCES && given && needs("last-chance") && !lateWin(games);
    tries++
  ) {
    yield { aim: "win-last", chances, mostTurns: chances };
  }
  for (const { parts } of isWanted("wrong-input") ? wrongInputsFor(games) : []) {
    const plan: Plan = { aim: "wrong-input", chances, mostTurns: given ?? 1, wrongInput: parts };
    yield plan;
    // A lucky guess cuts a game short too, so it takes two to show that a chance was lost.
    const played = games.at(-1);
    if (played && played.moves.length > 0 && played.answered < plan.mostTurns) yield plan;
  }
}

/** It may seed from the clock, and then needs a new second for a new answer. */
function repeatsItsAnswer(games: readonly PlayedGame[]): boolean {
  const answers = games.flatMap((game) => soleAnswer(game) ?? []);
  return new Set(answers).size < answers.length;
}
