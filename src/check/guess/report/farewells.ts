// What a game's farewell means is for a person to judge, so the report quotes it.
import { formatDigits } from "../../../guess/batch.js";
import type { CheckedGame } from "../check.js";
import { entriesUpTo, type GameThat, gamesThat, type Move, soleAnswer } from "../read/played-game.js";
import { gamesWithoutWrongInput } from "../rules/judgement.js";
import { lateWin } from "../rules/last-chance.js";
import { lostGames } from "../rules/losses.js";
import { earlyWins } from "../rules/win.js";

type Ended = GameThat<"won" | "lost">;

interface Quotation {
  title: string;
  moves: Move[];
}

/** How a won and a lost game end, unless the report shows that already. */
export function farewellsToQuote(checked: CheckedGame): Quotation[] {
  const games = gamesWithoutWrongInput(checked.games);
  const shown = new Set(checked.rules.flatMap((rule) => (rule.result === "broken" ? rule.shown : [])));
  const isShown = (game: Ended) => entriesUpTo(game, game.outcome.move).every((entry) => shown.has(entry));
  const quoteNew = (title: string, candidates: Ended[]) =>
    candidates.some(isShown) ? [] : quoteOne(title, candidates);

  // A last guess that gets only "Game Over" may have won or lost. It was not the last if some game had feedback there.
  const wins = gamesThat("won", games).filter(
    ({ outcome: { move, chance, isEarly } }) =>
      move.told !== "none" || (isEarly && games.some(({ turnCount }) => turnCount >= chance)),
  );
  const early = earlyWins(wins);
  const late = lateWin(games);
  const isLateInDoubt = checked.rules.some(
    ({ name, result }) => name === "last-chance" && result === "untested",
  );
  // With no early win, the first quotation is already that of a late one.
  const quotesLate = late !== undefined && wins.includes(late) && isLateInDoubt && early.length > 0;
  return [
    ...quoteNew("The reply to a win", early.length > 0 ? early : wins),
    ...quoteNew("The end of a lost game", lostGames(games)),
    ...quoteNew("The reply to a win on the last chance", quotesLate ? [late] : []),
  ];
}

function quoteOne(title: string, candidates: Ended[]): Quotation[] {
  // A game whose answer is known is preferred. The reader can then tell whether "It was 5091" is true.
  const game = candidates.find(soleAnswer) ?? candidates[0];
  if (!game) return [];
  const answer = game.outcome.kind === "lost" && soleAnswer(game);
  const aside = answer ? ` (only ${formatDigits(answer)} fits its feedback)` : "";
  // Some programs print "You lose" only once they have read a seventh guess. So one further move is quoted too.
  const fromEnd = game.moves.slice(game.moves.indexOf(game.outcome.move));
  return [{ title: `${title}${aside}:`, moves: fromEnd.length === 2 ? fromEnd : [game.outcome.move] }];
}

/** A program that spins for ever after its game breaks no rule, but its author will want to know. */
export function describeStuck({ games }: CheckedGame): string[] {
  const stuck = games.filter(({ outcome }) => "afterwards" in outcome && outcome.afterwards === "stuck");
  const ends = [...new Set(stuck.map(({ outcome }) => outcome.kind))].join(" or ");
  return ends ? [`Once a game was ${ends}, the program neither exited nor replied to more lines.`] : [];
}
