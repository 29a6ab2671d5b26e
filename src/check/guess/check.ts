/*
 * `kata guess check`. Read this file first, and then `read/game.ts`. The check starts the program (`run`), types
 * guesses (`play`), reads each game once (`read`), judges the games (`rules`), and prints the result (`report`).
 *
 * The words of this folder:
 *
 *   form       How a guess is typed: 1234, 1 2 3 4 or 1,2,3,4.
 *   opening    All that a program prints before the first guess, with the lines of --opening that are typed to it.
 *   reply      All that a program prints after one typed line.
 *   question   Something that a program asks in place of a guess, such as "Want a hint?" or "Play again?". The check
 *              cannot understand it, so its next guess is taken for the answer to the question.
 *   refusal    No feedback on a valid guess, even when that guess is typed again.
 *   ordinary   Of a reply or its words: as in the middle of a game, where nothing has been won or lost.
 *   farewell   What a program adds to its reply when a game is over, such as "You lose". The check knows no wording,
 *              so it takes any words that the earlier replies lacked for one.
 *   outcome    How one game ended: won, lost, and so on. `read/played-game.ts` lists the kinds.
 */
import { setTimeout as delay } from "node:timers/promises";
import { seeded } from "../../random/seeded.js";
import type { Program } from "../program.js";
import { findForm, type Unplayable } from "./play/forms.js";
import { plans } from "./play/plans.js";
import { Player, type PlayerSettings, type World } from "./play/player.js";
import { type Games, type GameThat, gamesThat } from "./read/played-game.js";
import type { Expectations } from "./rules/names.js";
import { judgeGames, judgeUnplayable, type Ruling } from "./rules/verdict.js";
import { crashedWins } from "./rules/win.js";
import { atTerminal } from "./run/terminal.js";

export interface GuessCheck extends Program, Expectations, PlayerSettings {
  seed: number;
}

/** All that the report prints. */
export interface CheckedGame extends Ruling {
  /** Empty if the program could not be played at all. */
  games: Games;
  unplayable?: Unplayable;
  /** The game in which a valid guess made the program crash, hang or flood. */
  failed?: GameThat<"failed"> | undefined;
  /** How many processes were started. */
  runs: number;
}

export function checkGuess(check: GuessCheck): Promise<CheckedGame> {
  return checkIn(check, {
    atTerminal: (talk) => atTerminal(check, talk),
    nowMs: () => performance.now(),
    pause: (ms) => delay(ms, undefined, { signal: check.signal }),
  });
}

/** The check itself. It reaches the program and the clock only through `world`. */
export async function checkIn(check: GuessCheck, world: World): Promise<CheckedGame> {
  const player = new Player(world, check, seeded(check.seed));
  const games = await findForm(player, check);
  if ("reason" in games)
    return { ...judgeUnplayable(games.verdict, check), games: [], unplayable: games, runs: player.runs };

  // A failure after wrong input breaks that rule, and the check goes on.
  const failures = () => gamesThat("failed", games).filter(({ plan }) => !plan.wrongInput);
  const sureFailure = () => failures().find(({ outcome }) => !outcome.mayHaveWon);
  for await (const plan of plans(games, check, world)) {
    if (sureFailure()) break;
    games.push(await player.play(plan, games[0].separator, games));
  }
  // A crash on a guess that may have won is left to the rule `win`, if a guess that surely won crashed too.
  const failed = sureFailure() ?? (crashedWins(games).length === 0 ? failures()[0] : undefined);
  return { ...judgeGames(games, failed?.outcome.ending, check), games, failed, runs: player.runs };
}
