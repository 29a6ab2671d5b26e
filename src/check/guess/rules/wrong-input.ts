import { areAllAlike } from "../read/feedback-list.js";
import { entriesOf, type Games, gamesThat, mayHaveRefused, type PlayedGame } from "../read/played-game.js";
import { hasQuestionMark, hasWordBeyond, lastLineOf, withoutNumbers } from "../read/text.js";
import { openingOf, wrongInputOf } from "../read/transcript.js";
import { endlessGame } from "./chances.js";
import { broken, gamesWithoutWrongInput, holds, type Judgement, shortest, untested } from "./judgement.js";
import { mayLeaveAtUsualQuestion, mayWaitForAnswer, turnsGiven } from "./losses.js";
import { mayRefuseAnyGuess } from "./refusals.js";

/** The form's separator goes between the `parts`. The `name` is for the report. */
const WRONG_INPUTS = [
  { parts: [..."1123"], name: "a repeated digit" },
  { parts: [..."12"], name: "a guess of two digits" },
  { parts: [..."12345"], name: "a guess of five digits" },
  { parts: [..."11234"], name: "a guess of five digits with one repeated" },
  { parts: [..."abcd"], name: "a guess of letters" },
  { parts: [..."123", "10"], name: "a guess with the number 10" },
];

/** Without separators, "1 2 3 10" would be 12310, which is just another guess of five digits. */
export function wrongInputsFor(games: Games) {
  return WRONG_INPUTS.filter(({ parts }) => games[0]?.separator !== "" || !parts.includes("10"));
}

export function wrongInput(games: Games): Judgement {
  const tried = triedInputs(games);
  const usualTurns = turnsGiven(games);
  const faults = tried.flatMap(({ game, name }) => {
    const fault = findFault(game, games) ?? findLostChance(game, games, usualTurns);
    if (!fault) return [];
    // The reply to the wrong input shows that it was scored, so the guesses after it are left out.
    const shown = fault.finding === "scored" ? entriesOf(game, 0) : entriesOf(game);
    return { finding: fault.finding, sentence: `${name} ${fault.what}`, shown };
  });
  const plainest = shortest(faults);
  if (plainest) {
    const sentences = faults.map(({ sentence }) => sentence);
    return broken({
      brief: plainest.sentence,
      seen: `Wrong input should be refused, and cost nothing. But ${sentences.join(", and ")}.`,
      findings: [...new Set(faults.map(({ finding }) => finding))],
      shown: plainest.shown,
    });
  }

  if (tried.length < wrongInputsFor(games).length) return untested("it was not tried");
  if (tried.some(({ game }) => feedbackOnWrongInput(game))) {
    return untested("its reply to wrong input holds feedback, which may be an example");
  }
  if (tried.some(({ game }) => stopsAtQuestion(game)))
    return untested("it then asks something, and no guess gets feedback");
  if (endlessGame(games)) return holds("it is refused, and the game goes on");
  if (usualTurns && tried.every(({ game }) => game.turnCount >= usualTurns)) {
    return holds("it is refused, and costs no chance");
  }
  return untested("the chances after it could not be counted");
}

/** Each wrong input that was typed, with the latest game that had it. */
function triedInputs(games: Games): { game: PlayedGame; name: string }[] {
  return WRONG_INPUTS.flatMap(({ parts, name }) => {
    const game = games.findLast((each) => each.plan.wrongInput === parts && wrongInputOf(each));
    return game ? { game, name } : [];
  });
}

interface Fault {
  finding: string;
  /** What follows the name of the wrong input in a sentence, as in "a repeated digit is scored". */
  what: string;
}

function findFault(game: PlayedGame, games: Games): Fault | undefined {
  const ending = wrongInputOf(game)?.ending;
  if (ending?.by === "output-limit") return { finding: "crash", what: "floods the terminal" };
  if (isScored(game, games)) return { finding: "scored", what: "is scored" };
  if (ending?.by === "time-limit") return { finding: "no-reply", what: "gets no reply" };
  if (ending) return { finding: "crash", what: "ends the program" };
  if (stopsAtQuestion(game)) return undefined;
  if (game.outcome.kind === "failed")
    return { finding: "crash", what: "is followed by a crash, a hang or a flood" };
  if (game.turnCount === 0) return { finding: "crash", what: "is followed by no feedback on valid guesses" };
  return undefined;
}

/** True if the reply to the wrong input asks something like "Try again? (y/n)", and no guess then gets feedback. */
function stopsAtQuestion(game: PlayedGame): boolean {
  const asked = lastLineOf(wrongInputOf(game)?.reply ?? "");
  const isPrompt = withoutNumbers(asked) === withoutNumbers(lastLineOf(openingOf(game)));
  return game.turnCount === 0 && hasQuestionMark(asked) && !isPrompt;
}

function findLostChance(game: PlayedGame, games: Games, usualTurns = 0): Fault | undefined {
  const [lost] = gamesThat("lost", [game]);
  if (!lost || lost.turnCount >= usualTurns) return undefined;
  // The check's own guess may have ended the game, at a question.
  if (mayWaitForAnswer(lost, games) || mayLeaveAtUsualQuestion(games, game.plan.wrongInput)) return undefined;
  // If a valid guess may have been refused, that one may be what cost the chance.
  if (mayHaveRefused(game) || mayRefuseAnyGuess(games)) return undefined;
  return { finding: "costs-a-chance", what: "costs a chance" };
}

function feedbackOnWrongInput(game: PlayedGame) {
  return game.habits.read(wrongInputOf(game)?.reply ?? "").shown[0];
}

/**
 * Feedback in the reply may only be an example, as in "Wrong input. A right guess may get 0A3B". That is supposed if
 * the reply has words that are not ordinary, and all wrong inputs get the same feedback, which is not 0A0B.
 */
function isScored(game: PlayedGame, games: Games): boolean {
  if (!feedbackOnWrongInput(game)) return false;
  const ordinaryText = gamesWithoutWrongInput(games).flatMap((each) => [
    openingOf(each),
    ...each.moves.map(({ reply }) => reply),
  ]);
  // The reply may repeat a name from this game's own opening, or the letters that were typed.
  const isUnusual = hasWordBeyond([...ordinaryText, openingOf(game), "abcd a b c d"]);
  const hasOwnWords = isUnusual(wrongInputOf(game)?.reply ?? "");
  const all = games.flatMap((each) => feedbackOnWrongInput(each) ?? []);
  const mayBeExample = hasOwnWords && areAllAlike(all) && all.some(({ a, b }) => a + b > 0);
  return !mayBeExample;
}
