import { formatGuesses } from "../../../guess/batch.js";
import {
  asksEachTurn,
  entriesOf,
  entriesOfTurns,
  type Games,
  type GameThat,
  gamesThat,
  type PlayedGame,
} from "../read/played-game.js";
import { broken, crashed, holds, type Judgement, untested } from "./judgement.js";
import { lostGames } from "./losses.js";
import { mayRefuseAnyGuess } from "./refusals.js";

/** A game that was played to lose, and still gave feedback when the player left it. */
export function endlessGame(games: Games): PlayedGame | undefined {
  return gamesThat("open", games).find(({ plan }) => plan.aim === "lose");
}

export function countChances(games: Games, expected: number): Judgement {
  const long = games.find(({ turnCount }) => turnCount > expected);
  if (long) return tooMany(long, expected);
  const withCrash = gamesThat("lost", games).find(({ outcome }) => outcome.crash);
  if (withCrash?.outcome.crash) return crashed(withCrash, withCrash.outcome.crash, "a last guess that loses");

  const [latest, before] = lostGames(games).toReversed();
  if (!latest) return untested("no game could be played to a sure end");
  if (latest.turnCount === expected) return holds(`feedback on ${formatGuesses(expected)}, and no more`);

  // One short game is no proof. If the scoring is wrong, a guess that seemed sure to lose may have won, with no 4A0B.
  if (before?.turnCount !== latest.turnCount) return untested("no two lost games had the same length");
  // A question after every turn is a habit. A single guess without feedback may have been scored, and not shown.
  if ((latest.interruptions.length > 0 && !asksEachTurn(latest)) || mayRefuseAnyGuess(games)) {
    return untested("guesses without feedback may have cost chances");
  }
  return tooFew(latest, expected);
}

function tooMany(game: PlayedGame, expected: number): Judgement {
  const guesses = formatGuesses(game.turnCount);
  const count = game.outcome.kind === "lost" ? guesses : `at least ${guesses}`;
  return broken({
    brief: `${count} get feedback, not ${expected}`,
    seen: `Only ${formatGuesses(expected)} should get feedback, but ${count} do. The game is shown up to guess ${expected + 1}.`,
    findings: ["too-many"],
    shown: entriesOfTurns(game, expected + 1),
  });
}

function tooFew(game: GameThat<"lost">, expected: number): Judgement {
  if (game.outcome.move.told === "none") {
    return broken({
      brief: "the last guess gets no readable feedback",
      seen: `Guess ${expected} gets a reply, but no feedback that can be read.`,
      findings: ["last-unanswered"],
      shown: entriesOf(game),
    });
  }
  return broken({
    brief: `feedback on only ${formatGuesses(game.turnCount)}, not ${expected}`,
    seen: `There should be feedback on ${formatGuesses(expected)}, but there is on only ${game.turnCount}.`,
    findings: ["too-few"],
    shown: entriesOf(game),
  });
}
