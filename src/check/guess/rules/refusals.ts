// The valid guesses that a program has refused, and what they have in common.
import { entriesOf, entriesUpTo, type PlayedGame } from "../read/played-game.js";
import type { Entry } from "../read/transcript.js";

/** The guesses that programs are known to refuse: those that start with 0, and those with a digit that the program lacks. */
const REFUSED_KINDS = [/^0/, /0/, /9/, /8/, /7/];

export interface Refusal {
  guess: string;
  shown: Entry[];
  /** The first kind that fits this guess, and no guess that got feedback. */
  kind: RegExp | undefined;
}

export function refusalsIn(games: readonly PlayedGame[]): Refusal[] {
  const accepted = games.flatMap(({ turns }) => turns.map(({ guess }) => guess));
  const kinds = REFUSED_KINDS.filter((kind) => !accepted.some((guess) => kind.test(guess)));
  const refusal = (guess: string, shown: Entry[]) => ({
    guess,
    shown,
    kind: kinds.find((kind) => kind.test(guess)),
  });
  return games.flatMap((game) =>
    game.outcome.kind === "refused"
      ? refusal(game.outcome.move.guess, entriesOf(game))
      : game.interruptions.flatMap(({ kind, move, next }) =>
          kind === "refusal" ? refusal(move.guess, entriesUpTo(game, next)) : [],
        ),
  );
}

/**
 * True if a refused guess was of no known kind, as when a program prints "nothing" in place of 0A0B. The player cannot
 * avoid such guesses, and one on the last chance makes a game look shorter than it is.
 */
export function mayRefuseAnyGuess(games: readonly PlayedGame[]): boolean {
  return refusalsIn(games).some(({ kind }) => !kind);
}
