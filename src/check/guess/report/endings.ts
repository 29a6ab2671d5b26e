// What a game's last words mean is for a person to judge, so the report quotes them.
import { formatDigits } from "../../../guess/batch.js";
import type { CheckedGame } from "../check.js";
import { entriesUpTo, type GameThat, gamesThat, type Move, soleAnswer } from "../read/played-game.js";
import { lostGames } from "../rules/chances.js";
import { gamesWithoutWrongInput } from "../rules/judgement.js";
import { lateWin } from "../rules/last-chance.js";
import { earlyWins } from "../rules/win.js";

/** How a won and a lost game end, unless the report shows that already. */
export function endingsToQuote(result: CheckedGame): { title: string; moves: Move[] }[] {
  const games = gamesWithoutWrongInput(result.games);
  const shown = new Set(result.rules.flatMap((rule) => (rule.result === "broken" ? rule.shown : [])));
  const quote = (title: string, candidates: GameThat<"won" | "lost">[]) => {
    // With the answer beside it, the reader can tell whether a lost game gives away the right one.
    const game = candidates.find(soleAnswer) ?? candidates[0];
    const isShown = candidates.some((each) =>
      entriesUpTo(each, each.outcome.move).every((entry) => shown.has(entry)),
    );
    if (!game || isShown) return [];
    const answer = game.outcome.kind === "lost" && soleAnswer(game);
    // Some games tell of the loss only once they have read one more guess.
    const rest = game.moves.slice(game.moves.indexOf(game.outcome.move));
    const moves = rest.length === 2 ? rest : rest.slice(0, 1);
    return [
      { title: `${title}${answer ? ` (only ${formatDigits(answer)} fits its feedback)` : ""}:`, moves },
    ];
  };

  const [early, late] = [earlyWins(games), lateWin(games)];
  const isLateInDoubt = result.rules.some(
    ({ name, result }) => name === "last-chance" && result === "untested",
  );
  return [
    ...quote("The reply to a win", early.length > 0 ? early : gamesThat("won", games)),
    ...quote("The end of a lost game", lostGames(games)),
    ...quote(
      "The reply to a win on the last chance",
      late && isLateInDoubt && early.length > 0 ? [late] : [],
    ),
  ];
}

/** A program that spins for ever after its game breaks no rule, but its author will want to know. */
export function describeStuck({ games }: CheckedGame): string[] {
  const kinds = games.flatMap(({ outcome }) =>
    "afterwards" in outcome && outcome.afterwards === "stuck" ? outcome.kind : [],
  );
  const ends = [...new Set(kinds)].join(" or ");
  return ends
    ? [`Once a game was ${ends}, the program neither exited nor replied while more lines were typed.`]
    : [];
}
