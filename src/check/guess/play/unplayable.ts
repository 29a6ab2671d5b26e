// Why a program cannot be played at all, and the games that show it.
import { isCleanExit, type Verdict, verdictOn } from "../../verdict.js";
import { entriesOf, type PlayedGame } from "../read/played-game.js";
import { type Entry, openingOf } from "../read/transcript.js";

export interface Unplayable {
  reason: "stopped" | "asks-first" | "starts-in-silence" | "no-feedback" | "fails-without-feedback";
  verdict: Verdict;
  /** The games that show it, as far as is needed. */
  shown: Entry[][];
}

/** For a program that ended before any guess was typed. */
export function stopped(game: PlayedGame): Unplayable {
  return { reason: "stopped", verdict: verdictOf(game), shown: [game.entries] };
}

/** For a game in which only later guesses got feedback. */
export function asksFirst(game: PlayedGame): Unplayable {
  const firstAnswered = game.moves.findIndex(({ told }, index) => index > 0 && told !== "none");
  const shown = [entriesOf(game, firstAnswered + 1)];
  return openingOf(game) === ""
    ? { reason: "starts-in-silence", verdict: "time-limit", shown }
    : { reason: "asks-first", verdict: "inconclusive", shown };
}

/** `games` are one in each form: 1234, 1 2 3 4 and 1,2,3,4. */
export function withoutFeedback(games: PlayedGame[]): Unplayable {
  // No program need take 1,2,3,4, so that game is not held against it.
  const verdict = verdictOfBoth(games.slice(0, 2).map(verdictOf));
  // A crash may come with a later guess. Of the other games, the first guess says it all.
  const crashes = games.filter((game) => verdictOf(game) === "runtime-error");
  const others = games.filter((game) => !crashes.includes(game));
  const shown = [...crashes.map((game) => entriesOf(game)), ...others.map((game) => entriesOf(game, 1))];
  return { reason: verdict === "runtime-error" ? "fails-without-feedback" : "no-feedback", verdict, shown };
}

function verdictOfBoth(verdicts: Verdict[]): Verdict {
  if (verdicts.includes("runtime-error")) return "runtime-error";
  if (verdicts.includes("output-limit")) return "output-limit";
  // One hang is no fault: a program that wants 1 2 3 4 may wait in silence for three more numbers after 1234.
  return verdicts.every((verdict) => verdict === "time-limit") ? "time-limit" : "inconclusive";
}

/** Only a broken rule makes a wrong answer, and such a program breaks none. */
export function verdictOf({ outcome }: PlayedGame): Verdict {
  return outcome.kind === "failed" && !isCleanExit(outcome.ending)
    ? verdictOn(outcome.ending)
    : "inconclusive";
}
