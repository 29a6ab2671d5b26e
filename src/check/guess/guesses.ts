// Which guess to type next, for what a game is meant to show.
import { advise } from "../../coach/advice.js";
import { allAnswers, digitsOf, possibleAnswers } from "../../coach/codes.js";
import { rankGuesses } from "../../coach/ranking.js";
import type { Random } from "../../random/seeded.js";
import type { PlayedGame } from "./game.js";

/** What programs refuse in a valid guess: they read it as a number, or their digits start at 1 or stop at 8. */
const RISKS = [/^0/, /0/, /9/];

const isSafe = (guess: string) => !RISKS.some((risk) => risk.test(guess));

export function nextGuess(game: PlayedGame, earlier: readonly PlayedGame[], random: Random): string {
  const { turns, aim, chances } = game;
  const answers = possibleAnswers(turns);
  const possible = new Set(answers.map(digitsOf));
  const refused = refusedIn(earlier);
  const isFresh = (guess: string) => !game.guesses.some((typed) => typed.guess === guess);
  const isAllowed = (guess: string) => isFresh(guess) && !refused.some((risk) => risk.test(guess));
  const anyOf = (isFit: (guess: string) => boolean) => {
    const guesses = allAnswers().filter(isFit);
    return String(guesses[random.integer(0, guesses.length - 1)]);
  };

  // To see whether a won game goes on: a new game's answer would hardly score 2A2B on this.
  if (game.stop === "won" && game.answer) return game.answer.replace(/(.)(.)$/, "$2$1");
  if (turns.length === 0) return anyOf((guess) => isSafe(guess) && isFresh(guess));
  if (aim === "lose" || aim === "wrong-input" || game.stop !== "going") {
    return anyOf((guess) => isSafe(guess) && isFresh(guess) && !possible.has(guess));
  }
  if (possible.size === 0) return anyOf(isAllowed);

  // Where a win shows no 4A0B, it is known for one only if no other answer was left.
  const winsQuietly = earlier.some(
    ({ stop, wentOn, aim }) => aim === "win" && stop === "unanswered" && !wentOn,
  );
  const mustWait = (aim === "win-last" && turns.length < chances - 1) || (winsQuietly && possible.size > 1);
  // Once its advice has to be turned down, the coach is off its book, and too slow to ask.
  const advice = mustWait || refused.length > 0 ? undefined : advise(turns).guess;
  if (advice && isFresh(advice)) return advice;
  const telling = rankGuesses(answers, String).map(digitsOf);
  return String(telling.find((guess) => isAllowed(guess) && !(mustWait && possible.has(guess))));
}

/** For each valid guess that was refused, the first risk in it that no guess with feedback had. */
function refusedIn(games: readonly PlayedGame[]): RegExp[] {
  const answered = games.flatMap(({ turns }) => turns.map(({ guess }) => guess));
  const unproven = RISKS.filter((risk) => !answered.some((guess) => risk.test(guess)));
  return games
    .filter(({ stop, wentOn }) => stop === "unanswered" && wentOn)
    .flatMap(
      ({ guesses, length }) => unproven.find((risk) => risk.test(String(guesses[length - 1]?.guess))) ?? [],
    );
}
