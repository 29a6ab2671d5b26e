// Which games were surely lost. The check cannot answer a question, and types a guess there. So if a game stops at a
// question, the check's own guess may be the cause, and the game shows nothing about its chances.
import {
  asksEachTurn,
  entriesUpTo,
  type Games,
  type GameThat,
  gamesThat,
  mayHaveRefused,
} from "../read/played-game.js";
import { withoutNumbers } from "../read/text.js";
import type { Plan } from "../read/transcript.js";

type Lost = GameThat<"lost">;

/** The games that were played to lose, and came to a stop. It may have been at a question. */
export function seeminglyLostGames(games: Games): Lost[] {
  return countable(games).filter(({ plan }) => plan.aim === "lose");
}

/** The games that were lost on purpose, and whose chances can be counted. */
export function lostGames(games: Games): Lost[] {
  if (mayLeaveAtUsualQuestion(games)) return [];
  return seeminglyLostGames(games).filter((game) => !mayWaitForAnswer(game, games));
}

/** The chances that the program really gives, if a game was lost. */
export function chancesGiven(games: Games): number | undefined {
  return lostGames(games).at(-1)?.outcome.chances;
}

/** The turns of a lost game without wrong input. A last guess with no feedback is a chance, but no turn. */
export function turnsGiven(games: Games): number | undefined {
  return lostGames(games).at(-1)?.turnCount;
}

/**
 * True if the game stopped too soon, at a question that may be "Want a hint? (y/n)". If the program asks the same after
 * a win, the question is one like "Play again?", and the game was over.
 */
export function mayWaitForAnswer({ outcome: { question } }: Lost, games: Games): boolean {
  if (question === undefined) return false;
  const wins = gamesThat("won", games).filter(({ outcome }) => outcome.afterwards !== "plays-on");
  const afterWins = wins.flatMap((win) => win.entries.slice(entriesUpTo(win, win.outcome.move).length - 1));
  return !afterWins.some(({ reply }) => withoutNumbers(reply).includes(withoutNumbers(question)));
}

/**
 * A program may ask "Go on?" after each turn, and leave if the line starts with a 4. Its games then end wherever the
 * check types such a guess. A real limit shows only in two or more games that all end after as many turns.
 * Games are compared only if they began with the same `wrongInput`, or with none.
 */
export function mayLeaveAtUsualQuestion(games: Games, wrongInput?: Plan["wrongInput"]): boolean {
  const losses = countable(games).filter(({ plan }) => plan.wrongInput === wrongInput);
  const lengths = new Set(losses.map(({ turnCount }) => turnCount));
  return losses.some(asksEachTurn) && (losses.length === 1 || lengths.size > 1);
}

function countable(games: Games): Lost[] {
  return gamesThat("lost", games).filter((game) => !mayHaveRefused(game));
}
