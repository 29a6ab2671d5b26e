import { possibleAnswers } from "../../../coach/codes.js";
import { formatDigits } from "../../../guess/batch.js";
import { canBeAnswer, fitsSomeAnswer, type PlayedGame } from "../read/played-game.js";
import { hasUnreadableReply, refusalsIn } from "../read/refusals.js";
import { broken, gamesWithoutWrongInput, holds, type Judgement, shortest, untested } from "./judgement.js";
import { explainScoring } from "./scoring.js";

const TURNS_TO_SHOW_SCORING = 6;

export function isScoredRightly(games: readonly PlayedGame[]): boolean {
  return gamesWithoutWrongInput(games).every(fitsSomeAnswer);
}

export function feedback(all: readonly PlayedGame[]): Judgement {
  const games = gamesWithoutWrongInput(all);
  const refusal = shortest(refusalsIn(games));
  const misscored = shortest(games.filter((game) => !fitsSomeAnswer(game)).map(upToContradiction));
  const refused = refusal && describeRefusal(refusal.guess);
  if (misscored) {
    const cause = games.some(hasUnreadableReply)
      ? undefined
      : explainScoring(games.map(({ turns }) => turns));
    const inOtherGame = refused && `In one game, ${refused}`;
    return broken({
      ...misscored,
      brief: "no answer fits the feedback",
      sentence: ["no answer of four different digits fits this feedback.", cause?.sentence, inOtherGame]
        .filter(Boolean)
        .join(" "),
      findings: [...(refusal ? ["refused"] : []), ...(cause ? [cause.name] : [])],
    });
  }
  if (refusal && refused) {
    return broken({
      ...refusal,
      brief: "a valid guess gets no feedback",
      sentence: refused,
      findings: ["refused"],
    });
  }

  const turns = games.flatMap((game) => game.turns);
  const isShown = turns.length >= TURNS_TO_SHOW_SCORING && games.some((game) => game.turns.length > 1);
  if (!isShown) return untested("too little feedback could be read");
  if (!turns.some(({ guess }) => guess.startsWith("0")))
    return untested("no feedback on a leading 0 could be read");
  if (games.some(stopsUnanswered)) return untested("a game stopped early, at a guess without feedback");
  return holds("some answer fits all the feedback");
}

/** The guess was no win and not the last, so it may have been refused. */
function stopsUnanswered(game: PlayedGame): boolean {
  const { plan, state, answered, unanswered } = game;
  const isEarly = plan.aim === "win" && state === "over" && answered + 1 < plan.chances && !game.isCutInDoubt;
  const [first] = unanswered;
  return isEarly && first !== undefined && !canBeAnswer(first.guess, game);
}

function describeRefusal(guess: string): string {
  const why = guess.startsWith("0")
    ? " The cause may be that a guess is read as a number, which loses its leading 0."
    : "";
  return `${formatDigits(guess)} is four different digits, but gets no feedback.${why}`;
}

/** The game, up to the first feedback that no answer fits. */
function upToContradiction(game: PlayedGame) {
  const turn = game.turns.findIndex(
    (_, index) => possibleAnswers(game.turns.slice(0, index + 1)).length === 0,
  );
  return { game, length: game.moves.filter(({ turnsBefore }) => turnsBefore <= turn).length };
}
