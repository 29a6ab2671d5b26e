// `kata guess check`: find the form of a guess, and play the games that the rules need.
import { setTimeout as delay } from "node:timers/promises";
import { seeded } from "../../random/seeded.js";
import type { Program } from "../program.js";
import { type Attempt, findForm, findLaterForm, isMostlyMisscored, type Unplayable } from "./play/forms.js";
import { type Expectations, plans, planToLose } from "./play/plans.js";
import { type Manner, Player, type World } from "./play/player.js";
import type { PlayedGame } from "./read/played-game.js";
import { endedAtZero } from "./read/refusals.js";
import { isScoredRightly } from "./rules/feedback.js";
import { atTerminal } from "./run/terminal.js";

export interface Check extends Program, Expectations, Manner {
  seed: number;
}

export interface Outcome {
  /** Empty if it could not be played at all. */
  games: readonly PlayedGame[];
  unplayable?: Unplayable;
  /** The game in which a valid guess made it crash, hang or flood. That ends the check. */
  failed?: PlayedGame | undefined;
  /** How many processes were started. */
  runs: number;
}

export function checkGuess(check: Check): Promise<Outcome> {
  return checkIn(check, {
    atTerminal: (talk) => atTerminal(check, talk),
    nowMs: () => performance.now(),
    pause: (ms) => delay(ms, undefined, { signal: check.signal }),
  });
}

/** The check itself. It reaches the program and the clock only through `world`. */
export async function checkIn(check: Check, world: World): Promise<Outcome> {
  const player = new Player(world, check, seeded(check.seed));
  const form = await findForm(player, planToLose(check.chances));
  if ("reason" in form) return { games: [], unplayable: form, runs: player.runs };

  async function playIn({ separator, game }: Attempt): Promise<PlayedGame[]> {
    const games = [game];
    for await (const plan of plans(games, check, world)) {
      if (games.some(endsTheCheck)) break;
      games.push(await player.play(plan, separator, games));
    }
    return games;
  }

  let games = await playIn(form);
  // A form that is misread can fit one game by luck. The scoring is not blamed while another form may be read.
  const other = isMostlyMisscored(games) && (await findLaterForm(player, planToLose(check.chances), form));
  if (other) {
    const otherGames = await playIn(other);
    if (isScoredRightly(otherGames)) games = otherGames;
  }
  return { games, failed: games.find(endsTheCheck), runs: player.runs };
}

/** A crash on wrong input, or on a guess that starts with 0, breaks a rule instead. */
function endsTheCheck(game: PlayedGame): boolean {
  return game.state === "failed" && !game.wrongInput && !endedAtZero(game);
}
