// The rule `feedback`: valid guesses are not refused, and some answer fits the feedback of each game.
import { possibleAnswers } from "../../../coach/codes.js";
import { formatDigits } from "../../../guess/batch.js";
import {
  entriesOfTurns,
  fitsSomeAnswer,
  type Games,
  gamesThat,
  type PlayedGame,
} from "../read/played-game.js";
import type { Entry } from "../read/transcript.js";
import { broken, holds, type Judgement, type Proof, shortest, untested } from "./judgement.js";
import { type Refusal, refusalsIn } from "./refusals.js";
import { explainScoring } from "./scoring.js";

/** Any one feedback fits some answer, and a few do by luck. */
const TURNS_TO_SHOW_SCORING = 6;

/**
 * True if a reply in the middle of the game was unclear. All feedback after it is unclear too, so at least two turns
 * could not be read. If just one could not, that was the last, as in "0A1B. You never got 4A0B".
 */
export function hasUnreadableReply({ turnCount, clues }: PlayedGame): boolean {
  return turnCount - clues.length > 1;
}

/**
 * True if some answer fits the feedback of each game, beyond doubt. Suppose that a program asks "Go on?" after every
 * turn, and that no one answer fits its feedback. It may score wrongly, or it may take each guess there for a no and draw
 * a new answer. Such a game is read only up to its first turn, which fits some answer. It must not count as right.
 */
export function isScoredRightly(games: Games): boolean {
  const isInDoubt = gamesThat("unknown", games).some(
    ({ outcome }) => outcome.reason === "may-restart-each-turn",
  );
  return games.every(fitsSomeAnswer) && !isInDoubt;
}

export function feedback(games: Games): Judgement {
  const refusal = shortest(refusalsIn(games));
  const ofRefusal = refusal && proofOfRefusal(refusal, games);
  const misscored = shortest(games.filter((game) => !fitsSomeAnswer(game)).map(upToContradiction));
  if (misscored) return broken(proofOfWrongScoring(misscored.shown, games, ofRefusal));
  if (ofRefusal) return broken(ofRefusal);

  const clues = games.flatMap((game) => game.clues);
  const isShown = clues.length >= TURNS_TO_SHOW_SCORING && games.some((game) => game.clues.length > 1);
  if (!isShown) return untested("too little feedback could be read");
  const hasLeadingZero = clues.some(({ guess }) => guess.startsWith("0"));
  if (!hasLeadingZero) return untested("no feedback on a leading 0 could be read");
  if (games.some(stopsEarly)) return untested("a game stopped before its last chance, with no win");
  if (!isScoredRightly(games))
    return untested("wrong scoring cannot be told from a new game after a question");
  return holds("some answer fits all the feedback");
}

function proofOfRefusal(refusal: Refusal, games: Games): Required<Proof> {
  return {
    brief: "a valid guess gets no readable feedback",
    seen: `${formatDigits(refusal.guess)} is four different digits, but gets no feedback that can be read.`,
    advice: adviceOnRefusal(refusal, games),
    findings: ["refused"],
    shown: refusal.shown,
  };
}

/** If the program also refuses a guess, that is told as well. */
function proofOfWrongScoring(shown: Entry[], games: Games, ofRefusal: Required<Proof> | undefined): Proof {
  const facts = ["No answer of four different digits fits this feedback."];
  const advice: string[] = [];
  const findings: string[] = [];
  const cause = games.some(hasUnreadableReply) ? undefined : explainScoring(games.map(({ clues }) => clues));
  if (cause) {
    facts.push(cause.seen);
    advice.push(cause.advice);
    findings.push(cause.name);
  }
  if (ofRefusal) {
    facts.push(`In one game, ${ofRefusal.seen}`);
    advice.push(...ofRefusal.advice);
    findings.unshift(...ofRefusal.findings);
  }
  return { brief: "no answer fits the feedback", seen: facts.join(" "), advice, findings, shown };
}

/**
 * True if a game that was played to win ended with chances to spare. Its program may have quit on a guess that it
 * refuses.
 */
function stopsEarly({ plan, outcome, turnCount }: PlayedGame): boolean {
  const hasStopped =
    outcome.kind === "lost" || (outcome.kind === "unknown" && outcome.reason === "may-ask-each-turn");
  return hasStopped && plan.aim === "win" && turnCount + 1 < plan.chances;
}

function adviceOnRefusal({ guess, kind }: Refusal, games: Games): string[] {
  if (!kind || !guess.startsWith("0")) return [];
  const asNumber = "It may read a guess as a number, which loses its leading 0.";
  const forbidden = "It may forbid a 0, or a 0 in front. The kata allows both.";
  return games[0]?.separator === "" ? [asNumber, forbidden] : [forbidden];
}

/** The game, up to the first feedback that no answer fits. */
function upToContradiction(game: PlayedGame) {
  const { clues } = game;
  const clue = clues.findIndex((_, index) => possibleAnswers(clues.slice(0, index + 1)).length === 0);
  return { shown: entriesOfTurns(game, clue + 1) };
}
