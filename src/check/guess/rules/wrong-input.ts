import { areAllAlike } from "../read/feedback-text.js";
import { entriesOf, type Games, mayHaveRefused, type PlayedGame } from "../read/played-game.js";
import { wordsIn } from "../read/text.js";
import { openingOf, wrongInputOf } from "../read/transcript.js";
import { endlessGame, lostGames } from "./chances.js";
import { mayRefuseAnyGuess } from "./feedback.js";
import { broken, gamesWithoutWrongInput, holds, type Judgement, shortest, untested } from "./judgement.js";

/** Each has a name for the report. */
const WRONG_INPUTS = [
  { parts: [..."1123"], name: "a repeated digit" },
  { parts: [..."12"], name: "a guess of two digits" },
  { parts: [..."12345"], name: "a guess of five digits" },
  { parts: [..."11234"], name: "a guess of five digits with one repeated" },
  { parts: [..."abcd"], name: "a guess of letters" },
  { parts: [..."123", "10"], name: "a guess with the number 10" },
];

/** Without separators, the number 10 would only be two more digits. */
export function wrongInputsFor(games: Games) {
  return WRONG_INPUTS.filter(({ parts }) => games[0]?.separator !== "" || !parts.includes("10"));
}

export function wrongInput(games: Games): Judgement {
  const tried = WRONG_INPUTS.flatMap(({ parts, name }) => {
    const game = games.findLast((each) => each.plan.wrongInput === parts && wrongInputOf(each));
    return game ? { game, name } : [];
  });
  const usual = lostGames(games).at(-1)?.answered;
  const faults = tried.flatMap(({ game, name }) => {
    const [finding, what] = findFault(game, games) ?? findLostChance(game, games, usual) ?? [];
    // Where the reply to the wrong input shows the fault, the guesses after it are left out.
    const shown = entriesOf(game, finding === "scored" ? 0 : undefined);
    return finding ? { finding, what: `${name} ${what}`, shown } : [];
  });
  const plainest = shortest(faults);
  if (plainest) {
    const seen = `Wrong input should be refused, and cost nothing. But ${faults.map(({ what }) => what).join(", and ")}.`;
    const findings = [...new Set(faults.map(({ finding }) => finding))];
    return broken({ brief: plainest.what, seen, findings, shown: plainest.shown });
  }

  if (tried.length < wrongInputsFor(games).length) return untested("it was not tried");
  if (tried.some(({ game }) => feedbackOnWrongInput(game)))
    return untested("its reply to wrong input holds feedback, which may be an example");
  if (endlessGame(games)) return holds("it is refused, and the game goes on");
  if (usual && tried.every(({ game }) => game.answered >= usual))
    return holds("it is refused, and costs no chance");
  return untested("the chances after it could not be counted");
}

/** `what` follows the name of the wrong input in a sentence. */
type WrongInputFault = [finding: string, what: string];

function findFault(game: PlayedGame, games: Games): WrongInputFault | undefined {
  const ending = wrongInputOf(game)?.ending;
  if (ending?.by === "output-limit") return ["crash", "floods the terminal"];
  if (isScored(game, games)) return ["scored", "is scored"];
  if (ending?.by === "time-limit") return ["no-reply", "gets no reply"];
  if (ending) return ["crash", "ends the program"];
  if (game.outcome.kind === "failed") return ["crash", "is followed by a crash, a hang or a flood"];
  return game.answered === 0 ? ["crash", "is followed by no feedback on valid guesses"] : undefined;
}

/** `usual` guesses get feedback in a lost game without wrong input. */
function findLostChance(game: PlayedGame, games: Games, usual = 0): WrongInputFault | undefined {
  const isShorter = game.outcome.kind === "lost" && game.answered < usual;
  if (!isShorter || mayHaveRefused(game) || mayRefuseAnyGuess(games)) return undefined;
  return ["costs-a-chance", "costs a chance"];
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
  const ordinaryWords = new Set([...ordinaryText, openingOf(game), "abcd a b c d"].flatMap(wordsIn));
  const hasOwnWords = wordsIn(wrongInputOf(game)?.reply ?? "").some((word) => !ordinaryWords.has(word));
  const all = games.flatMap((each) => feedbackOnWrongInput(each) ?? []);
  return !hasOwnWords || !areAllAlike(all) || all.every(({ a, b }) => a + b === 0);
}
