// Finds the form of a guess that a program reads, or why it cannot be played.
import { type Verdict, verdictOn } from "../../verdict.js";
import { areAllAlike, hasFeedback, possibleTitlesIn } from "../read/feedback-text.js";
import { entriesOf, fitsSomeAnswer, mayHaveRefused, type PlayedGame } from "../read/played-game.js";
import { linesOf, withoutNumbers, wordsIn } from "../read/text.js";
import { type Entry, openingOf } from "../read/transcript.js";
import type { Expectations } from "../rules/names.js";
import { nextPlan, planToLose } from "./plans.js";
import type { Player } from "./player.js";

const KATAS_SEPARATOR = " ";
/** `1234` comes first: a program that wants it may misread `1 2 3 4` without a word. */
const SEPARATORS = ["", KATAS_SEPARATOR, ","];
/** If so many fresh processes all do the same, that is taken for a habit of the program, and not for luck. */
const PROCESSES_TO_BE_SURE = 3;
/** A shorter game often gets the same feedback on every guess, by luck. */
const TURNS_TO_VARY = 5;
/** A program that has asked a question gives feedback on at least so many later guesses, each in time. */
const TURNS_AFTER_A_QUESTION = 3;

/** The games that were played in one form. */
type Attempt = [PlayedGame, ...PlayedGame[]];

export interface Unplayable {
  reason: "stopped" | "asks-first" | "starts-in-silence" | "no-feedback" | "fails-without-feedback";
  verdict: Verdict;
  /** The games that show it, as far as is needed. */
  shown: Entry[][];
}

export async function findForm(player: Player, expected: Expectations): Promise<Attempt | Unplayable> {
  const attempts: Attempt[] = [];
  const isLate = (attempt: Attempt) => attempt.some(isAnsweredLater);
  for (const separator of SEPARATORS) {
    const first = await confirmEnd(player, await playFirst(player, expected, separator));
    if (first.moves.length === 0)
      return { reason: "stopped", verdict: verdictOf(first), shown: [first.entries] };
    const attempt: Attempt = [first];
    // A program that misreads this form can give feedback that fits one game by luck, so a second one is played.
    if (isAnsweredAtOnce(first) && first.outcome.kind !== "failed")
      attempt.push(await player.play(nextPlan(attempt, expected), separator, attempt));
    attempts.push(attempt);
    const isRead = attempt.some(varies) && attempt.every(fitsSomeAnswer);
    if (isRead && !isLate(attempt)) return attempt;
    // This form is read, though only after a question, so no other need be tried.
    if (attempt.some((game) => isAnsweredLater(game) && varies(game))) break;
  }

  // No form is surely read, so the likeliest is kept. One that gets feedback at once goes before one that does later.
  const atOnce = attempts.filter(([first]) => isAnsweredAtOnce(first));
  const candidates = [...atOnce, ...attempts.filter(isLate)];
  const chosen =
    candidates.find(([first]) => varies(first)) ??
    candidates.find(([first]) => first.separator === KATAS_SEPARATOR) ??
    candidates[0];
  if (!chosen) return withoutFeedback(attempts.map(([first]) => first));
  const late = chosen.find(isAnsweredLater);
  if (!late) return chosen;
  // If only later guesses get feedback in further processes too, the program asks something first.
  for (let processes = 1; processes < PROCESSES_TO_BE_SURE; processes++) {
    const again = await player.play(planToLose(expected.chances), late.separator, []);
    if (isAnsweredAtOnce(again)) return [again];
  }
  return asksFirst(late);
}

/** The first game shows what is ordinary for a program. It is played again if it was too short, or a title misled it. */
async function playFirst(player: Player, { chances }: Expectations, separator: string): Promise<PlayedGame> {
  for (let tries = 1; ; tries++) {
    const game = await player.play(planToLose(chances), separator, []);
    const hasNewTitle = player.titles.length === 0 && (await learnTitles(player, game));
    const isTooShort = game.answered > 0 && game.answered < TURNS_TO_VARY && !varies(game);
    if (!hasNewTitle && (!isTooShort || tries >= PROCESSES_TO_BE_SURE)) return game;
  }
}

/**
 * A line of the opening that comes back may start a new game, as "Welcome" does. But it may also belong to this one
 * game, as "DEBUG answer 5091" does. Only a second opening can tell, so a first game that ended so is played again.
 */
