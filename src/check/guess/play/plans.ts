// Which games are played after the first. It asks the rules what they still lack, so that no game is played in vain.
import { fitsSomeAnswer, type Games, gamesThat, soleAnswer } from "../read/played-game.js";
import type { Plan } from "../read/transcript.js";
import { countChances } from "../rules/chances.js";
import { isScoredRightly } from "../rules/feedback.js";
import { lateWin, needsMoreLosses } from "../rules/last-chance.js";
import {
  chancesGiven,
  mayLeaveAtUsualQuestion,
  mayWaitForAnswer,
  seeminglyLostGames,
  turnsGiven,
} from "../rules/losses.js";
import type { Expectations, RuleName } from "../rules/names.js";
import { CLOCK_TICK_MS } from "../rules/random-answer.js";
import { judgeRule } from "../rules/verdict.js";
import { earlyWins } from "../rules/win.js";
import { wrongInputsFor } from "../rules/wrong-input.js";
import type { World } from "./player.js";

/** This many guesses are typed past the last chance. That finds the end of a game that gives twice the usual six. */
const SPARE_GUESSES = 7;
/**
 * A program that may draw a digit twice does so in only half of its games. Among this many games, one nearly always
 * shows it.
 */
const GAMES_FOR_FEEDBACK = 11;
const MOST_GAMES = 45;
const MOST_LOSSES = 3;
const MOST_LAST_CHANCES = 8;
/** Even if a program has only two taunts, this many further losses nearly always show the other one. */
const MOST_LOSSES_TO_COMPARE = 7;
/** After this long, a program whose feedback has been right so far is not played just for more feedback. */
const TIME_FOR_SPARE_GAMES_MS = 20_000;

export function planToLose(chances: number): Plan {
  return { aim: "lose", chances, mostTurns: chances + SPARE_GUESSES };
}

/** Even with `--skip chances`, the other rules need to know how many chances a game gives. */
function needsLoss(games: Games, { chances }: Expectations): boolean {
  const isUncounted = countChances(games, chances).result === "untested" || mayLeaveAtUsualQuestion(games);
  return games.length < MOST_LOSSES && isUncounted;
}

/** True if further games could still decide the rule. */
function isUndecided(rule: RuleName, games: Games, { chances, skip }: Expectations): boolean {
  if (skip.includes(rule) || !isScoredRightly(games)) return false;
  return judgeRule(rule, games, chances).result === "untested";
}

/** Until the chances are counted, the next game is played to lose. From then on, it is played to win. */
export function nextPlan(games: Games, expected: Expectations): Plan {
  if (needsLoss(games, expected)) return planToLose(expected.chances);
  // Even if a stop may have been at a question, the player cannot get past it, and so must win before it.
  const chances =
    chancesGiven(games) ??
    seeminglyLostGames(games).at(-1)?.outcome.chances ??
    expected.chances + SPARE_GUESSES;
  // A guess such as 0123 is first tried at the start of a game. If the program crashes there, only the 0 can be the
  // cause.
  const startsWithZero = !games.some(({ plan }) => plan.startsWithZero);
  const probesWin = isUndecided("win", games, expected);
  return { aim: "win", chances, mostTurns: chances, startsWithZero, probesWin };
}

/** The plans of all further games. The caller adds each game to `games` before it asks for the next plan. */
export async function* plans(games: Games, expected: Expectations, world: World): AsyncGenerator<Plan> {
  const spareTimeEndsMs = world.nowMs() + TIME_FOR_SPARE_GAMES_MS;
  while (needsLoss(games, expected)) yield nextPlan(games, expected);

  // One game starts with a 0, whichever rules are skipped.
  const toWin = nextPlan(games, expected);
  if (toWin.startsWithZero) yield toWin;
  while (games.length < MOST_GAMES) {
    const hasSpareTime = world.nowMs() < spareTimeEndsMs;
    const needsAnswers = isUndecided("random-answer", games, expected);
    const needsGame =
      needsAnswers ||
      needsEarlyWin(games, expected) ||
      needsAnyWin(games) ||
      needsFeedback(games, expected, { hasSpareTime });
    if (!needsGame) break;
    if (needsAnswers && repeatsItsAnswer(games)) await world.pause(CLOCK_TICK_MS);
    yield nextPlan(games, expected);
  }

  const given = chancesGiven(games);
  if (given) yield* plansToWinLast(games, expected, given);
  if (!expected.skip.includes("last-chance")) yield* plansToCompareLosses(games, expected);
  if (!expected.skip.includes("wrong-input")) {
    // If no game was lost, the chances cannot be counted. One turn then shows that the game goes on.
    yield* plansWithWrongInput(games, { aim: "wrong-input", chances: toWin.chances, mostTurns: given ?? 1 });
  }
}

/** The rule `last-chance` needs an early win too, to compare the late one with. */
function needsEarlyWin(games: Games, expected: Expectations): boolean {
  if (isUndecided("win", games, expected)) return true;
  const hasLastChance = chancesGiven(games) !== undefined;
  return hasLastChance && isUndecided("last-chance", games, expected) && earlyWins(games).length === 0;
}

/** Only a win shows whether the question at which the games stop is one like "Play again?". */
function needsAnyWin(games: Games): boolean {
  const isInDoubt = seeminglyLostGames(games).some((game) => mayWaitForAnswer(game, games));
  return isInDoubt && isScoredRightly(games) && gamesThat("won", games).length === 0;
}

function needsFeedback(
  games: Games,
  { skip }: Expectations,
  { hasSpareTime }: { hasSpareTime: boolean },
): boolean {
  if (skip.includes("feedback") || games.length >= GAMES_FOR_FEEDBACK) return false;
  // A cause of wrong scoring is named only if it fits many games, so those are played however long they take.
  return hasSpareTime || !games.every(fitsSomeAnswer);
}

/** The last guess may miss, so this can take several games. */
function* plansToWinLast(games: Games, expected: Expectations, chances: number): Generator<Plan> {
  for (let tries = 0; tries < MOST_LAST_CHANCES; tries++) {
    if (!isUndecided("last-chance", games, expected) || lateWin(games)) return;
    yield { aim: "win-last", chances, mostTurns: chances };
  }
}

function* plansToCompareLosses(games: Games, { chances }: Expectations): Generator<Plan> {
  for (let tries = 0; tries < MOST_LOSSES_TO_COMPARE && needsMoreLosses(games); tries++)
    yield planToLose(chances);
}

function* plansWithWrongInput(games: Games, plan: Plan): Generator<Plan> {
  for (const { parts } of wrongInputsFor(games)) {
    yield { ...plan, wrongInput: parts };
    // A game with five turns in place of six may have lost a chance, or have been won by luck. A second one tells.
    const turns = games.at(-1)?.turnCount ?? 0;
    const usualTurns = turnsGiven(games) ?? 0;
    if (turns > 0 && turns < usualTurns) yield { ...plan, wrongInput: parts };
  }
}

/** A program that repeats an answer may seed from the clock. It then needs a new second to draw a new one. */
function repeatsItsAnswer(games: Games): boolean {
  const answers = games.flatMap((game) => soleAnswer(game) ?? []);
  return new Set(answers).size < answers.length;
}
