import { formatGuesses } from "../../../guess/batch.js";
import {
  entriesOf,
  type Games,
  type GameThat,
  gamesThat,
  mayHaveRefused,
  type PlayedGame,
} from "../read/played-game.js";
import { mayRefuseAnyGuess } from "./feedback.js";
import { broken, crashed, holds, type Judgement, untested } from "./judgement.js";

/** The games that were lost on purpose, and whose chances can be counted. */
export function lostGames(games: Games): GameThat<"lost">[] {
  return gamesThat("lost", games).filter((game) => game.plan.aim === "lose" && !mayHaveRefused(game));
}

/** A game that was played to lose, and still gave feedback when the player left it. */
export function endlessGame(games: Games): PlayedGame | undefined {
  return gamesThat("open", games).find(({ plan }) => plan.aim === "lose");
}

/** The chances that the program really gives, if a game was lost. */
export function chancesGiven(games: Games): number | undefined {
  return lostGames(games).at(-1)?.outcome.chances;
}

export function countChances(games: Games, expected: number): Judgement {
  const long = games.find(({ answered }) => answered > expected);
  if (long) {
    const count = `${long.outcome.kind === "lost" ? "" : "at least "}${formatGuesses(long.answered)}`;
    return broken({
      brief: `${count} get feedback, not ${expected}`,
      seen: `Only ${formatGuesses(expected)} should get feedback, but ${count} do. The game is shown up to guess ${expected + 1}.`,
      findings: ["too-many"],
      shown: entriesOf(long, long.moves.filter(({ turnsBefore }) => turnsBefore <= expected).length),
    });
  }
  const loss = gamesThat("lost", games).find(({ outcome }) => outcome.crash);
  if (loss?.outcome.crash) return crashed(loss, loss.outcome.crash, "a last guess that loses");

  const [game, before] = lostGames(games).toReversed();
  if (!game) return untested("no game could be played to a sure end");
  const guesses = formatGuesses(game.answered);
  if (game.answered === expected) return holds(`feedback on ${guesses}, and no more`);

  // Where the scoring is wrong, one short game may have been won by luck, with no 4A0B to say so.
  if (before?.answered !== game.answered) return untested("no two lost games had the same length");
  if (game.interruptions.length > 0 || mayRefuseAnyGuess(games))
    return untested("guesses without feedback may have cost chances");
  const shown = entriesOf(game);
  if (game.outcome.move.told === "none") {
    const seen = `Guess ${expected} gets a reply, but no feedback that can be read.`;
    return broken({
      brief: "the last guess gets no readable feedback",
      seen,
      findings: ["last-unanswered"],
      shown,
    });
  }
  const seen = `There should be feedback on ${formatGuesses(expected)}, but there is on only ${game.answered}.`;
  return broken({
    brief: `feedback on only ${guesses}, not ${expected}`,
    seen,
    findings: ["too-few"],
    shown,
  });
}
