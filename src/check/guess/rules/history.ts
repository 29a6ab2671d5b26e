import type { Turn } from "../../../guess/rule.js";
import { isSameFeedback, without } from "../read/feedback-list.js";
import { feedbackIn, showsGuess } from "../read/feedback-text.js";
import { entriesUpTo, type Games, type Move, type PlayedGame } from "../read/played-game.js";
import { linesOf } from "../read/text.js";
import { broken, holds, type Judgement, shortest, untested } from "./judgement.js";

export function history(games: Games): Judgement {
  if (games.some(({ entries }) => entries.some(({ isFullScreen }) => isFullScreen)))
    return untested("a full-screen program sends only what has changed");
  const due = games.flatMap((game) => movesWithHistoryDue(game).map((move) => ({ game, move })));
  if (due.length === 0) return untested("no game was long enough");
  const lapses = due.filter(({ game, move }) => !showsHistoryAt(game, move));
  const lapse = shortest(lapses.map(({ game, move }) => ({ shown: entriesUpTo(game, move) })));
  if (!lapse) return holds("earlier guesses are shown again");
  const seen = "The last reply here does not show each earlier guess again, with its feedback.";
  return broken({ brief: "a reply lacks an earlier guess or its feedback", seen, ...lapse });
}

/** A program may show it in the reply to the guess, or once the question before that guess is answered. */
function showsHistoryAt({ moves, clues }: PlayedGame, { turnsBefore }: Move): boolean {
  const ofThisTurn = moves.filter((move) => move.turnsBefore === turnsBefore);
  return ofThisTurn.some((move) => showsTurns(move, clues.slice(0, turnsBefore)));
}

/** The first reply has no history to show, and the one that ends a game need not show it. */
function movesWithHistoryDue({ moves, clues, plan }: PlayedGame): Move[] {
  const lastIndex = Math.min(clues.length, plan.chances) - 1;
  const turns = moves.filter(({ told }) => told !== "none");
  return turns.slice(1, Math.max(lastIndex, 0));
}

/**
 * A history may show the turn 1234 0A1B in any of these ways:
 *
 *     after its guess     1 2 3 4  0A1B
 *     before its guess    0A1B for 1234
 *     in a table          1234 | 0 | 1
 *     in two lists        Guesses: 1234, 5678   Results: 0A1B, 1A0B
 */
function showsTurns({ guess: latest, reply, shown, around }: Move, earlier: Turn[]): boolean {
  const lines = linesOf(reply);
  if (earlier.some((clue) => isBesideWrongFeedback(clue, lines, latest))) return false;
  // `around[at]` stands before `shown[at]`, and `around[at + 1]` after it.
  const hasGuessIn = (texts: string[]) => (clue: Turn) =>
    shown.some((told, at) => isSameFeedback(told, clue) && showsGuess(texts[at] ?? "", clue.guess));
  const isAfterGuess = hasGuessIn(around);
  const isBeforeGuess = hasGuessIn(around.slice(1));
  const isInTable = ({ guess, a, b }: Turn) => lines.some((line) => showsGuess(line, `${guess}${a}${b}`));
  const listsGuesses = (text: string) => earlier.every(({ guess }) => showsGuess(text, guess));
  return (
    earlier.every(isAfterGuess) ||
    earlier.every(isBeforeGuess) ||
    earlier.every(isInTable) ||
    (around.some(listsGuesses) && without(shown, earlier) !== undefined)
  );
}

/**
 * True if the guess shares a line with some other feedback and never with its own, as in a history that is one line
 * off.
 */
function isBesideWrongFeedback(clue: Turn, lines: string[], latest: string): boolean {
  const withGuess = lines.filter((line) => showsGuess(line, clue.guess));
  const hasOwn = (line: string) => feedbackIn(line).some((feedback) => isSameFeedback(feedback, clue));
  // The line "1 2 3 4  0A1B" of the latest guess also holds the digits of an earlier guess 2340, by chance.
  const hasJustOne = (line: string) => feedbackIn(line).length === 1 && !showsGuess(line, latest);
  return withGuess.some(hasJustOne) && !withGuess.some(hasOwn);
}
