// What is ordinary for one program, as its first replies show it.
import { isDeepStrictEqual } from "node:util";
import { isWin } from "../../../guess/rule.js";
import { hasOwnFeedback, isBareFeedback, type Reading, readReply, withoutGuess } from "./feedback-text.js";
import { linesOf, wordsIn } from "./text.js";
import { guessesOf, openingOf, type Transcript, type TypedGuess } from "./transcript.js";

export interface Habits {
  showsHistory: boolean;
  /** How many feedbacks a game's first reply holds. It is two if a history repeats the feedback at once. */
  feedbackInFirstReply: number;
  /** Finds the feedback in a reply, and leaves out this program's examples and titles. */
  read(reply: string): Reading;
  /** True if a line is back that every game opens with and ordinary replies lack, such as "Welcome". */
  startsAnew(reply: string): boolean;
}

/** A guess, and all the feedback that its reply holds. */
type ReadGuess = TypedGuess & Reading & { isTurn: boolean };

/** `earlier` are the games that were played before this one, in the same form. */
export function habitsOf(transcript: Transcript, earlier: readonly Transcript[]): Habits {
  const { titles } = transcript;
  const [firstGame = transcript] = earlier;
  const opening = `${openingOf(firstGame)}\n${openingOf(transcript)}`;
  const readWithout = (lines: readonly string[], reply: string) =>
    readReply(withoutTitles(reply, lines), opening);
  const withReading = (typed: TypedGuess, index: number, all: TypedGuess[]): ReadGuess => {
    const reading = readWithout(titles, typed.reply);
    return { ...typed, ...reading, isTurn: hasOwnFeedback(reading, typed.guess, all.slice(0, index)) };
  };

  const ofFirstGame = guessesOf(firstGame).map(withReading);
  const [first = [], ...later] = ofFirstGame.filter(isTurn).map(({ shown }) => shown);
  // With a history, the first reply shows 0A1B, and the second 0A1B and 1A0B. If the second guess is refused, its reply
  // may show just the 0A1B again. So the first reply is compared with the next one that differs from it.
  const next = later.find((shown) => !isDeepStrictEqual(shown, first)) ?? [];

  const ownFirst = guessesOf(transcript).find((typed, index, all) => withReading(typed, index, all).isTurn);
  const ordinary = ordinaryReplies(
    ofFirstGame,
    ownFirst && { ...ownFirst, ...readWithout(titles, ownFirst.reply) },
  );
  // A line of the opening that comes back may mean a new game. But some programs print that line after each turn too:
  //
  //     Your guess?   > 1234   0A1B Press Enter   > 5678   Your guess?   > 5678   1A0B Press Enter
  //
  // The second "Your guess?" starts no new game, which is clear only once the second turn has got its feedback. So until
  // then, no line counts as a sign of a new game. A game of one chance has no second turn to wait for.
  const knowsOrdinary = later.length > 0 || transcript.plan.chances === 1;
  const signsOfNewGame = linesOfEveryOpening([transcript, ...earlier]).filter(
    (line) => knowsOrdinary && !ordinary.some((reply) => reply.includes(line)),
  );
  const startsAnew = (reply: string) => linesOf(reply).some((line) => signsOfNewGame.includes(line));
  // A line of the opening that is just "1A2B" is a title when the opening comes back, and feedback at other times.
  const bareTitles = linesOf(opening).filter(isBareFeedback);
  return {
    showsHistory: next.length > first.length,
    feedbackInFirstReply: first.length,
    read: (reply) => readWithout([...titles, ...(startsAnew(reply) ? bareTitles : [])], reply),
    startsAnew,
  };
}

function isTurn(typed: ReadGuess): boolean {
  return typed.isTurn;
}

/** The lines of words that all these games open with. A line such as "DEBUG answer 5091" belongs to one game only. */
function linesOfEveryOpening(games: readonly Transcript[]): string[] {
  const [first = [], ...others] = games.map((game) => linesOf(openingOf(game)));
  const shared = first.filter((line) => others.every((lines) => lines.includes(line)));
  return shared.filter((line) => wordsIn(line).length > 0 && !isBareFeedback(line));
}

/** Some replies that are known to be from the middle of a game. `ownFirst` is the first turn of the game being read. */
function ordinaryReplies(ofFirstGame: ReadGuess[], ownFirst: (TypedGuess & Reading) | undefined): string[] {
  // The prompt "Your guess?" may be missing from the first reply, if that ends in "Press Enter". But it must have come
  // before the second turn, so all replies up to that turn are taken.
  const [first, second = first] = ofFirstGame.filter(isTurn);
  const early = second ? ofFirstGame.slice(0, ofFirstGame.indexOf(second) + 1) : [];
  // A stopwatch prints "Time: 0 s" in each opening. The player is slow in the first game, so the replies there say
  // "Time: 1 s". A later game is quick, and says "Time: 0 s" again. Its own first reply shows that this is ordinary.
  const own = ownFirst && !ownFirst.shown.some(isWin) ? [ownFirst] : [];
  return [...early, ...own].map(({ reply }) => reply);
}

/** Each title is taken out only once. If a reply has the line "1A2B" twice, one of the two is real feedback. */
function withoutTitles(reply: string, titles: readonly string[]): string {
  const lines = reply.split("\n");
  const withoutGuesses = lines.map((line) => withoutGuess(line.trim()));
  const titleLines = titles.map((title) => withoutGuesses.lastIndexOf(title));
  return lines.filter((_, index) => !titleLines.includes(index)).join("\n");
}
