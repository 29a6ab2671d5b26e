// What a game's last words mean is for a person to judge, so the report quotes them.
import { formatDigits } from "../../../guess/batch.js";
import type { CheckedGame } from "../check.js";
import { entriesUpTo, type GameThat, gamesThat, type Move, soleAnswer } from "../read/played-game.js";
import { lostGames } from "../rules/chances.js";
import { gamesWithoutWrongInput } from "../rules/judgement.js";
import { lateWin } from "../rules/last-chance.js";
import { earlyWins } from "../rules/win.js";

type Ended = GameThat<"won" | "lost">;

/** How a won and a lost game end, unless the report shows that already. */
export function endingsToQuote(result: CheckedGame): { title: string; moves: Move[] }[] {
  const games = gamesWithoutWrongInput(result.games);
  const shown = new Set(result.rules.flatMap((rule) => (rule.result === "broken" ? rule.shown : [])));
  const isShown = (game: Ended) => entriesUpTo(game, game.outcome.move).every((entry) => shown.has(entry));
  const quote = (title: string, candidates: Ended[]) => {
    // With the answer beside it, the reader can tell whether a lost game gives away the right one.
    const game = candidates.find(soleAnswer) ?? candidates[0];
    if (!game || candidates.some(isShown)) return [];
    const answer = game.outcome.kind === "lost" && soleAnswer(game);
    const aside = answer ? ` (only ${formatDigits(answer)} fits its feedback)` : "";
    // Some games tell of the loss only once they have read one more guess.
    const rest = game.moves.slice(game.moves.indexOf(game.outcome.move));
    return [{ title: `${title}${aside}:`, moves: rest.length === 2 ? rest : rest.slice(0, 1) }];
  };

  const [early, late] = [earlyWins(games), lateWin(games)];
  const isInDoubt = result.rules.find(({ name }) => name === "last-chance")?.result === "untested";
  return [
    ...quote("The reply to a win", early.length > 0 ? early : gamesThat("won", games)),
    ...quote("The end of a lost game", lostGames(games)),
    ...quote("The reply to a win on the last chance", late && isInDoubt && early.length > 0 ? [late] : []),
  ];
}

/** A program that spins for ever after its game breaks no rule, but its author will want to know. */
export function describeStuck({ games }: CheckedGame): string[] {
  const stuck = games.filter(({ outcome }) => "afterwards" in outcome && outcome.afterwards === "stuck");
  const ends = [...new Set(stuck.map(({ outcome }) => outcome.kind))].join(" or ");
  return ends ? [`Once a game was ${ends}, the program neither exited nor replied to more lines.`] : [];
}
