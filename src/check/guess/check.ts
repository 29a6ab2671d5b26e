// `kata guess check`: which games are played, and for which rule.
import { setTimeout as delay } from "node:timers/promises";
import { seeded } from "../../random/seeded.js";
import type { Program } from "../program.js";
import type { PlayedGame } from "./game.js";
import type { RuleName } from "./names.js";
import { type Plan, Player } from "./player.js";
import { answered, chancesGiven, lostGames } from "./rules/chances.js";
import { isScoredRightly } from "./rules/feedback.js";
import { RULES } from "./rules/index.js";
import { cleanOnes } from "./rules/judgement.js";
import { CLOCK_TICK_MS } from "./rules/random-answer.js";
import { earlyWins } from "./rules/win.js";
import { WRONG_INPUTS } from "./rules/wrong-input.js";

/** `1234`, `1 2 3 4` and `1,2,3,4`. */
const SEPARATORS = ["", " ", ","];
/** Guesses past the last chance, to find where a lenient game ends. */
const SPARE_GUESSES = 6;
/** Half of all answers with repeated digits have none, so it takes this many games to meet one. */
const LEAST_GAMES = 10;
const MOST_GAMES = 45;
const MOST_TRIES = 6;
/** A slow program gets no more games than a rule needs once this much time has gone. */
const LEISURE_MS = 20_000;

export interface Check extends Program {
  seed: number;
  chances: number;
  opening: readonly string[];
  skip: readonly RuleName[];
  onProgress(text: string): void;
}

export interface Outcome {
  /** Empty if no form of a guess got feedback. */
  games: readonly PlayedGame[];
  /** The game that ended the check, if it could not be played through. */
  failed?: PlayedGame | undefined;
  /** How many processes were started. */
  runs: number;
}

export async function checkGuess(check: Check): Promise<Outcome> {
  const player = new Player(check, check.opening, seeded(check.seed));
  const play = (plan: Plan) => {
    check.onProgress(`playing game ${player.runs + 1}`);
    return player.play(plan);
  };
  const outcome = (failed?: PlayedGame) => ({ games: player.games, failed, runs: player.runs });

  const tries: PlayedGame[] = [];
  for (const separator of SEPARATORS) {
    if (player.games.length > 0) break;
    player.separator = separator;
    tries.push(await play(toLose(check.chances)));
  }
  if (player.games.length === 0) return outcome(tries[0]);

  const failed = () => cleanOnes(player.games).find(({ stop }) => stop === "failed");
  for await (const plan of plans(player.games, check)) {
    if (failed()) break;
    await play(plan);
  }
  return outcome(failed());
}

function toLose(chances: number): Plan {
  return { aim: "lose", chances, guesses: chances + SPARE_GUESSES };
}

/** The games after the first. `games` grows as they are played, and each plan depends on those before. */
async function* plans(games: readonly PlayedGame[], check: Check): AsyncGenerator<Plan> {
  const began = performance.now();
  const isOpen = (rule: RuleName) =>
    !check.skip.includes(rule) && RULES[rule](games, check.chances).result === "untested";

  for (let tries = 0; tries < 2 && RULES.chances(games, check.chances).result === "untested"; tries++) {
    const short = lostGames(games).at(-1);
    yield { ...toLose(check.chances), hearsOutFrom: short && answered(short) - 1 };
  }
  const given = chancesGiven(games);
  const chances = given ?? check.chances + SPARE_GUESSES;

  while (games.length < MOST_GAMES) {
    const isRight = isScoredRightly(games);
    const hasLeisure = !check.skip.includes("feedback") && performance.now() - began < LEISURE_MS;
    const needsAnswers = isRight && isOpen("random-answer");
    const needsWin = isRight && (isOpen("win") || (isOpen("last-chance") && earlyWins(games).length === 0));
    if (!needsAnswers && !needsWin && !(games.length < LEAST_GAMES && (hasLeisure || !isRight))) break;
    const [last, before] = games.toReversed();
    if (needsAnswers && last?.answer && last.answer === before?.answer)
      await delay(CLOCK_TICK_MS, 0, { signal: check.signal });
    yield { aim: "win", chances, guesses: chances, probesWin: isOpen("win") };
  }
  for (
    let tries = 0;
    tries < MOST_TRIES && given && isScoredRightly(games) && isOpen("last-chance");
    tries++
  ) {
    yield { aim: "win-last", chances, guesses: chances };
  }
  if (check.skip.includes("wrong-input")) return;
  for (const { characters } of WRONG_INPUTS) {
    yield { aim: "wrong-input", chances, guesses: given ?? 1, wrongInput: [...characters] };
  }
}
