import { formatGuesses } from "../../../guess/batch.js";
import { type PlayedGame, saysMore } from "../game.js";
import { broken, holds, type Judgement, untested } from "./judgement.js";

/** Games that were lost on purpose, and in which no guess was refused. */
export function lostGames(games: readonly PlayedGame[]): PlayedGame[] {
  return games.filter(
    ({ aim, stop, wentOn }) => aim === "lose" && stop !== "won" && stop !== "failed" && !wentOn,
  );
}

/** How many guesses got feedback. */
export function answered({ turns, stop }: PlayedGame): number {
  return turns.length + Number(stop === "unclear");
}

/** The last guess was read, and the game ended with no feedback on it. */
function leavesLastUnanswered(game: PlayedGame): boolean {
  const last = game.guesses[game.chances - 1];
  return answered(game) === game.chances - 1 && Boolean(last?.reply) && !saysMore(game, game.chances - 2);
}

/** The chances that the program really gives, if a game can be lost. */
export function chancesGiven(games: readonly PlayedGame[]): number | undefined {
  const game = lostGames(games).at(-1);
  if (!game || game.stop === "going") return undefined;
  return leavesLastUnanswered(game) ? game.chances : answered(game);
}

export function chancesRule(games: readonly PlayedGame[], chances: number): Judgement {
  const lost = lostGames(games);
  const [game, before] = lost.toReversed();
  if (!game) return untested("no game could be played to its end");
  const count = answered(game);
  const guesses = formatGuesses(count);
  if (count === chances) return holds(`${guesses}, and no more`);
  if (count > chances) {
    const brief = `${game.stop === "going" ? "at least " : ""}${guesses} get feedback, not ${chances}`;
    return broken(brief, `guess ${chances + 1} should get no feedback.`, ["too-many"], game, chances + 1);
  }
  // One short game may have been won by luck, with no 4A0B to say so.
  if (!before || answered(before) !== count) return untested("lost games differ in length");
  return leavesLastUnanswered(game)
    ? broken(
        "the last guess gets no feedback",
        `guess ${chances} is read, but the game ends without its feedback.`,
        ["last-unanswered"],
        game,
      )
    : broken(
        `the game ends after ${guesses}, not ${chances}`,
        `${formatGuesses(chances)} should get feedback.`,
        ["too-few"],
        game,
      );
}
