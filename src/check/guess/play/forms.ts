// Finds the form of a guess that a program reads, or why it cannot be played.
import { areAllAlike, hasFeedback, possibleTitlesIn } from "../read/feedback-text.js";
import { fitsSomeAnswer, openingOf, type PlayedGame } from "../read/played-game.js";
import { mayHaveRefused } from "../read/refusals.js";
import { linesOf, withoutNumbers, wordsIn } from "../read/text.js";
import { type Expectations, nextPlan, planToLose } from "./plans.js";
import type { Player } from "./player.js";

const KATAS_SEPARATOR = " ";
/** `1234` comes first: a program that wants it may misread `1 2 3 4` without a word. */
const SEPARATORS = ["", KATAS_SEPARATOR, ","];
/** What so many fresh processes all do is no luck. */
const PROCESSES_TO_BE_SURE = 3;
/** Fewer turns often all get the same feedback by luck. */
const TURNS_TO_VARY = 5;
/** Enough to show that later guesses get feedback, and at once. */
const TURNS_AFTER_A_QUESTION = 3;

/** The games that were played in one form. */
type Attempt = [PlayedGame, ...PlayedGame[]];

export interface Unplayable {
  reason: "stopped" | "asks-first" | "no-feedback";
  /** The games that show it. */
  games: PlayedGame[];
}

export async function findForm(player: Player, expected: Expectations): Promise<Attempt | Unplayable> {
  const attempts: Attempt[] = [];
  for (const separator of SEPARATORS) {
    const first = await playFirst(player, expected, separator);
    if (first.guesses.length === 0) return { reason: "stopped", games: [first] };
    const attempt: Attempt = [first];
    // A form that is misread can fit one game by luck.
    if (isAnsweredAtOnce(first) && first.state !== "failed")
      attempt.push(await player.play(nextPlan(attempt, expected), separator, attempt));
    attempts.push(attempt);
    // A form that is read can give the same feedback all through one game, by luck too.
    const isRead = isAnsweredAtOnce(first) && attempt.some(varies) && attempt.every(fitsSomeAnswer);
    if (isRead && !attempt.some(isAnsweredLater)) return attempt;
    if (attempt.some((game) => isAnsweredLater(game) && varies(game))) break;
  }

  const answered = attempts.filter(
    (attempt) => isAnsweredAtOnce(attempt[0]) && !attempt.some(isAnsweredLater),
  );
  const candidates = [...answered, ...attempts.filter((attempt) => attempt.some(isAnsweredLater))];
  const chosen =
    candidates.find(([first]) => varies(first) && fitsSomeAnswer(first)) ??
    candidates.find(([first]) => varies(first)) ??
    candidates.find(([first]) => first.separator === KATAS_SEPARATOR) ??
    candidates[0];
  if (!chosen) return { reason: "no-feedback", games: attempts.map(([first]) => first) };
  const late = chosen.find(isAnsweredLater);
  return late ? confirmQuestion(player, expected, late) : chosen;
}

/** The first game shows what is ordinary for a program, so it is played again where luck may have hidden that. */
async function playFirst(player: Player, { chances }: Expectations, separator: string): Promise<PlayedGame> {
  for (let tries = 1; ; tries++) {
    const game = await player.play(planToLose(chances), separator, []);
    const hasNewTitle = player.titles.length === 0 && (await learnTitles(player, game));
    const isTooShort =
      game.state !== "failed" && game.answered > 0 && game.answered < TURNS_TO_VARY && !varies(game);
    if (!hasNewTitle && (!isTooShort || tries >= PROCESSES_TO_BE_SURE)) return game;
  }
}

/** A line that reads 1A2B in the first reply of three fresh processes is a title. True if there is one. */
async function learnTitles(player: Player, game: PlayedGame): Promise<boolean> {
  const titlesIn = (each: PlayedGame) => possibleTitlesIn(each.guesses[0]?.reply ?? "", openingOf(each));
  let titles = titlesIn(game);
  for (let processes = 1; processes < PROCESSES_TO_BE_SURE && titles.length > 0; processes++) {
    const again = titlesIn(await player.play({ ...game.plan, mostTurns: 1 }, game.separator, []));
    titles = titles.filter((title) => again.includes(title));
  }
  player.titles = titles;
  return titles.length > 0;
}

async function confirmQuestion(
  player: Player,
  { chances }: Expectations,
  game: PlayedGame,
): Promise<Attempt | Unplayable> {
  for (let processes = 1; processes < PROCESSES_TO_BE_SURE; processes++) {
    const again = await player.play(planToLose(chances), game.separator, []);
    if (isAnsweredAtOnce(again)) return [again];
  }
  return { reason: "asks-first", games: [game] };
}

function varies({ turns }: PlayedGame): boolean {
  return !areAllAlike(turns);
}

function isAnsweredAtOnce(game: PlayedGame): boolean {
  const [first] = game.moves;
  return first !== undefined && first.told !== "none" && !opensWithExample(game);
}

function isAnsweredLater(game: PlayedGame): boolean {
  // A program that is only too slow seems to answer late too, but not for long.
  const isTooSlow = game.failure?.by === "time-limit" && game.answered < TURNS_AFTER_A_QUESTION;
  const refusesZero = game.plan.startsWithZero === true && mayHaveRefused(game);
  return game.answered > 0 && !isAnsweredAtOnce(game) && !isTooSlow && !refusesZero;
}

/** After its question a program may explain the rules, with an example in a sentence that no later reply has. */
function opensWithExample({ guesses, answered }: PlayedGame): boolean {
  const [first = [], ...later] = guesses.map(({ reply }) => linesOf(reply).filter(hasFeedback));
  const laterWordings = new Set(later.flat().map(withoutNumbers));
  const isExample = (line: string) => wordsIn(line).length > 4 && !laterWordings.has(withoutNumbers(line));
  // If every reply is worded differently, a new wording says nothing.
  const hasUsualWording = laterWordings.size < answered - 2;
  return first.length > 0 && first.every(isExample) && hasUsualWording;
}
