import type { PlayedGame } from "../game.js";
import { feedbackIn, openingOf } from "../transcript.js";
import { answered, lostGames } from "./chances.js";
import { broken, holds, type Judgement, untested } from "./judgement.js";

/** Each with what it is, for the report. */
export const WRONG_INPUTS = [
  { characters: "1123", name: "a repeated digit" },
  { characters: "12", name: "a guess of two digits" },
  { characters: "12345", name: "a guess of five digits" },
  { characters: "abcd", name: "a guess of letters" },
];

/** What may become of wrong input: the finding, how to say it, and how to see it. The first that fits is the one. */
const MISHANDLINGS: [string, string, (game: PlayedGame, due: number) => boolean][] = [
  ["crash", "floods the terminal", ({ wrongInput }) => wrongInput?.ending?.by === "output-limit"],
  ["scored", "is scored", (game) => feedbackIn(String(game.wrongInput?.reply), openingOf(game)).length > 0],
  ["no-reply", "gets no reply", ({ wrongInput }) => wrongInput?.ending?.by === "time-limit"],
  [
    "crash",
    "ends the program",
    ({ stop, turns, wentOn }) => turns.length === 0 && (stop === "failed" || wentOn === false),
  ],
  [
    "costs-a-chance",
    "costs a chance",
    (game, due) =>
      game.stop !== "won" &&
      game.stop !== "going" &&
      !game.wentOn &&
      answered(game) > 0 &&
      answered(game) < due,
  ],
];

export function wrongInput(games: readonly PlayedGame[]): Judgement {
  const tried = games.filter(({ aim }) => aim === "wrong-input");
  const lost = lostGames(games).at(-1);
  const due = lost && lost.stop !== "going" ? answered(lost) : 0;
  const faults = tried.flatMap((game, index) => {
    const [finding, how] = MISHANDLINGS.find(([, , shows]) => game.wrongInput && shows(game, due)) ?? [];
    return finding ? { game, finding, what: `${WRONG_INPUTS[index]?.name} ${how}` } : [];
  });
  const [first] = faults.toSorted((one, other) => one.game.length - other.game.length);
  if (!first)
    return tried.length === WRONG_INPUTS.length
      ? holds("it is refused, and costs no chance")
      : untested("it was not tried");
  const sentence = `wrong input should be refused, and cost nothing. But ${faults.map(({ what }) => what).join(", and ")}.`;
  return broken(first.what, sentence, [...new Set(faults.map(({ finding }) => finding))], first.game);
}
