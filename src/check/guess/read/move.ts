// Reads the reply to one guess: of all the feedback that it shows, which is the feedback on that guess?
import { type Feedback, isWin } from "../../../guess/rule.js";
import { newFeedback } from "./feedback-list.js";
import { hasOwnFeedback, type Reading } from "./feedback-text.js";
import type { Habits } from "./habits.js";
import type { Move, PlayedGame } from "./played-game.js";
import { linesOf } from "./text.js";
import type { TypedGuess } from "./transcript.js";

type EarlierMoves = Pick<PlayedGame, "habits" | "moves" | "turnCount" | "clues">;

/** `goesOn` is false if the game is known to have ended with this guess. */
export function readMove(typed: TypedGuess, game: EarlierMoves, { goesOn } = { goesOn: true }): Move {
  const reading = game.habits.read(typed.reply);
  const told = feedbackOn({ ...typed, ...reading }, game, goesOn);
  return { ...typed, ...reading, turnsBefore: game.turnCount, told };
}

export function showsWin({ told }: Move): boolean {
  return typeof told !== "string" && isWin(told);
}

function feedbackOn(typed: TypedGuess & Reading, game: EarlierMoves, goesOn: boolean): Move["told"] {
  const { shown } = typed;
  const { habits, moves, turnCount, clues } = game;
  if (!hasOwnFeedback(typed, typed.guess, moves)) return "none";
  // After an unclear reply, one feedback of the history is unknown. So the old cannot be told from the new any more.
  if (turnCount > clues.length) return "unclear";
  const told = newFeedback(shown, clues, habits);

  // The reply "1A2B. Not 4A0B yet" seems to have two new feedbacks. If the game goes on after it, the guess did not win,
  // so the 4A0B only names the goal. In the later replies of that game, it is then left out without waiting for proof.
  const hasNamedGoalBefore = moves.some((move) => move.shown.some(isWin));
  if (hasNamedGoalBefore || (told === "unclear" && goesOn)) {
    const withoutGoal = shown.filter((feedback) => !isWin(feedback));
    const other = newFeedback(withoutGoal, clues, habits);
    if (typeof other !== "string") return other;
  }
  if (typeof told !== "string") return told;

  // After "4A0B You win!", a program may make guesses of its own, and score them. None of that is on the player's guess.
  const upToWin = newFeedback(shown.slice(0, shown.findIndex(isWin) + 1), clues, habits);
  if (!hasNamedGoalBefore && typeof upToWin !== "string") return upToWin;
  return feedbackBesideGuess(typed, habits) ?? told;
}

/** If just one feedback shares a line with the guess, as in "1 2 3 4  0A1B", that one is meant. */
function feedbackBesideGuess({ guess, reply }: TypedGuess, habits: Habits): Feedback | undefined {
  const linesWithGuess = linesOf(reply).filter((line) => line.replace(/\D/g, "").includes(guess));
  const beside = linesWithGuess.flatMap((line) => habits.read(line).shown);
  return beside.length === 1 ? beside[0] : undefined;
}
