// The valid guesses that a program gave no feedback on, or none that could be read.
import { isCrash } from "./game.js";
import { canBeAnswer, fitsSomeAnswer, type PlayedGame } from "./played-game.js";

/** Why programs refuse a valid guess: they read it as a number, or have fewer than ten digits. */
const REASONS = [/^0/, /0/, /9/, /8/, /7/];

export interface Refusal {
  game: PlayedGame;
  guess: string;
  /** How many of the game's guesses show it. */
  length: number;
}

export function refusalsIn(games: readonly PlayedGame[]): Refusal[] {
  return games.flatMap((game) => {
    const [first] = game.moves;
    if (first && endedAtZero(game)) return { game, guess: first.guess, length: game.moves.length };
    return game.interruptions.flatMap(([move, again]) => {
      // A guess that is answered when it is typed again was taken by a question.
      if (!move || !again) return [];
      // A win may get no feedback either. Where no answer fits, any guess but the first may have been one.
      const mayHaveWon = fitsSomeAnswer(game) ? canBeAnswer(move.guess, game) : move.turnsBefore > 0;
      return mayHaveWon ? [] : { game, guess: move.guess, length: game.moves.indexOf(again) + 2 };
    });
  });
}

/** Whether a guess got no feedback even when it was typed again, and the game went on. It may have cost a chance. */
export function mayHaveRefused({ interruptions }: PlayedGame): boolean {
  return interruptions.some((moves) => moves.length > 1);
}

/** Whether a first guess that starts with 0 crashed or ended the game. Other first guesses are known not to. */
export function endedAtZero({ plan, answered, moves, state }: PlayedGame): boolean {
  return (
    plan.startsWithZero === true &&
    answered === 0 &&
    moves.length > 0 &&
    (state === "over" || state === "failed")
  );
}

/** Whether it crashed, with no feedback, on a guess that may have been the answer. */
export function mayHaveCrashedOnWin(game: PlayedGame): boolean {
  const last = game.moves.at(-1);
  if (!last || game.state !== "failed" || game.answered === 0) return false;
  return last.told === "none" && isCrash(last) && canBeAnswer(last.guess, game);
}

/** Whether a reply could not be read, and more feedback followed it: all of that is unclear too. */
export function hasUnreadableReply({ moves }: PlayedGame): boolean {
  return moves.filter(({ told }) => told === "unclear").length > 1;
}

/** For each refusal, the first reason that fits it and no guess that got feedback. Undefined, if there is none. */
export function reasonsForRefusals(games: readonly PlayedGame[]): (RegExp | undefined)[] {
  const accepted = games.flatMap(({ turns }) => turns.map(({ guess }) => guess));
  const possible = REASONS.filter((reason) => !accepted.some((guess) => reason.test(guess)));
  return refusalsIn(games).map(({ guess }) => possible.find((reason) => reason.test(guess)));
}
