import { formatGuesses, formatTurn } from "../guess/batch.js";
import { CHANCES, isWin, score, type Turn } from "../guess/rule.js";
import type { Screen } from "../stream/view.js";
import type { Page } from "../text/page.js";
import { toJson } from "../text/wording.js";
import { advise } from "./advice.js";
import { allAnswers } from "./codes.js";

export interface Summary {
  type: "summary";
  games: number;
  /** Within the six chances. */
  wins: number;
  gamesByTurns: Record<number, number>;
}

/** Follows the coach until it finds `answer`, past the last chance if need be. It is told only the feedback. */
export function playAgainst(answer: string): Turn[] {
  const history: Turn[] = [];
  for (;;) {
    const { guess } = advise(history);
    const turn = { guess, ...score(answer, guess) };
    history.push(turn);
    if (isWin(turn)) return history;
  }
}

/** One game, as its history or as the events of `kata guess --json`. */
export function printGame(answer: string, asJson: boolean, screen: Screen): void {
  const { page } = screen;
  const history = playAgainst(answer);
  const turns = history.length;
  const outcome = turns <= CHANCES ? "won" : "lost";
  for (const [index, turn] of history.entries()) {
    const event = { type: "guess", source: null, line: null, turn: index + 1, ...turn };
    page.writeLine(asJson ? toJson(event) : formatTurn(turn, page.paint));
  }
  if (asJson) page.writeLine(toJson({ type: "end", source: null, outcome, answer, turns }));
  if (outcome === "won") return;
  screen.raise("error");
  if (!asJson) screen.tell(`kata: lost: it took ${formatGuesses(turns)}, and there are ${CHANCES} chances`);
}

export function playAll(onProgress: (played: number, games: number) => void): Summary {
  const answers = allAnswers();
  const summary: Summary = { type: "summary", games: 0, wins: 0, gamesByTurns: {} };
  for (const answer of answers) {
    const turns = playAgainst(answer).length;
    summary.gamesByTurns[turns] = (summary.gamesByTurns[turns] ?? 0) + 1;
    if (turns <= CHANCES) summary.wins++;
    onProgress(++summary.games, answers.length);
  }
  return summary;
}

const LONGEST_BAR = 50;

export function printChart({ games, wins, gamesByTurns }: Summary, page: Page): void {
  const rows = Object.entries(gamesByTurns).map(([turns, count]) => ({ turns: Number(turns), count }));
  const most = Math.max(...rows.map(({ count }) => count));
  page.writeLine("guesses  games");
  for (const { turns, count } of rows) {
    const bar = page.paint(
      turns <= CHANCES ? "green" : "red",
      "#".repeat(Math.ceil((LONGEST_BAR * count) / most)),
    );
    page.writeLine(`${String(turns).padStart(7)}  ${String(count).padStart(5)}  ${bar}`);
  }
  const mean = rows.reduce((sum, { turns, count }) => sum + turns * count, 0) / games;
  page.writeLine(
    `Won ${wins} of ${games} games within ${CHANCES} guesses; the mean is ${mean.toFixed(2)} guesses.`,
  );
}
