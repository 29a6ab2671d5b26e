// The seven rules. Each is a pure function of the games that were played, and would rather say nothing than be wrong.

import type { PlayedGame } from "../read/played-game.js";
import { hasUnreadableReply } from "../read/refusals.js";
import { countChances } from "./chances.js";
import { feedback, isScoredRightly } from "./feedback.js";
import { history } from "./history.js";
import { gamesWithoutWrongInput, type Judgement, untested } from "./judgement.js";
import { lastChance } from "./last-chance.js";
import type { RuleName } from "./names.js";
import { randomAnswer } from "./random-answer.js";
import { win } from "./win.js";
import { wrongInput } from "./wrong-input.js";

type Judge = (games: readonly PlayedGame[], chances: number) => Judgement;

export const RULES = {
  feedback: ifAllWasRead(feedback),
  win: ifScoredRightly(win),
  chances: ifAllWasRead(countChances),
  "last-chance": ifScoredRightly(lastChance),
  "wrong-input": wrongInput,
  history: ifAllWasRead(history),
  "random-answer": ifScoredRightly(randomAnswer),
} satisfies Record<RuleName, Judge>;

function ifScoredRightly(rule: Judge): Judge {
  return (games, expected) =>
    isScoredRightly(games)
      ? rule(games, expected)
      : untested("it cannot be told while the feedback is wrong");
}

/** What was read can still break the rule. */
function ifAllWasRead(rule: Judge): Judge {
  return (games, expected) => {
    const judgement = rule(games, expected);
    const isInDoubt = judgement.result === "holds" && gamesWithoutWrongInput(games).some(hasUnreadableReply);
    return isInDoubt ? untested("a reply in the middle of a game could not be read") : judgement;
  };
}
