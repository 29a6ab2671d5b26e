// Plays the first game in one form. It shows what is ordinary for the program, so it is played again if it may mislead.
import { areAllAlike } from "../read/feedback-list.js";
import { possibleTitlesIn } from "../read/feedback-text.js";
import { hasOpeningComeBack, type PlayedGame } from "../read/played-game.js";
import { openingOf } from "../read/transcript.js";
import { planToLose } from "./plans.js";
import type { Player } from "./player.js";

/** If this many fresh processes all do the same, that is taken for a habit of the program, and not for luck. */
export const PROCESSES_TO_BE_SURE = 3;
/** In a game of fewer turns, every guess often gets the same feedback by luck. */
const TURNS_TO_VARY = 5;

export async function playFirstGame(player: Player, separator: string, chances: number): Promise<PlayedGame> {
  for (let tries = 1; ; tries++) {
    const game = await player.play(planToLose(chances), separator, []);
    // Until a title such as "*** 1A2B ***" is known, it is read as feedback.
    const wasMisread = player.titles.length === 0 && (await learnTitles(player, game));
    const isTooShort = game.turnCount > 0 && game.turnCount < TURNS_TO_VARY && !varies(game);
    const needsAnother = wasMisread || (isTooShort && tries < PROCESSES_TO_BE_SURE);
    if (!needsAnother) return confirmEnd(player, game);
  }
}

/** True if the guesses did not all get the same feedback. */
export function varies({ clues }: PlayedGame): boolean {
  return !areAllAlike(clues);
}

/** A line that reads 1A2B in the first reply of three fresh processes is a title. True if there is one. */
async function learnTitles(player: Player, game: PlayedGame): Promise<boolean> {
  const titlesIn = (each: PlayedGame) => possibleTitlesIn(each.moves[0]?.reply ?? "", openingOf(each));
  let titles = titlesIn(game);
  for (let processes = 1; processes < PROCESSES_TO_BE_SURE && titles.length > 0; processes++) {
    const again = titlesIn(await player.play({ ...game.plan, mostTurns: 1 }, game.separator, []));
    titles = titles.filter((title) => again.includes(title));
  }
  player.titles = titles;
  return titles.length > 0;
}

/**
 * A line of the opening that comes back may start a new game, as "Welcome" does. But it may also belong to this one
 * game, as "DEBUG answer 5091" does. Only a second opening can tell, so a first game that ended so is played again.
 */
async function confirmEnd(player: Player, first: PlayedGame): Promise<PlayedGame> {
  return hasOpeningComeBack(first) ? player.play(first.plan, first.separator, [first]) : first;
}
