// What the report says where no rule is broken, but too few were seen to hold.
import { entriesOf, type Games, gamesThat, type Outcome } from "../read/played-game.js";
import type { Entry } from "../read/transcript.js";
import { hasUnreadableReply } from "../rules/feedback.js";
import { gamesWithoutWrongInput } from "../rules/judgement.js";
import { mayLeaveAtUsualQuestion, mayWaitForAnswer } from "../rules/losses.js";

/** A game in which the check lost its way, what was seen in it, and what may help. */
export interface Doubt {
  shown: Entry[];
  seen: string;
  advice: string[];
}

type Reason = Extract<Outcome, { kind: "unknown" }>["reason"];

const ANY_LINE = "The check can only type a guess there, so it helps if any line lets the game go on.";
const WRONG_SCORING = "Its scoring may be wrong.";
const UNKNOWN: Record<Reason, Omit<Doubt, "shown">> = {
  "no-feedback": {
    seen: "In this game, no guess got feedback that could be read.",
    advice: ["It may not always write its feedback like 1A2B, or not always start in the same way."],
  },
  "may-have-won": {
    seen: "This game stopped at a guess that got no feedback. That guess may or may not have been the answer.",
    advice: [
      "It may show no 4A0B for a win. If it did, the check could tell a win from any other end.",
      `It may ask a question there. ${ANY_LINE}`,
    ],
  },
  "may-have-restarted": {
    seen: "No one answer fits the feedback of this process, but a new game may have begun in it.",
    advice: [
      "It may start a new game with no sign. It helps if it then prints its opening again.",
      WRONG_SCORING,
    ],
  },
  "may-ask-each-turn": {
    seen: "In this game, the feedback stopped after the first turn.",
    advice: [`It may ask a question after each turn, and take four digits for a no. ${ANY_LINE}`],
  },
  "may-restart-each-turn": {
    seen: "No one answer fits the feedback of this process. But some lines got none, and a new game may have begun there.",
    advice: [
      WRONG_SCORING,
      `It may ask a question after each turn, and start a new game on a no. ${ANY_LINE}`,
    ],
  },
};
const UNCLEAR = {
  seen: "In this game, a reply has more than one feedback that could be meant for its guess.",
  advice: [
    "It may print other text that reads like 1A2B. It helps if each feedback shares a line with its guess, and with no other.",
  ],
};
const INTERRUPTED = {
  seen: "In this game, some guesses got no feedback that could be read, and may or may not have used a chance.",
  advice: ["It may write some feedback otherwise than 1A2B, or ask a question between two guesses."],
};
const AT_QUESTION = {
  seen: "In this game, the feedback stopped before the last chance. What the program had just printed was not seen after any win.",
  advice: [
    `It may ask a question there, and wait for a y or an n. ${ANY_LINE}`,
    "It may give too few chances.",
  ],
};
const AT_USUAL_QUESTION = {
  seen: "It asks something after each turn, and its games were not seen to end after the same number of turns.",
  advice: [`It may take some lines for a no, and leave. ${ANY_LINE}`],
};
const TOO_LITTLE = {
  seen: "No game showed enough for that. This is the last that was played without wrong input.",
  advice: ["Another run may show more, since a game draws its own answers."],
};
/** For a process that exited at its start, though earlier ones had played. */
export const LEFT_BEHIND = "It may depend on something that an earlier run has left behind, such as a file.";
const SKIP = "If you can judge such a rule yourself, leave it out with --skip RULE.";

export function findDoubt(allGames: Games): Doubt | undefined {
  const doubt = doubtIn(gamesWithoutWrongInput(allGames));
  return doubt && { ...doubt, advice: [...doubt.advice, SKIP] };
}

function doubtIn(games: Games): Doubt | undefined {
  const unreadable = games.find(hasUnreadableReply);
  if (unreadable) return { ...UNCLEAR, shown: entriesOf(unreadable) };
  const losses = gamesThat("lost", games);
  const waiting = losses.find((game) => mayWaitForAnswer(game, games));
  if (waiting) return { ...AT_QUESTION, shown: entriesOf(waiting) };
  if (losses[0] && mayLeaveAtUsualQuestion(games))
    return { ...AT_USUAL_QUESTION, shown: entriesOf(losses[0]) };
  const [unknown] = gamesThat("unknown", games);
  // What may be a new game is not among the moves, so all the entries are shown.
  if (unknown) return { ...UNKNOWN[unknown.outcome.reason], shown: unknown.entries };
  const interrupted = games.find(({ interruptions }) => interruptions.length > 0);
  if (interrupted) return { ...INTERRUPTED, shown: entriesOf(interrupted) };
  const last = games.at(-1);
  return last && { ...TOO_LITTLE, shown: entriesOf(last) };
}
