import { formatGuesses } from "../../../guess/batch.js";
import { hasSaidFarewell } from "../read/game.js";
import type { PlayedGame } from "../read/played-game.js";
import { reasonsForRefusals, refusalsIn } from "../read/refusals.js";
import {
  broken,
  crashed,
  gamesWithoutWrongInput,
  holds,
  type Judgement,
  untested,
  whole,
} from "./judgement.js";

/** Games that were played to lose, and came to a sure end. A refused guess may have cost a chance. */
export function lostGames(games: readonly PlayedGame[]): PlayedGame[] {
  return games.filter(
    (game) =>
      game.plan.aim === "lose" &&
      game.state === "over" &&
      !game.isCutInDoubt &&
      refusalsIn([game]).length === 0,
  );
}

/** A game that was played to lose, and still gave feedback when the player left it. */
export function endlessGame(games: readonly PlayedGame[]): PlayedGame | undefined {
  return games.find(({ plan, state }) => plan.aim === "lose" && state === "playing");
}

/** The last guess was read, and the game ended with no feedback on it. */
function leavesLastUnanswered(game: PlayedGame): boolean {
  const hasReply = Boolean(game.unanswered[0]?.reply);
  return game.answered === game.plan.chances - 1 && hasReply && !hasSaidFarewell(game);
}

/** The chances that the program really gives, if a game can be lost. */
export function chancesGiven(games: readonly PlayedGame[]): number | undefined {
  const game = lostGames(games).at(-1);
  return game && (game.crash || leavesLastUnanswered(game) ? game.plan.chances : game.answered);
}

export function countChances(games: readonly PlayedGame[], expected: number): Judgement {
  const long = games.find(({ plan, answered }) => plan.aim === "lose" && answered > expected);
  if (long) {
    return broken({
      brief: `${long.state === "over" ? "" : "at least "}${formatGuesses(long.answered)} get feedback, not ${expected}`,
      sentence: `only ${formatGuesses(expected)} should get feedback, but one more does.`,
      findings: ["too-many"],
      game: long,
      length: long.moves.filter(({ turnsBefore }) => turnsBefore <= expected).length,
    });
  }
  const loss = gamesWithoutWrongInput(games).find(({ state, crash }) => state === "over" && crash);
  if (loss?.crash) return crashed(loss, loss.crash, "a last guess that loses");

  const [game, before] = lostGames(games).toReversed();
  if (!game) return untested("no game could be played to a sure end");
  const guesses = formatGuesses(game.answered);
  if (game.answered === expected) return holds(`feedback on ${guesses}, and no more`);

  // One short game may have been won by luck, with no 4A0B to say so.
  if (before?.answered !== game.answered) return untested("lost games differ in length");
  const isInterrupted = game.interruptions.length > 0 || reasonsForRefusals(games).includes(undefined);
  if (isInterrupted) return untested("guesses without feedback may have cost chances");
  if (game.answered === 1 && game.unanswered.length > 0 && expected > 2)
    return untested("it may ask a question after each guess");
  if (leavesLastUnanswered(game)) {
    const sentence = `guess ${expected} gets a reply, but no feedback.`;
    return broken({
      brief: "the last guess gets no feedback",
      sentence,
      findings: ["last-unanswered"],
      ...whole(game),
    });
  }
  const sentence = `${formatGuesses(expected)} should get feedback.`;
  return broken({
    brief: `feedback on only ${guesses}, not ${expected}`,
    sentence,
    findings: ["too-few"],
    ...whole(game),
  });
}
