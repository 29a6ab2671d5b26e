import { possibleAnswers } from "../../../coach/codes.js";
import { formatDigits } from "../../../guess/batch.js";
import { entriesOf, fitsSomeAnswer, type PlayedGame } from "../read/played-game.js";
import { broken, holds, type Judgement, shortest, untested } from "./judgement.js";
import { type Refusal, refusalsIn } from "./refusals.js";
import { explainScoring } from "./scoring.js";

const TURNS_TO_SHOW_SCORING = 6;

/** True if a reply could not be read, and more feedback followed it. All feedback after an unclear one is unclear too. */
export function hasUnreadableReply({ answered, turns }: PlayedGame): boolean {
  return answered - turns.length > 1;
}

export function feedback(games: readonly PlayedGame[]): Judgement {
  const refusal = shortest(refusalsIn(games));
  const refused = refusal && `${formatDigits(refusal.guess)} is four different digits, but gets no feedback.`;
  const advice = refusal ? adviceOnRefusal(refusal, games) : [];
  const misscored = shortest(games.filter((game) => !fitsSomeAnswer(game)).map(upToContradiction));
  if (misscored) {
    const cause = games.some(hasUnreadableReply)
      ? undefined
      : explainScoring(games.map(({ turns }) => turns));
    const seen = [
      "No answer of four different digits fits this feedback.",
      cause?.seen,
      refused && `In one game, ${refused}`,
    ];
    return broken({
      ...misscored,
      brief: "no answer fits the feedback",
      seen: seen.filter(Boolean).join(" "),
      advice: [...(cause ? [cause.advice] : []), ...advice],
      findings: [...(refusal ? ["refused"] : []), ...(cause ? [cause.name] : [])],
    });
  }
  if (refused) {
    const brief = "a valid guess gets no feedback";
    return broken({ brief, seen: refused, advice, findings: ["refused"], shown: refusal.shown });
  }

  const turns = games.flatMap((game) => game.turns);
  const isShown = turns.length >= TURNS_TO_SHOW_SCORING && games.some((game) => game.turns.length > 1);
  if (!isShown) return untested("too little feedback could be read");
  if (!turns.some(({ guess }) => guess.startsWith("0")))
    return untested("no feedback on a leading 0 could be read");
  if (games.some(stopsEarly)) return untested("a game stopped before its last chance, with no win");
  return holds("some answer fits all the feedback");
}

/** The guess at which such a game stopped may have been refused. */
function stopsEarly({ plan, outcome, answered }: PlayedGame): boolean {
  const hasStopped =
    outcome.kind === "lost" || (outcome.kind === "unknown" && outcome.reason === "may-ask-each-turn");
  return hasStopped && plan.aim === "win" && answered + 1 < plan.chances;
}

function adviceOnRefusal({ guess, kind }: Refusal, games: readonly PlayedGame[]): string[] {
  if (!kind || !guess.startsWith("0")) return [];
  const asNumber = "It may read a guess as a number, which loses its leading 0.";
  const forbidden = "It may forbid a 0, or a 0 in front. The kata allows both.";
  return games[0]?.separator === "" ? [asNumber, forbidden] : [forbidden];
}

/** The game, up to the first feedback that no answer fits. */
function upToContradiction(game: PlayedGame) {
  const turn = game.turns.findIndex(
    (_, index) => possibleAnswers(game.turns.slice(0, index + 1)).length === 0,
  );
  return { shown: entriesOf(game, game.moves.filter(({ turnsBefore }) => turnsBefore <= turn).length) };
}
