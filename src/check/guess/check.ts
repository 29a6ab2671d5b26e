// `kata guess check`: find the form of a guess, and play the games that the rules need.
import { setTimeout as delay } from "node:timers/promises";
import { seeded } from "../../random/seeded.js";
import type { Program } from "../program.js";
import { findForm, type Unplayable } from "./play/forms.js";
import { type Expectations, plans } from "./play/plans.js";
import { type Manner, Player, type World } from "./play/player.js";
import type { PlayedGame } from "./read/played-game.js";
import { endedAtZero, mayHaveCrashedOnWin } from "./read/refusals.js";
import { crashedWins } from "./rules/win.js";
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
  const games = await findForm(player, check);
  if ("reason" in games) return { games: [], unplayable: games, runs: player.runs };

  const [{ separator }] = games;
  for await (const plan of plans(games, check, world)) {
    if (games.some(endsTheCheck)) break;
    games.push(await player.play(plan, separator, games));
  }
  // A crash on a guess that may have won is the fault of `win` only if one that surely won crashed too.
  const unexplained = crashedWins(games).length === 0 ? games.find(mayHaveCrashedOnWin) : undefined;
  return { games, failed: games.find(endsTheCheck) ?? unexplained, runs: player.runs };
}

/** A crash on wrong input, on a guess that starts with 0, or on a win breaks a rule instead. */
function endsTheCheck(game: PlayedGame): boolean {
  return game.state === "failed" && !game.wrongInput && !endedAtZero(game) && !mayHaveCrashedOnWin(game);
}
