import { CHANCES, isWin, score, type Turn } from "../guess/rule.js";
import { advise } from "./advice.js";
import { digitsOf, possibleAnswers } from "./codes.js";

export interface Summary {
  type: "summary";
  games: number;
  /** Within the six chances. */
  wins: number;
  gamesByTurns: Record<number, number>;
}

/** Follows the coach until it finds `answer`, past the last chance if need be. It is told only the feedback. */
export function playAgainst(answer: string, nextGuess = (history: Turn[]) => advise(history).guess): Turn[] {
  const history: Turn[] = [];
  for (;;) {
    const guess = nextGuess(history);
    const turn = { guess, ...score(answer, guess) };
    history.push(turn);
    if (isWin(turn)) return history;
  }
}

export function playAll(onProgress: (played: number, games: number) => void): Summary {
  // The same feedback always gets the same advice, so games that begin alike share it.
  const advice = new Map<string, string>();
  function nextGuess(history: Turn[]): string {
    const key = history.map(({ a, b }) => `${a}${b}`).join();
    const guess = advice.get(key) ?? advise(history).guess;
    advice.set(key, guess);
    return guess;
  }

  const answers = possibleAnswers([]).map(digitsOf);
  const summary: Summary = { type: "summary", games: 0, wins: 0, gamesByTurns: {} };
  for (const answer of answers) {
    const turns = playAgainst(answer, nextGuess).length;
    summary.gamesByTurns[turns] = (summary.gamesByTurns[turns] ?? 0) + 1;
    if (turns <= CHANCES) summary.wins++;
    onProgress(++summary.games, answers.length);
  }
  return summary;
}
