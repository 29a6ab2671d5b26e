// Which games are played after the first. It asks the rules what they still lack, so that no game is played in vain.
import { fitsSomeAnswer, type Games, soleAnswer } from "../read/played-game.js";
import type { Plan } from "../read/transcript.js";
import { chancesGiven, countChances, lostGames } from "../rules/chances.js";
import { lateWin } from "../rules/last-chance.js";
import type { Expectations, RuleName } from "../rules/names.js";
import { CLOCK_TICK_MS } from "../rules/random-answer.js";
import { judgeRule } from "../rules/verdict.js";
import { earlyWins } from "../rules/win.js";
import { wrongInputsFor } from "../rules/wrong-input.js";
import type { World } from "./player.js";

/** So many guesses are typed past the last chance. That finds the end of a game that gives twice the usual six. */
const SPARE_GUESSES = 7;
/** A program that may draw a digit twice does so in only half of its games. So many games nearly always meet one. */
const GAMES_FOR_FEEDBACK = 11;
const MOST_GAMES = 45;
const MOST_LOSSES = 3;
const MOST_LAST_CHANCES = 8;
/** After this long, a slow program gets no more games than a rule needs. */
const TIME_FOR_SPARE_GAMES_MS = 20_000;

export function planToLose(chances: number): Plan {
  return { aim: "lose", chances, mostTurns: chances + SPARE_GUESSES };
}

/** The other rules need the number of chances, even if its own rule is skipped. */
function needsLoss(games: Games, { chances }: Expectations): boolean {
  return games.length < MOST_LOSSES && countChances(games, chances).result === "untested";
}

/** True if further games could still decide the rule. */
function isUndecided(rule: RuleName, games: Games, { chances, skip }: Expectations): boolean {
  if (skip.includes(rule) || !games.every(fitsSomeAnswer)) return false;
  return judgeRule(rule, games, chances).result === "untested";
}

/** A game to lose until the chances are counted, and from then on one to win. */
export function nextPlan(games: Games, expected: Expectations): Plan {
  if (needsLoss(games, expected)) return planToLose(expected.chances);
  const chances = chancesGiven(games) ?? expected.chances + SPARE_GUESSES;
  // The first guess with a leading 0 opens a game. If the program crashes then, the 0 is known to be the cause.
  const startsWithZero = !games.some(({ plan }) => plan.startsWithZero);
  const probesWin = isUndecided("win", games, expected);
  return { aim: "win", chances, mostTurns: chances, startsWithZero, probesWin };
}

/** `games` grows as the plans are played. */
export async function* plans(games: Games, expected: Expectations, world: World): AsyncGenerator<Plan> {
  const beganMs = world.nowMs();
  const isWanted = (rule: RuleName) => !expected.skip.includes(rule);
  const needs = (rule: RuleName) => isUndecided(rule, games, expected);

  while (needsLoss(games, expected)) yield nextPlan(games, expected);
  const given = chancesGiven(games);
  const toWin = nextPlan(games, expected);
  const { chances } = toWin;

  if (toWin.startsWithZero) yield toWin;
  while (games.length < MOST_GAMES) {
    const hasTimeLeft = world.nowMs() - beganMs < TIME_FOR_SPARE_GAMES_MS;
    // A fault of scoring is named only if it fits many games, however long they take.
    const isWorthIt = hasTimeLeft || !games.every(fitsSomeAnswer);
    const needsFeedback = isWanted("feedback") && games.length < GAMES_FOR_FEEDBACK && isWorthIt;
    const needsWin = needs("win") || (given && needs("last-chance") && earlyWins(games).length === 0);
    const needsAnswers = needs("random-answer");
    if (!needsFeedback && !needsWin && !needsAnswers) break;
    if (needsAnswers && repeatsItsAnswer(games)) await world.pause(CLOCK_TICK_MS);
    yield nextPlan(games, expected);
  }

  for (let tries = 0; given && tries < MOST_LAST_CHANCES; tries++) {
    if (!needs("last-chance") || lateWin(games)) break;
    yield { aim: "win-last", chances, mostTurns: chances };
  }
  for (const { parts } of isWanted("wrong-input") ? wrongInputsFor(games) : []) {
    const plan: Plan = { aim: "wrong-input", chances, mostTurns: given ?? 1, wrongInput: parts };
    yield plan;
    // A lucky guess cuts a game short too, so it takes two short games to show that a chance was lost.
    const answered = games.at(-1)?.answered ?? 0;
    if (answered > 0 && answered < (lostGames(games).at(-1)?.answered ?? 0)) yield plan;
  }
}

/** A program that repeats an answer may seed from the clock. It then needs a new second to draw a new one. */
function repeatsItsAnswer(games: Games): boolean {
  const answers = games.flatMap((game) => soleAnswer(game) ?? []);
  return new Set(answers).size < answers.length;
}
