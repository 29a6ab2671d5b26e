import { CHANCES } from "../guess/rule.js";
import type { Page } from "../text/page.js";
import type { Summary } from "./self-play.js";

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
