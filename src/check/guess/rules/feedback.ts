// The rule `feedback`: valid guesses are not refused, and some answer fits the feedback of each game.
import { possibleAnswers } from "../../../coach/codes.js";
import { formatDigits } from "../../../guess/batch.js";
import { entriesOf, entriesUpTo, fitsSomeAnswer, type Games, type PlayedGame } from "../read/played-game.js";
import type { Entry } from "../read/transcript.js";
import { broken, holds, type Judgement, shortest, untested } from "./judgement.js";
import { explainScoring } from "./scoring.js";

const TURNS_TO_SHOW_SCORING = 6;
const NO_ANSWER_FITS = "No answer of four different digits fits this feedback.";

/** True if a reply could not be read, and more feedback followed it. All feedback after an unclear one is unclear too. */
export function hasUnreadableReply({ answered, turns }: PlayedGame): boolean {
  return answered - turns.length > 1;
}

export function feedback(games: Games): Judgement {
  const refusal = shortest(refusalsIn(games));
  const refused =
    refusal &&
    `${formatDigits(refusal.guess)} is four different digits, but gets no feedback that can be read.`;
  const advice = refusal ? adviceOnRefusal(refusal, games) : [];
  const turnsOfEach = games.map(({ turns }) => turns);
  const misscored = shortest(games.filter((game) => !fitsSomeAnswer(game)).map(upToContradiction));
  if (misscored) {
    const cause = games.some(hasUnreadableReply) ? undefined : explainScoring(turnsOfEach);
    const seen = [NO_ANSWER_FITS, cause?.seen, refused && `In one game, ${refused}`];
    return broken({
      ...misscored,
      brief: "no answer fits the feedback",
      seen: seen.filter(Boolean).join(" "),
      advice: [...(cause ? [cause.advice] : []), ...advice],
      findings: [...(refusal ? ["refused"] : []), ...(cause ? [cause.name] : [])],
    });
  }
  if (refused) {
    const brief = "a valid guess gets no readable feedback";
    return broken({ brief, seen: refused, advice, findings: ["refused"], shown: refusal.shown });
  }

  const turns = turnsOfEach.flat();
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

function adviceOnRefusal({ guess, kind }: Refusal, games: Games): string[] {
  if (!kind || !guess.startsWith("0")) return [];
  const asNumber = "It may read a guess as a number, which loses its leading 0.";
  const forbidden = "It may forbid a 0, or a 0 in front. The kata allows both.";
  return games[0]?.separator === "" ? [asNumber, forbidden] : [forbidden];
}

/** The game, up to the first feedback that no answer fits. */
function upToContradiction(game: PlayedGame) {
  const { turns } = game;
  const turn = turns.findIndex((_, index) => possibleAnswers(turns.slice(0, index + 1)).length === 0);
  return { shown: entriesOf(game, game.moves.filter(({ turnsBefore }) => turnsBefore <= turn).length) };
}

/** The guesses that programs are known to refuse: those that start with 0, and those with a digit that the program lacks. */
const REFUSED_KINDS = [/^0/, /0/, /9/, /8/, /7/];

interface Refusal {
  guess: string;
  shown: Entry[];
  /** The first kind that fits this guess, and no guess that got feedback. */
  kind: RegExp | undefined;
}

export function refusalsIn(games: Games): Refusal[] {
  const accepted = games.flatMap(({ turns }) => turns.map(({ guess }) => guess));
  const kinds = REFUSED_KINDS.filter((kind) => !accepted.some((guess) => kind.test(guess)));
  const refused = games.flatMap((game) => {
    const { outcome, interruptions } = game;
    if (outcome.kind === "refused") return { guess: outcome.move.guess, shown: entriesOf(game) };
    const refusals = interruptions.filter(({ kind }) => kind === "refusal");
    return refusals.map(({ move, next }) => ({ guess: move.guess, shown: entriesUpTo(game, next) }));
  });
  return refused.map((each) => ({ ...each, kind: kinds.find((kind) => kind.test(each.guess)) }));
}

/**
 * True if a refused guess was of no known kind, as when a program prints "nothing" in place of 0A0B. The player cannot
 * avoid such guesses, and one on the last chance makes a game look shorter than it is.
 */
export function mayRefuseAnyGuess(games: Games): boolean {
  return refusalsIn(games).some(({ kind }) => !kind);
}
