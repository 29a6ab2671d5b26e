import type { Turn } from "../../../guess/rule.js";
import { feedbackIn, isSameFeedback, showsGuess, without } from "../read/feedback-text.js";
import type { Move, PlayedGame } from "../read/played-game.js";
import { linesOf } from "../read/text.js";
import { broken, gamesWithoutWrongInput, holds, type Judgement, shortest, untested } from "./judgement.js";

export function history(all: readonly PlayedGame[]): Judgement {
  const games = gamesWithoutWrongInput(all).filter((game) => movesWithHistoryDue(game).length > 0);
  const lapse = shortest(
    games.flatMap((game) => {
      const move = movesWithHistoryDue(game).find(
        (each) => !showsTurns(each, game.turns.slice(0, each.turnsBefore)),
      );
      return move ? { game, length: game.moves.indexOf(move) + 1 } : [];
    }),
  );
  if (!lapse)
    return games.length > 0 ? holds("earlier guesses are shown again") : untested("no game was long enough");
  const sentence = "the last reply should show each earlier guess again, with its feedback.";
  return broken({
    brief: "a reply lacks an earlier guess or its feedback",
    sentence,
    findings: [],
    ...lapse,
  });
}

/** The first reply has none to show, and the one that ends a game need not. */
function movesWithHistoryDue({ moves, turns, plan }: PlayedGame): Move[] {
  const lastTurn = Math.min(turns.length, plan.chances) - 1;
  return moves.filter(
    ({ told, turnsBefore }) => told !== "none" && turnsBefore > 0 && turnsBefore < lastTurn,
  );
}

function showsTurns({ guess: latest, reply, shown, around }: Move, earlier: Turn[]): boolean {
  const lines = linesOf(reply);
  if (earlier.some((turn) => isBesideWrongFeedback(turn, lines, latest))) return false;
  // `around[index]` stands before `shown[index]`, and `around[index + 1]` after it.
  const isPaired = (turn: Turn, side: 0 | 1) =>
    shown.some(
      (feedback, index) =>
        isSameFeedback(feedback, turn) && showsGuess(around[index + side] ?? "", turn.guess),
    );
  const isInTable = ({ guess, a, b }: Turn) => lines.some((line) => showsGuess(line, `${guess}${a}${b}`));
  const listsGuesses = (text: string) => earlier.every(({ guess }) => showsGuess(text, guess));
  return (
    earlier.every((turn) => isPaired(turn, 0)) ||
    earlier.every((turn) => isPaired(turn, 1)) ||
    earlier.every(isInTable) ||
    (around.some(listsGuesses) && without(shown, earlier) !== undefined)
  );
}

/** Whether the guess shares a line with one feedback, but never with its own. */
function isBesideWrongFeedback(turn: Turn, lines: string[], latest: string): boolean {
  const withGuess = lines.filter((line) => showsGuess(line, turn.guess));
  const hasOwn = (line: string) => feedbackIn(line, "").some((feedback) => isSameFeedback(feedback, turn));
  // The line of the latest guess may hold the digits of an earlier one by chance.
  const hasOne = (line: string) => feedbackIn(line, "").length === 1 && !showsGuess(line, latest);
  return withGuess.some(hasOne) && !withGuess.some(hasOwn);
}
