import { areAllAlike } from "../read/feedback-text.js";
import type { PlayedGame } from "../read/played-game.js";
import { openingOf } from "../read/played-game.js";
import { mayHaveRefused, reasonsForRefusals } from "../read/refusals.js";
import { wordsIn } from "../read/text.js";
import { endlessGame, lostGames } from "./chances.js";
import { broken, gamesWithoutWrongInput, holds, type Judgement, shortest, untested } from "./judgement.js";

/** Each with what it is, for the report. */
const WRONG_INPUTS = [
  { parts: [..."1123"], name: "a repeated digit" },
  { parts: [..."12"], name: "a guess of two digits" },
  { parts: [..."12345"], name: "a guess of five digits" },
  { parts: [..."11234"], name: "a guess of five digits with one repeated" },
  { parts: [..."abcd"], name: "a guess of letters" },
  { parts: [..."123", "10"], name: "a guess with the number 10" },
];

/** Without separators, no part can be longer than one character. */
export function wrongInputsFor(games: readonly PlayedGame[]) {
  const isJoined = games.some(({ separator }) => separator === "");
  return WRONG_INPUTS.filter(({ parts }) => !isJoined || parts.every((part) => part.length === 1));
}

interface Mishandling {
  finding: string;
  what: string;
  /** How many guesses after the wrong input it takes to show it. */
  length: number;
}

export function wrongInput(games: readonly PlayedGame[]): Judgement {
  const tried = WRONG_INPUTS.flatMap(({ parts, name }) => {
    const game = games.findLast(({ wrongInput, plan }) => wrongInput && plan.wrongInput === parts);
    return game ? { game, name } : [];
  });
  const usualLoss = lostGames(games).at(-1);
  // If any guess may be refused, that may be what cut a game short.
  const canCount = !reasonsForRefusals(games).includes(undefined);
  const faults = tried.flatMap(({ game, name }) => {
    const fault = findMishandling(game, isScored(game, games)) ?? (canCount && findEarlyEnd(game, usualLoss));
    return fault ? { ...fault, game, what: `${name} ${fault.what}` } : [];
  });
  const shown = shortest(faults);
  if (shown) {
    const sentence = `wrong input should be refused, and cost nothing. But ${faults.map(({ what }) => what).join(", and ")}.`;
    return broken({
      ...shown,
      brief: shown.what,
      sentence,
      findings: [...new Set(faults.map(({ finding }) => finding))],
    });
  }

  if (tried.length < wrongInputsFor(games).length) return untested("it was not tried");
  if (tried.some(({ game }) => game.onWrongInput.length > 0))
    return untested("its refusal holds feedback, which may be an example");
  if (endlessGame(games)) return holds("it is refused, and the game goes on");
  const isFree = usualLoss && tried.every(({ game }) => game.answered >= usualLoss.answered);
  return isFree
    ? holds("it is refused, and costs no chance")
    : untested("the chances after it could not be counted");
}

function findMishandling(
  { wrongInput, state, moves }: PlayedGame,
  isScored: boolean,
): Mishandling | undefined {
  const ending = wrongInput?.ending;
  if (ending?.by === "output-limit") return { finding: "crash", what: "floods the terminal", length: 0 };
  if (isScored) return { finding: "scored", what: "is scored", length: 0 };
  if (ending?.by === "time-limit") return { finding: "no-reply", what: "gets no reply", length: 0 };
  if (ending) return { finding: "crash", what: "ends the program", length: 0 };
  if (state === "failed") return { finding: "crash", what: "makes a later guess fail", length: moves.length };
  return undefined;
}

/** `usualLoss` is a lost game without wrong input. */
function findEarlyEnd(game: PlayedGame, usualLoss: PlayedGame | undefined): Mishandling | undefined {
  const { state, answered, unanswered, moves } = game;
  const { length } = moves;
  if (state !== "over" || game.isCutInDoubt) return undefined;
  if (answered === 0) return { finding: "crash", what: "ends the game", length };
  if (!usualLoss || answered >= usualLoss.answered) return undefined;
  // A guess without feedback may have cost the chance: one on the way, or one more than is usual at the end.
  if (mayHaveRefused(game) || unanswered.length > usualLoss.unanswered.length) return undefined;
  return { finding: "costs-a-chance", what: "costs a chance", length };
}

/** A refusal may hold an example. It then has words of its own, and always the same feedback, which is not 0A0B. */
function isScored(game: PlayedGame, games: readonly PlayedGame[]): boolean {
  if (game.onWrongInput.length === 0) return false;
  const ordinaryText = gamesWithoutWrongInput(games).flatMap((each) => [
    openingOf(each),
    ...each.moves.filter(({ told }) => told !== "none").map(({ reply }) => reply),
  ]);
  const ordinaryWords = new Set([...ordinaryText, "abcd a b c d"].flatMap(wordsIn));
  const hasOwnWords = wordsIn(game.wrongInput?.reply ?? "").some((word) => !ordinaryWords.has(word));
  const firsts = games.flatMap(({ onWrongInput }) => onWrongInput[0] ?? []);
  return !hasOwnWords || !areAllAlike(firsts) || firsts.every(({ a, b }) => a + b === 0);
}
