// The seven rules, and the verdict. Each rule is a pure function of the games, and would rather say nothing than be
// wrong.
import { type Ending, isCleanExit, type Verdict, verdictOn } from "../../verdict.js";
import type { Games } from "../read/played-game.js";
import { countChances } from "./chances.js";
import { feedback, hasUnreadableReply, isScoredRightly } from "./feedback.js";
import { history } from "./history.js";
import { gamesWithoutWrongInput, type Judgement, untested } from "./judgement.js";
import { lastChance } from "./last-chance.js";
import { type Expectations, RULE_NAMES, type RuleName } from "./names.js";
import { randomAnswer } from "./random-answer.js";
import { win } from "./win.js";
import { wrongInput } from "./wrong-input.js";

const CUT_SHORT = "a game could not be played to its end";
const MISSCORED = "it cannot be told while the feedback fits no answer";

type Judge = (games: Games, chances: number) => Judgement;

const RULES: Record<RuleName, Judge> = {
  feedback: ifAllWasRead(feedback),
  win: ifScoredRightly(win),
  chances: ifAllWasRead(countChances),
  "last-chance": ifScoredRightly(lastChance),
  "wrong-input": wrongInput,
  history: ifAllWasRead(history),
  "random-answer": ifScoredRightly(randomAnswer),
};

/**
 * To be accepted, a game must hold these rules, if it has at least this many chances. With four chances, for
 * example, the player wins before the last one only by luck, so `win` may stay untested.
 */
const NEEDED_FROM_CHANCES: Partial<Record<RuleName, number>> = { feedback: 2, win: 5, chances: 1 };

export interface Ruling {
  verdict: Verdict;
  rules: (Judgement & { name: RuleName })[];
  /** The untested rules that alone keep the game from being accepted. */
  missing: RuleName[];
}

export function judgeRule(name: RuleName, games: Games, chances: number): Judgement {
  return RULES[name](name === "wrong-input" ? games : gamesWithoutWrongInput(games), chances);
}

/** `failure` has cut a game short. The games may then be too few to show that a rule holds. */
export function judgeGames(games: Games, failure: Ending | undefined, expected: Expectations): Ruling {
  const rules = judgeEach(expected, (name) => {
    const judgement = judgeRule(name, games, expected.chances);
    return failure && judgement.result !== "broken" ? untested(CUT_SHORT) : judgement;
  });
  if (failure && !isCleanExit(failure)) return { verdict: verdictOn(failure), rules, missing: [] };

  const broken = rules.filter((rule) => rule.result === "broken");
  const crashesOnValidGuess = broken.some(
    ({ name, findings }) => name !== "wrong-input" && findings?.includes("crash"),
  );
  if (crashesOnValidGuess) return { verdict: "runtime-error", rules, missing: [] };
  if (broken.length > 0) return { verdict: "wrong-answer", rules, missing: [] };

  const isNeeded = (name: RuleName) =>
    !expected.skip.includes(name) &&
    expected.chances >= (NEEDED_FROM_CHANCES[name] ?? Number.POSITIVE_INFINITY);
  const missing = rules.flatMap(({ name, result }) => (result === "untested" && isNeeded(name) ? name : []));
  return { verdict: failure || missing.length > 0 ? "inconclusive" : "accepted", rules, missing };
}

export function judgeUnplayable(verdict: Verdict, expected: Expectations): Ruling {
  return { verdict, rules: judgeEach(expected, () => untested("the game could not be played")), missing: [] };
}

function judgeEach({ skip }: Expectations, judge: (name: RuleName) => Judgement): Ruling["rules"] {
  return RULE_NAMES.map((name) => ({
    name,
    ...(skip.includes(name) ? untested("left out with --skip") : judge(name)),
  }));
}

/** For a rule that must work out the answers from the feedback. */
function ifScoredRightly(rule: Judge): Judge {
  return (games, chances) => (isScoredRightly(games) ? rule(games, chances) : untested(MISSCORED));
}

/** For a rule about every reply. If some could not be read, the others can break it, but cannot show that it holds. */
function ifAllWasRead(rule: Judge): Judge {
  return (games, chances) => {
    const judgement = rule(games, chances);
    const isInDoubt = judgement.result === "holds" && games.some(hasUnreadableReply);
    return isInDoubt ? untested("a reply in the middle of a game could not be read") : judgement;
  };
}
