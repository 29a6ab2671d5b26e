// The valid guesses that a program refuses. The player avoids their like, and several rules must allow for them.
import { entriesOf, entriesUpTo, type Games, type PlayedGame } from "../read/played-game.js";
import type { Entry } from "../read/transcript.js";

/**
 * The guesses that programs are known to refuse: those that start with 0, and those with a digit that the program
 * lacks.
 */
const REFUSED_KINDS = [/^0/, /0/, /9/, /8/, /7/];

export interface Refusal {
  guess: string;
  shown: Entry[];
  /** The first of the known kinds that this guess is of, unless a guess of that kind has got feedback. */
  kind: RegExp | undefined;
}

export function refusalsIn(games: Games): Refusal[] {
  const accepted = games.flatMap(({ clues }) => clues.map(({ guess }) => guess));
  const kinds = REFUSED_KINDS.filter((kind) => !accepted.some((guess) => kind.test(guess)));
  return games.flatMap(refusedIn).map(({ guess, shown }) => {
    return { guess, shown, kind: kinds.find((kind) => kind.test(guess)) };
  });
}

function refusedIn(game: PlayedGame): Omit<Refusal, "kind">[] {
  const { outcome, interruptions } = game;
  if (outcome.kind === "refused") return [{ guess: outcome.move.guess, shown: entriesOf(game) }];
  const refusals = interruptions.filter(({ kind }) => kind === "refusal");
  return refusals.map(({ move, next }) => ({ guess: move.guess, shown: entriesUpTo(game, next) }));
}

/**
 * True if a refused guess was of no known kind, as when a program prints "nothing" in place of 0A0B. The player cannot
 * avoid such guesses, and one on the last chance makes a game look shorter than it is.
 */
export function mayRefuseAnyGuess(games: Games): boolean {
  return refusalsIn(games).some(({ kind }) => !kind);
}
