// Finds the form of a guess that a program reads, or why it cannot be played.
import { areAllAlike, hasFeedback, readsLikeGameName } from "../read/feedback-text.js";
import { fitsSomeAnswer, type PlayedGame } from "../read/played-game.js";
import { linesOf, type Plan, withoutNumbers, wordsIn } from "../read/transcript.js";
import type { Player } from "./player.js";

/** `1234` comes first: a program that wants it may misread `1 2 3 4` without a word. */
const SEPARATORS = ["", " ", ","];
const MOST_TRIES_OF_A_FORM = 3;
const PROCESSES_TO_SHOW_A_QUESTION = 3;
/** Enough to show that later guesses get feedback, and at once. */
const TURNS_AFTER_A_QUESTION = 3;

/** A form, and the game that it was tried in. */
export interface Attempt {
  separator: string;
  game: PlayedGame;
}

export interface Unplayable {
  reason: "stopped" | "asks-first" | "no-feedback";
  /** The games that show it. */
  games: PlayedGame[];
}

/** `plan` is that of a game which is lost on purpose. */
export async function findForm(player: Player, plan: Plan): Promise<Attempt | Unplayable> {
  const attempts: Attempt[] = [];
  for (const separator of SEPARATORS) {
    const game = await tryForm(player, plan, separator);
    if (game.guesses.length === 0) return { reason: "stopped", games: [game] };
    if (seemsRead(game)) return { separator, game };
    attempts.push({ separator, game });
    if (isAnsweredLater(game) && varies(game)) break;
  }

  // A form that is misread mostly scores 0A0B.
  const answered = attempts.filter(({ game }) => isAnsweredAtOnce(game));
  const late = attempts.filter(({ game }) => isAnsweredLater(game));
  const best = (some: Attempt[]) =>
    some.find(({ game }) => varies(game)) ??
    some.find(({ game }) => game.turns.some(({ a, b }) => a + b > 0)) ??
    some[0];
  const chosen = best([...answered, ...late]);
  if (!chosen) return { reason: "no-feedback", games: attempts.map(({ game }) => game) };
  return answered.includes(chosen) ? chosen : confirmQuestion(player, plan, chosen);
}

/** A form that seems to be read too, among those that `findForm` did not reach. */
export async function findLaterForm(player: Player, plan: Plan, kept: Attempt): Promise<Attempt | undefined> {
  const untried = seemsRead(kept.game) ? SEPARATORS.slice(SEPARATORS.indexOf(kept.separator) + 1) : [];
  for (const separator of untried) {
    const game = await tryForm(player, plan, separator);
    if (seemsRead(game)) return { separator, game };
  }
  return undefined;
}

/** A rarer fault is not that of a form, and more games in another form could miss it. */
export function isMostlyMisscored(games: readonly PlayedGame[]): boolean {
  const toWin = games.filter(({ plan }) => plan.aim === "win");
  return toWin.filter(fitsSomeAnswer).length < toWin.length / 2;
}

async function tryForm(player: Player, plan: Plan, separator: string): Promise<PlayedGame> {
  for (let tries = 1; ; tries++) {
    const game = await player.play(plan, separator, []);
    if (showsHabits(game) || tries === MOST_TRIES_OF_A_FORM) return game;
  }
}

/** Luck can hide what is ordinary for a program: the first guess may win, or score 1A2B beside a title. */
function showsHabits({ state, moves }: PlayedGame): boolean {
  const shown = moves.slice(0, 1).flatMap((move) => move.shown);
  const mayHoldTitle = shown.length > 1 && shown.every(readsLikeGameName);
  return !mayHoldTitle && !(state === "won" && moves.length === 1);
}

async function confirmQuestion(
  player: Player,
  plan: Plan,
  { separator, game }: Attempt,
): Promise<Attempt | Unplayable> {
  for (let processes = 1; processes < PROCESSES_TO_SHOW_A_QUESTION; processes++) {
    const again = await player.play(plan, separator, []);
    if (isAnsweredAtOnce(again)) return { separator, game: again };
  }
  return { reason: "asks-first", games: [game] };
}

function seemsRead(game: PlayedGame): boolean {
  return isAnsweredAtOnce(game) && varies(game) && fitsSomeAnswer(game);
}

function varies({ turns }: PlayedGame): boolean {
  return !areAllAlike(turns);
}

function isAnsweredAtOnce(game: PlayedGame): boolean {
  return game.moves.slice(0, 1).some(({ told }) => told !== "none") && !opensWithExample(game);
}

function isAnsweredLater(game: PlayedGame): boolean {
  // A program that is only too slow seems to answer late too, but not for long.
  const isTooSlow = game.failure?.by === "time-limit" && game.answered < TURNS_AFTER_A_QUESTION;
  return game.answered > 0 && !isAnsweredAtOnce(game) && !isTooSlow;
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
