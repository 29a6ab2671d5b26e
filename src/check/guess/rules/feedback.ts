import { fitsSomeAnswer, type PlayedGame } from "../game.js";
import { broken, cleanOnes, holds, type Judgement, shortest, untested } from "./judgement.js";
import { explainScoring } from "./scoring.js";

export function isScoredRightly(games: readonly PlayedGame[]): boolean {
  return cleanOnes(games).every(({ turns }) => fitsSomeAnswer(turns));
}

export function feedback(games: readonly PlayedGame[]): Judgement {
  const scored = cleanOnes(games).filter(({ turns }) => turns.length > 0);
  const untilImpossible = ({ turns }: PlayedGame) =>
    turns.findIndex((_, index) => !fitsSomeAnswer(turns.slice(0, index + 1))) + 1;
  const game = shortest(
    scored.filter(({ turns }) => !fitsSomeAnswer(turns)),
    untilImpossible,
  );
  if (!game) {
    const isShown = scored.some(({ turns }) => turns.length > 2);
    return isShown
      ? holds("some answer fits all the feedback")
      : untested("too little feedback could be read");
  }
  const cause = explainScoring(scored.map(({ turns }) => turns));
  const sentence = `no answer of four different digits fits this feedback.${cause ? ` ${cause.sentence}` : ""}`;
  return broken(
    cause?.brief ?? "no answer fits the feedback",
    sentence,
    cause ? [cause.name] : [],
    game,
    untilImpossible(game),
  );
}
