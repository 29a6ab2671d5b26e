// Finds the form of a guess that a program reads.
import { hasFeedback } from "../read/feedback-text.js";
import { endsInSilence, fitsSomeAnswer, mayHaveRefused, type PlayedGame } from "../read/played-game.js";
import { linesOf, withoutNumbers, wordsIn } from "../read/text.js";
import type { Expectations } from "../rules/names.js";
import { PROCESSES_TO_BE_SURE, playFirstGame, varies } from "./first-game.js";
import { nextPlan, planToLose } from "./plans.js";
import type { Player } from "./player.js";
import { asksFirst, stopped, type Unplayable, verdictOf, withoutFeedback } from "./unplayable.js";

const KATAS_SEPARATOR = " ";
/** 1234 comes first, since a program that wants it may score the first four characters of 1 2 3 4, and not complain. */
const SEPARATORS = ["", KATAS_SEPARATOR, ","];
/** A program that passes the timeout before this many turns is taken to be slow, not to ask something first. */
const TURNS_AFTER_A_QUESTION = 3;
/** A line of feedback with more words than this is a sentence. */
const MOST_WORDS_BESIDE_FEEDBACK = 4;

/** The games that were played in one form. */
type Attempt = [PlayedGame, ...PlayedGame[]];

/** Gives the games that were played in the form that is kept. */
export async function findForm(player: Player, expected: Expectations): Promise<Attempt | Unplayable> {
  const attempts: Attempt[] = [];
  for (const separator of SEPARATORS) {
    const attempt = await tryForm(player, separator, expected);
    const [first] = attempt;
    if (first.moves.length === 0) return stopped(first);
    if (isSurelyRead(attempt)) return attempt;
    attempts.push(attempt);
    // This form is read, though only after a question, so no other need be tried.
    if (attempt.some((game) => isAnsweredLater(game) && varies(game))) break;
  }

  const likeliest = likeliestOf(attempts);
  if (!likeliest) return withoutFeedback(attempts.map(([first]) => first));
  const late = likeliest.find(isAnsweredLater);
  return late ? confirmQuestion(player, late, expected) : likeliest;
}

async function tryForm(player: Player, separator: string, expected: Expectations): Promise<Attempt> {
  const first = await playFirstGame(player, separator, expected.chances);
  if (!isAnsweredAtOnce(first) || first.outcome.kind === "failed") return [first];
  // A program that misreads this form can give feedback that fits one game by luck, so a second one is played.
  return [first, await player.play(nextPlan([first], expected), separator, [first])];
}

function isSurelyRead(attempt: Attempt): boolean {
  return attempt.some(varies) && attempt.every(fitsSomeAnswer) && !attempt.some(isAnsweredLater);
}

/** For a program that reads no form surely, as when its scoring is wrong. Undefined if no form got any feedback. */
function likeliestOf(attempts: Attempt[]): Attempt | undefined {
  const answeredAtOnce = attempts.filter(([first]) => isAnsweredAtOnce(first));
  const answeredLater = attempts.filter((attempt) => attempt.some(isAnsweredLater));
  const candidates = [...answeredAtOnce, ...answeredLater];
  return (
    // A program may score 1234 rightly, and then wait for two numbers. In 1 2 3 4 it finds those at once and goes on, but
    // it has then scored only the 1. That form would get more feedback, and would make right scoring look wrong.
    answeredAtOnce.find(fitsUntilSilence) ??
    candidates.find(([first]) => varies(first)) ??
    candidates.find(([first]) => first.separator === KATAS_SEPARATOR) ??
    candidates[0]
  );
}

function fitsUntilSilence(attempt: Attempt): boolean {
  return attempt.every(fitsSomeAnswer) && attempt.some(endsInSilence);
}

/**
 * In the `late` game, only later guesses got feedback. If further processes do the same, the program asks something
 * first.
 */
async function confirmQuestion(
  player: Player,
  late: PlayedGame,
  { chances }: Expectations,
): Promise<Attempt | Unplayable> {
  for (let processes = 1; processes < PROCESSES_TO_BE_SURE; processes++) {
    const again = await player.play(planToLose(chances), late.separator, []);
    if (isAnsweredAtOnce(again)) return [again];
  }
  return asksFirst(late);
}

function isAnsweredAtOnce(game: PlayedGame): boolean {
  const [first] = game.moves;
  return first !== undefined && first.told !== "none" && !opensWithExample(game);
}

function isAnsweredLater(game: PlayedGame): boolean {
  const { turnCount, plan } = game;
  // Suppose that each reply takes 7 s, and the timeout is 5 s. The first guess gets nothing in time, and its feedback
  // comes once the second is typed, just as if a question had taken the first. But such a program is soon late again.
  const isTooSlow = verdictOf(game) === "time-limit" && turnCount < TURNS_AFTER_A_QUESTION;
  // A program that refuses 0123 and then takes 1234 has asked nothing.
  const refusesZero = plan.startsWithZero && mayHaveRefused(game);
  return turnCount > 0 && !isAnsweredAtOnce(game) && !isTooSlow && !refusesZero;
}

/**
 * A program may ask for a name, and then explain the rules: "If the answer is 1234, then 1567 gets 1A0B". True if the
 * only feedback in the first reply stands in such a sentence, which no later reply has.
 */
function opensWithExample({ moves, turnCount }: PlayedGame): boolean {
  const [first = [], ...later] = moves.map(({ reply }) => linesOf(reply).filter(hasFeedback));
  const laterWordings = new Set(later.flat().map(withoutNumbers));
  const isExample = (line: string) =>
    wordsIn(line).length > MOST_WORDS_BESIDE_FEEDBACK && !laterWordings.has(withoutNumbers(line));
  // A chatty program says "Not bad at all, you have 1A0B" and then "Keep going, that one gets 0A2B". There, a sentence
  // that never comes back is no sign of an example. So the later replies must have fewer wordings than turns.
  const hasUsualWording = laterWordings.size < turnCount - 2;
  return first.length > 0 && first.every(isExample) && hasUsualWording;
}
