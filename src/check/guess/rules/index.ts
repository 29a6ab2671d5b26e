// The seven rules. Each is a pure function of the games that were played, and would rather say nothing than be wrong.

import type { PlayedGame } from "../read/played-game.js";
import { chances } from "./chances.js";
import { feedback, isScoredRightly } from "./feedback.js";
import { history } from "./history.js";
import { type Judgement, untested } from "./judgement.js";
import { lastChance } from "./last-chance.js";
import type { RuleName } from "./names.js";
import { randomAnswer } from "./random-answer.js";
import { win } from "./win.js";
import { wrongInput } from "./wrong-input.js";

type Judge = (games: readonly PlayedGame[], chances: number) => Judgement;

export const RULES = {
  feedback,
  win: ifScoredRightly(win),
  chances,
  "last-chance": ifScoredRightly(lastChance),
  "wrong-input": wrongInput,
  history,
  "random-answer": ifScoredRightly(randomAnswer),
} satisfies Record<RuleName, Judge>;

function ifScoredRightly(rule: Judge): Judge {
  return (games, expected) =>
    isScoredRightly(games)
      ? rule(games, expected)
      : untested("it cannot be told while the feedback is wrong");
}