async function confirmEnd(player: Player, first: PlayedGame): Promise<PlayedGame> {
  const hasOpeningComeBack = first.answered > 0 && first.habits.startsAnew(first.moves.at(-1)?.reply ?? "");
  return hasOpeningComeBack ? player.play(first.plan, first.separator, [first]) : first;
}

/** A line that reads 1A2B in the first reply of three fresh processes is a title. True if there is one. */
async function learnTitles(player: Player, game: PlayedGame): Promise<boolean> {
  const titlesIn = (each: PlayedGame) => possibleTitlesIn(each.moves[0]?.reply ?? "", openingOf(each));
  let titles = titlesIn(game);
  for (let processes = 1; processes < PROCESSES_TO_BE_SURE && titles.length > 0; processes++) {
    const again = titlesIn(await player.play({ ...game.plan, mostTurns: 1 }, game.separator, []));
    titles = titles.filter((title) => again.includes(title));
  }
  player.titles = titles;
  return titles.length > 0;
}

function asksFirst(game: PlayedGame): Unplayable {
  const upToFeedback = 1 + game.moves.findIndex(({ told }, index) => index > 0 && told !== "none");
  const shown = [entriesOf(game, upToFeedback)];
  return openingOf(game) === ""
    ? { reason: "starts-in-silence", verdict: "time-limit", shown }
    : { reason: "asks-first", verdict: "wrong-answer", shown };
}

/** `games` has one game in each form. */
function withoutFeedback(games: PlayedGame[]): Unplayable {
  // No program need take 1,2,3,4, so that game is not held against it.
  const verdicts = games.slice(0, 2).map(verdictOf);
  // One hang is no fault either: a program that wants 1 2 3 4 may wait in silence for the rest of 1234.
  const otherwise = verdicts.every((verdict) => verdict === "time-limit") ? "time-limit" : "wrong-answer";
  const verdict =
    (["runtime-error", "output-limit"] as const).find((grave) => verdicts.includes(grave)) ?? otherwise;
  // A crash may come with a later guess. Of the other games, the first guess says it all.
  const crashes = games.filter((game) => verdictOf(game) === "runtime-error");
  const others = games.filter((game) => !crashes.includes(game));
  const shown = [...crashes.map((game) => entriesOf(game)), ...others.map((game) => entriesOf(game, 1))];
  return { reason: verdict === "runtime-error" ? "fails-without-feedback" : "no-feedback", verdict, shown };
}

function verdictOf({ outcome }: PlayedGame): Verdict {
  return outcome.kind === "failed" ? verdictOn(outcome.ending) : "wrong-answer";
}

/** True if the guesses did not all get the same feedback. */
function varies({ turns }: PlayedGame): boolean {
  return !areAllAlike(turns);
}

function isAnsweredAtOnce(game: PlayedGame): boolean {
  const [first] = game.moves;
  return first !== undefined && first.told !== "none" && !opensWithExample(game);
}

function isAnsweredLater(game: PlayedGame): boolean {
  const { answered, plan } = game;
  // The feedback of a program that is too slow also comes a guess late, but soon it passes the timeout again.
  const isTooSlow = verdictOf(game) === "time-limit" && answered < TURNS_AFTER_A_QUESTION;
  // A program that refuses a leading 0 has asked nothing.
  const refusesZero = plan.startsWithZero && mayHaveRefused(game);
  return answered > 0 && !isAnsweredAtOnce(game) && !isTooSlow && !refusesZero;
}

/**
 * A program may ask for a name, and then explain the rules: "If the answer is 1234, then 1567 gets 1A0B". True if the
 * only feedback in the first reply stands in such a sentence, which no later reply has.
 */
function opensWithExample({ moves, answered }: PlayedGame): boolean {
  const [first = [], ...later] = moves.map(({ reply }) => linesOf(reply).filter(hasFeedback));
  const laterWordings = new Set(later.flat().map(withoutNumbers));
  const isExample = (line: string) => wordsIn(line).length > 4 && !laterWordings.has(withoutNumbers(line));
  // If every reply is worded differently, a new wording says nothing.
  const hasUsualWording = laterWordings.size < answered - 2;
  return first.length > 0 && first.every(isExample) && hasUsualWording;
}
