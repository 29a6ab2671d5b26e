// What a game's last words mean is for a person to judge, so the report quotes them.
import { formatDigits } from "../../../guess/batch.js";
import { type Move, type PlayedGame, soleAnswer } from "../read/played-game.js";
import { chancesGiven, lostGames } from "../rules/chances.js";
import { gamesWithoutWrongInput, type Judgement } from "../rules/judgement.js";
import { lateWin, losingMove } from "../rules/last-chance.js";
import type { RuleName } from "../rules/names.js";
import { earlyWins } from "../rules/win.js";

/** Less those of a kind that the game of a broken rule shows already. */
export function endingsToQuote(
  games: readonly PlayedGame[],
  rules: readonly (Judgement & { name: RuleName })[],
): { title: string; moves: Move[] }[] {
  const shown = rules.flatMap((rule) =>
    rule.result === "broken" ? rule.game.moves.slice(0, rule.length) : [],
  );
  const quote = (title: string, candidates: PlayedGame[], endOf: (game: PlayedGame) => Move | undefined) => {
    // The answer lets the reader tell whether the game gives away the right one.
    const game = candidates.find(soleAnswer) ?? candidates[0];
    const move = game && endOf(game);
    if (!move || candidates.map(endOf).some((end) => end && shown.includes(end))) return [];
    const answer = game.state === "won" ? undefined : soleAnswer(game);
    // Some games tell of the loss only once they have read one more guess.
    const after = game.moves.slice(game.moves.indexOf(move) + 1);
    const moves = after.length === 1 ? [move, ...after] : [move];
    return [
      { title: `${title}${answer ? ` (only ${formatDigits(answer)} fits its feedback)` : ""}:`, moves },
    ];
  };

  const lastMove = ({ moves }: PlayedGame) => moves.at(-1);
  const early = earlyWins(games);
  const wins =
    early.length > 0 ? early : gamesWithoutWrongInput(games).filter(({ state }) => state === "won");
  const late = lateWin(games);
  const isLateInDoubt = rules.some(({ name, result }) => name === "last-chance" && result === "untested");
  const lastChance = chancesGiven(games) ?? 0;
  return [
    ...quote("The reply to a win", wins, lastMove),
    ...quote("The end of a lost game", lostGames(games), (game) => losingMove(game, lastChance)),
    ...quote(
      "The reply to a win on the last chance",
      late && isLateInDoubt && early.length > 0 ? [late] : [],
      lastMove,
    ),
  ];
}
