// Reads a transcript as a game: the feedback on each guess, and how the game stopped.
import { digitsOf, possibleAnswers } from "../../coach/codes.js";
import { DIGITS, type Feedback, score, type Turn } from "../../guess/rule.js";
import { type Ending, isCleanExit } from "../verdict.js";
import {
  type Exchange,
  feedbackIn,
  isBareFeedback,
  linesOf,
  newFeedback,
  openingOf,
  type Transcript,
  without,
  wordsIn,
} from "./transcript.js";

export interface PlayedGame extends Transcript {
  /** The guesses that got feedback, and all the feedback that each of their replies showed. */
  turns: (Turn & { shown: Feedback[] })[];
  /** `going`: the game may have more to it. `unanswered`: the last guess got no feedback, and is no sure win. */
  stop: "going" | "won" | "ended" | "unanswered" | "unclear" | "failed";
  /** How many guesses belong to it. One more may follow, to see whether it goes on. */
  length: number;
  /** Whether that one got feedback from the same game. Undefined if that is not known yet. */
  wentOn?: boolean | undefined;
  /** The only answer that fits, if there is just one. */
  answer?: string | undefined;
  failure?: Ending | undefined;
}

const CRASH = /Traceback|Exception|Error\b|panic|fault|Abort/;

export function fitsSomeAnswer(turns: readonly Turn[]): boolean {
  return possibleAnswers(turns).length > 0;
}

/** `model` is the first game that got feedback. Its first two replies show what an ordinary one looks like. */
export function readGame(transcript: Transcript, model: Transcript): PlayedGame {
  const style = styleOf(model, transcript);
  const { guesses, chances } = transcript;
  const game: PlayedGame = { ...transcript, turns: [], stop: "going", length: 0 };
  const { turns } = game;
  const early = (transcript.wrongInput ?? transcript.opening.at(-1))?.ending;
  if (early && guesses.length === 0)
    return { ...game, stop: "failed", failure: isCleanExit(early) ? undefined : early };

  for (const { guess, reply, ending } of guesses) {
    const shown = style.feedbackIn(reply);
    const told = newFeedback(shown, turns, style.showsHistory);
    const isLate = game.length++ >= chances;
    // Past the last chance, a history that starts afresh is that of a new game.
    const isNewGame = isLate && style.showsHistory && shown.length <= turns.length;
    if (told === "none" || isNewGame) game.stop = soleAnswer(turns) === guess ? "won" : "unanswered";
    else if (told === "unclear") game.stop = "unclear";
    else turns.push({ guess, ...told, shown });

    if (turns.at(-1)?.a === DIGITS) game.stop = "won";
    if (ending && isFailure(game, ending)) return { ...game, stop: "failed", failure: ending };
    if (ending || style.startsAnew(reply)) game.wentOn = false;
    if (game.stop === "going" && game.wentOn === false) game.stop = "ended";
    if (game.stop !== "going") break;
  }

  // Feedback past the last chance that the answer does not fit is that of a new game too.
  if (turns.length > chances && !fitsSomeAnswer(turns) && fitsSomeAnswer(turns.slice(0, chances))) {
    return { ...game, turns: turns.slice(0, chances), stop: "ended", length: chances, wentOn: false };
  }
  const answer = soleAnswer(turns);
  const probe = guesses[game.length];
  return { ...game, answer, wentOn: game.wentOn ?? (probe && goesOn(game, probe, answer, style)) };
}

function styleOf(model: Transcript, transcript: Transcript) {
  const opening = `${openingOf(model)}\n${openingOf(transcript)}`;
  const ordinary = model.guesses.slice(0, 2).map(({ reply }) => reply);
  const [first = 0, second = 0] = ordinary.map((reply) => feedbackIn(reply, opening).length);
  // The game is also known as "1A2B". Such a title can be told from feedback only by its coming with every reply.
  const title = linesOf(opening).find(
    (line) => first > 1 && isBareFeedback(line) && ordinary.every((reply) => linesOf(reply).includes(line)),
  );
  const signs = linesOf(opening).filter(
    (line) => wordsIn(line).length > 0 && !isBareFeedback(line) && !ordinary.join().includes(line),
  );
  return {
    showsHistory: second > first,
    feedbackIn: (reply: string) => feedbackIn(title ? reply.replace(title, "") : reply, opening),
    startsAnew: (reply: string) => linesOf(reply).some((line) => signs.includes(line)),
  };
}

function soleAnswer(turns: readonly Turn[]): string | undefined {
  const [answer, other] = possibleAnswers(turns);
  return answer === undefined || other !== undefined ? undefined : digitsOf(answer);
}

function goesOn(
  { turns, stop }: PlayedGame,
  probe: Exchange & { guess: string },
  answer: string | undefined,
  style: ReturnType<typeof styleOf>,
): boolean {
  const shown = style.feedbackIn(probe.reply);
  if (stop !== "won") return shown.length > 0;
  const due = score(String(answer), probe.guess);
  return (
    !style.startsAnew(probe.reply) &&
    without(shown, style.showsHistory ? [...turns, due] : [due]) !== undefined
  );
}

/** Whether `ending`, in the reply to the game's last guess, cut a game short. After a finished one it means nothing. */
function isFailure(game: PlayedGame, ending: Ending): boolean {
  const { turns, length, chances, guesses } = game;
  const isAnswered = turns.length === length || game.stop === "unclear";
  if (isCleanExit(ending) || length > chances) return false;
  if (isAnswered ? game.stop === "won" || length === chances : saysMore(game, length - 2)) return false;

  const reply = String(guesses[length - 1]?.reply);
  if (ending.by !== "exit" || ending.signal || CRASH.test(reply)) return true;
  // With a farewell, a status says nothing if the guess can have ended the game.
  const canBeAnswer = fitsSomeAnswer([
    ...turns,
    { guess: String(guesses[length - 1]?.guess), a: DIGITS, b: 0 },
  ]);
  return !isAnswered && (reply === "" || length === 1 || (length < chances && !canBeAnswer));
}

/** Whether the reply to this guess has words that none before it had, as the end of a game does. */
export function saysMore(game: Transcript, index: number): boolean {
  const replies = game.guesses.slice(0, index + 1).map(({ reply }) => reply);
  const known = new Set(wordsIn(`${openingOf(game)}\n${replies.slice(0, -1).join("\n")}`));
  const fresh = wordsIn(String(replies.at(-1))).filter((word) => !known.has(word) && !known.has(`${word}s`));
  return index > 1 && fresh.length > 0 && !fresh.some((word) => word === "last" || word === "final");
}
