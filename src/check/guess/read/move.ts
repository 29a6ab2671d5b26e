// Reads the reply to one guess: of all the feedback that it shows, which is the feedback on that guess?
import { type Feedback, isWin } from "../../../guess/rule.js";
import { newFeedback } from "./feedback-text.js";
import type { Move, PlayedGame } from "./played-game.js";
import { linesOf } from "./text.js";
import type { TypedGuess } from "./transcript.js";

type GameSoFar = Pick<PlayedGame, "habits" | "moves" | "answered" | "turns">;

/** `isOver`: no later guess of the game got feedback. */
export function readMove(typed: TypedGuess, game: GameSoFar, isOver = false): Move {
  const reading = game.habits.read(typed.reply);
  const told = feedbackOn(typed, reading.shown, game, isOver);
  return { ...typed, ...reading, turnsBefore: game.answered, told };
}

export function showsWin({ told }: Move): boolean {
  return typeof told !== "string" && isWin(told);
}

function feedbackOn({ guess, reply }: TypedGuess, shown: Feedback[], game: GameSoFar, isOver: boolean) {
  const { habits, moves, answered, turns } = game;
  // After one unclear reply, it is not known what a history should hold.
  if (answered > turns.length) return shown.length > 0 ? "unclear" : "none";
  const told = newFeedback(shown, turns, habits.showsHistory);

  // Beside other new feedback, a 4A0B only names the goal if the game goes on from it, as after "Not 4A0B yet".
  if ((told === "unclear" && !isOver) || moves.some((move) => move.shown.some(isWin))) {
    const withoutGoal = shown.filter((feedback) => !isWin(feedback));
    const other = newFeedback(withoutGoal, turns, habits.showsHistory);
    if (typeof other !== "string") return other;
  }
  if (typeof told !== "string") return told;

  // If just one feedback shares a line with the guess, that one is meant.
  const linesWithGuess = linesOf(reply).filter((line) => line.replace(/\D/g, "").includes(guess));
  const [beside, second] = linesWithGuess.flatMap((line) => habits.read(line).shown);
  return beside && !second ? beside : told;
}
