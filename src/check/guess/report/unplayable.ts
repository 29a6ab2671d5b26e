// What the report says of a program that could not be played at all.
import { describeEnding } from "../../report.js";
import { type Verdict, verdictOn } from "../../verdict.js";
import type { Unplayable } from "../play/forms.js";
import type { PlayedGame } from "../read/played-game.js";
import { type Exchange, exchangesOf, openingOf } from "../read/played-game.js";

export interface Trouble {
  verdict: Verdict;
  summary: string;
  sentences: string[];
  /** The games to show. `ending` says how one ended, if it did. */
  games: { exchanges: Exchange[]; ending: string[] }[];
}

const ASKS_FIRST =
  "In three fresh processes, the first guess got no feedback and a later one did. It may ask something first: answer " +
  "that with --opening LINE, once for each line that it needs before the game.";
const STARTS_SLOWLY = "It may only be slow to start: --timeout SECONDS allows more.";
const NO_FEEDBACK =
  "A guess was tried in the forms 1234, 1 2 3 4 and 1,2,3,4, each in a fresh process, and no reply in time held " +
  "feedback such as 1A2B. If the game starts with a menu or a question, answer it with --opening LINE.";

export function explainUnplayable({ reason, games }: Unplayable): Trouble {
  switch (reason) {
    case "stopped":
      return {
        verdict: verdictOnForms(games),
        summary: "It stopped before any guess was typed.",
        sentences: [],
        games: games.map((game) => show(game)),
      };
    case "asks-first": {
      const startsInSilence = games.every((game) => openingOf(game) === "");
      return {
        verdict: startsInSilence ? "time-limit" : "wrong-answer",
        summary: startsInSilence
          ? "It printed nothing in time, and only later guesses got feedback."
          : "Only later guesses got feedback.",
        sentences: [...(startsInSilence ? [STARTS_SLOWLY] : []), ASKS_FIRST],
        // Up to the first feedback on a later guess.
        games: games.map((game) =>
          show(game, 1 + game.moves.findIndex(({ told }, index) => index > 0 && told !== "none")),
        ),
      };
    }
    case "no-feedback": {
      const crashes = games.filter((game) => verdictOf(game) === "runtime-error");
      const others = games.filter((game) => !crashes.includes(game));
      return {
        verdict: verdictOnForms(games),
        summary: "No guess got feedback.",
        sentences: [NO_FEEDBACK],
        // A crash may come with a later guess. Otherwise the first says it all.
        games: [...crashes.map((game) => show(game)), ...others.map((game) => show(game, 1))],
      };
    }
  }
}

/** No program need take `1,2,3,4`, and one that wants `1 2 3 4` may wait in silence for the rest of `1234`. */
function verdictOnForms(games: PlayedGame[]): Verdict {
  const verdicts = games.slice(0, 2).map(verdictOf);
  if (verdicts.includes("runtime-error")) return "runtime-error";
  if (verdicts.includes("output-limit")) return "output-limit";
  return verdicts.every((verdict) => verdict === "time-limit") ? "time-limit" : "wrong-answer";
}

function verdictOf({ failure }: PlayedGame): Verdict | undefined {
  return failure && verdictOn(failure);
}

function show(game: PlayedGame, guesses?: number): Trouble["games"][number] {
  const exchanges = exchangesOf(game, guesses);
  const ending = exchanges.at(-1)?.ending;
  if (ending?.by === "time-limit")
    return { exchanges, ending: ["No whole reply came within the time of --timeout."] };
  return { exchanges, ending: ending ? [describeEnding(ending)] : [] };
}
