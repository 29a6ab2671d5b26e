/*
 * Reads a transcript as a game, one reply at a time, and gives it one outcome. A reply without feedback decides
 * nothing by itself: the guess may have been refused, a question may have taken it, or the game may be over. The
 * next guesses tell.
 *
 *               feedback                     no feedback, a second time
 *                ┌───┐       no feedback          ┌───┐
 *                ▼   │   ───────────────────▶     ▼   │
 *     start ──▶  OPEN    ◀───────────────────   UNDECIDED
 *                             feedback
 *
 *     From both:  4A0B, or no feedback on the only answer left            ──▶  WON
 *                 a crash, a hang or a flood before the game is over      ──▶  FAILED
 *                 an exit, a new game, or no feedback for the third time  ──▶  LOST, REFUSED or UNKNOWN
 *
 * All that decides an outcome is in this file. Start with `step`. `../check.ts` explains the words.
 */
import { score } from "../../../guess/rule.js";
import { isCrash } from "../../crash.js";
import { type Ending, isCleanExit } from "../../verdict.js";
import type { Exchange } from "../run/terminal.js";
import { without } from "./feedback-list.js";
import { hasFeedback } from "./feedback-text.js";
import { GameSoFar } from "./game-so-far.js";
import { habitsOf } from "./habits.js";
import { readMove, showsWin } from "./move.js";
import {
  type Afterwards,
  canBeAnswer,
  fitsSomeAnswer,
  type Games,
  hasOpeningComeBack,
  isSilence,
  type Move,
  type Outcome,
  type PlayedGame,
  soleAnswer,
} from "./played-game.js";
import { hasQuestionMark, lastSentenceOf } from "./text.js";
import { guessesOf, type Transcript, type TypedGuess } from "./transcript.js";

/**
 * If a guess gets no feedback, the player types it again, and then a guess made of the digits 1 to 6, which every
 * program takes. If none of the three gets feedback, the game is over.
 */
const MOST_UNANSWERED = 3;

/** `earlier` are the games that were played before this one. They show what is ordinary for the program. */
export function readGame(transcript: Transcript, earlier: Games): PlayedGame {
  // A game that ended after one turn cannot show what the program asks between two.
  const firstGame = earlier.find(({ turnCount }) => turnCount > 1);
  const game = new GameSoFar(transcript, habitsOf(transcript, earlier), firstGame);
  const outcome = readGuesses(game, guessesOf(transcript));
  return readUpToSilentRestart(game) ?? game.withOutcome(outcome);
}

/** Adds the guesses to the game, until one of them decides its outcome. */
function readGuesses(game: GameSoFar, guesses: TypedGuess[]): Outcome {
  const beforeGuesses = game.transcript.entries.findLast(({ role }) => role !== "guess");
  if (beforeGuesses?.ending) return { kind: "failed", ending: beforeGuesses.ending, mayHaveWon: false };

  for (const [index, guess] of guesses.entries()) {
    const outcome = step(game, guess, guesses.slice(index + 1));
    if (outcome) return outcome;
  }
  const [first, again] = game.unanswered;
  if (!first) return { kind: "open" };
  return { kind: "undecided", retry: again ? undefined : first.guess };
}

/** Adds one guess to the game, and gives the outcome if its reply decides it. `later` were typed after it. */
function step(game: GameSoFar, typed: TypedGuess, later: TypedGuess[]): Outcome | undefined {
  const move = readMove(typed, game, { goesOn: goesOnAfter(game, typed, later) });
  if (belongsToNewGame(game, move)) return outcomeWithoutWin(game);

  // These three go by what was known when the guess was typed, so they come before the move is added.
  const failure = failureOn(game, move);
  const crash = crashOn(game, move);
  const isWin = wins(game, move);
  game.add(move);

  if (failure) return outcomeOfFailure(game, move, failure);
  if (isWin) return outcomeOfWin(game, move, { later, crash });
  // A crash that is no failure, and is not part of a win, is part of the loss.
  if (crash) return { kind: "lost", move, chances: game.chances, afterwards: "ends", crash };
  if (showsEnd(game, move) || game.unanswered.length === MOST_UNANSWERED) return outcomeWithoutWin(game);
  return undefined;
}

/**
 * True if the game was not over after the `typed` guess. The reply "1A2B. Not 4A0B yet" can be read only if that is
 * known, since a game that goes on was not won. The proof is a later guess that gets feedback before any new game
 * begins. While a game is being played, there is no later guess yet. It then goes on if it has a chance left.
 */
function goesOnAfter(game: GameSoFar, typed: TypedGuess, later: TypedGuess[]): boolean {
  const { startsAnew } = game.habits;
  if (startsAnew(typed.reply)) return false;
  if (later.length === 0) return !typed.ending && !game.isLastChance;
  const next = later.find(({ reply }) => hasFeedback(reply) || startsAnew(reply));
  return next !== undefined && !startsAnew(next.reply);
}

// ---- What one move does. `game` does not have this move yet. ----

/** Some programs print only "You win". So no feedback is a win too, if the guess was the only answer left. */
function wins(game: GameSoFar, move: Move): boolean {
  if (showsWin(move)) return true;
  return move.told === "none" && game.expectsGuess && soleAnswer(game) === move.guess;
}

/** For a move that does not win. With no feedback, it is known to lose only if its guess cannot be the answer. */
function loses(game: GameSoFar, move: Move): boolean {
  return game.isLastChance && (move.told !== "none" || !canBeAnswer(move.guess, game));
}

/** The program's ending, if it crashed on this move and the game was still on. */
function crashOn(game: GameSoFar, move: Move): Ending | undefined {
  const { ending, reply } = move;
  return ending && isCrash(ending, reply) && !mayBeOver(game, move) ? ending : undefined;
}

/** The program's ending, if that cut the game short. A crash on a win or a loss does not: the game was played out. */
function failureOn(game: GameSoFar, move: Move): Ending | undefined {
  const { ending, reply } = move;
  if (!ending || mayBeOver(game, move)) return undefined;
  if (isCrash(ending, reply)) return wins(game, move) || loses(game, move) ? undefined : ending;
  return stopsTooSoon(game, move, ending) ? ending : undefined;
}

/**
 * True if the game may have been over before this move. Nothing that the program does then is a fault: it may well
 * crash when it asks "Play again? (y/n)" and gets four digits.
 */
function mayBeOver(game: GameSoFar, move: Move): boolean {
  if (game.turnCount >= game.chances) return true;
  if (move.told !== "none" || game.turnCount === 0) return false;
  // An earlier guess may have won, with only "Right!" for its reply.
  if (game.unanswered.some(({ guess }) => canBeAnswer(guess, game))) return true;
  // A program that gives only five chances asks "Play again?" just where the sixth guess is due.
  return game.hasAskedSomethingNew || (game.isLastChance && !game.expectsGuess);
}

/** For an ending that is no crash: a limit, or an exit with no stack trace. True if the game was surely not over. */
function stopsTooSoon(game: GameSoFar, move: Move, ending: Ending): boolean {
  const isAnswered = move.told !== "none";
  const isOver = isAnswered ? game.isLastChance || showsWin(move) : game.hasSaidFarewell;
  if (isOver || isCleanExit(ending)) return false;
  // A program may take the first guess for the player's name, and wait in silence for a real one. So before the first
  // turn, silence is a hang only once the player has typed all three tries.
  if (isSilence(move) && game.turnCount === 0) return game.unanswered.length + 1 === MOST_UNANSWERED;
  if (ending.by !== "exit") return true;

  // Many games in C exit with a status other than 0 when all is well, as `void main` does. So such an exit is no
  // failure after feedback, nor after words that may be "You win" or "You lose".
  if (isAnswered) return false;
  const mayWinOrLose = game.turnCount > 0 && (game.isLastChance || canBeAnswer(move.guess, game));
  return move.reply === "" || !mayWinOrLose;
}

/** For a program that shows a history. If that is back to one line where the game may be over, a new game has begun. */
function belongsToNewGame(game: GameSoFar, move: Move): boolean {
  const { showsHistory, feedbackInFirstReply } = game.habits;
  const isLikeFirstReply = move.shown.length > 0 && move.shown.length <= feedbackInFirstReply;
  const repeatsClues = without(move.shown, game.clues) !== undefined;
  if (!showsHistory || !isLikeFirstReply || repeatsClues) return false;
  if (game.unanswered.length > 0 || game.turnCount >= game.chances) return true;
  // A game with too few chances may say "You lose" in its fifth reply, and take the sixth guess for a new game. But the
  // new words of that fifth reply may also be "Last chance!", and the sixth reply "0A1B You lose", with no history. So
  // this move starts a new game only if its own reply is an ordinary one, with no new words and no exit.
  return game.hasSaidFarewell && !game.hasNewWords(move) && !move.ending;
}

// ---- How a game ends. `game` now has all its moves. ----

/** True if the program ended on this move, or printed its opening again. */
function showsEnd(game: GameSoFar, move: Move): boolean {
  if (move.ending && !isSilence(move)) return true;
  return hasOpeningComeBack(game);
}

function outcomeOfFailure(game: GameSoFar, move: Move, ending: Ending): Outcome {
  const mayHaveWon = isCrash(ending, move.reply) && game.turnCount > 0 && canBeAnswer(move.guess, game);
  return refusalOfZero(game) ?? { kind: "failed", ending, mayHaveWon };
}

function outcomeOfWin(
  game: GameSoFar,
  move: Move,
  after: { later: TypedGuess[]; crash: Ending | undefined },
): Outcome {
  return {
    kind: "won",
    move,
    chance: move.turnsBefore + 1,
    isEarly: game.mostChancesUsed < game.chances,
    afterwards: showsEnd(game, move) ? "ends" : afterWin(game, move.guess, after.later),
    crash: after.crash,
  };
}

/**
 * After a win with 5091, the player types 5019. A game that goes on scores that as 2A2B. A new game has another answer,
 * and would hardly do so. Undefined if the player has not yet typed enough to tell.
 */
function afterWin(game: GameSoFar, answer: string, later: TypedGuess[]): Afterwards | undefined {
  const { habits, clues } = game;
  const moves = later.filter((typed) => !isIgnored(typed)).map((typed) => readMove(typed, game));
  // A program that has not noticed the win asks its usual question first, and that takes one line.
  const [first, second] = moves;
  const isTaken = first?.told === "none" && !first.ending && game.asksEachTurn;
  const next = isTaken ? second : first;
  if (!next) return later.length < MOST_UNANSWERED ? undefined : "stuck";
  // The history of a game that goes on still has its latest turn.
  const history = habits.showsHistory ? clues.slice(-1) : [];
  const due = [...history, score(answer, next.guess)];
  const isScoredAsBefore = typeof next.told !== "string" && without(next.shown, due) !== undefined;
  return isScoredAsBefore && !habits.startsAnew(next.reply) ? "plays-on" : "ends";
}

/** The outcome of a game that is over, and was not seen to be won. */
function outcomeWithoutWin(game: GameSoFar): Outcome {
  const { turnCount, chances, lastTurn, unanswered } = game;
  if (!lastTurn) return refusalOfZero(game) ?? { kind: "unknown", reason: "no-feedback" };
  // The player has had all the turns of its plan, and stops typing. It would see the exit of a program in C, which comes
  // at once, but not that of one in Java, which takes a moment. Both must get the same result, so no exit counts here.
  if (turnCount >= game.transcript.plan.mostTurns) return { kind: "open" };

  const [next] = game.unansweredGuesses;
  if (next && turnCount < chances) {
    // The guess that got no feedback may have been the answer, in a program that prints "You win" and no 4A0B.
    if (canBeAnswer(next.guess, game)) return { kind: "unknown", reason: "may-have-won" };
    // The program may ask "Go on? (y/n)" after each turn, and have taken the second guess for a no.
    if (turnCount === 1 && chances > 2) return { kind: "unknown", reason: "may-ask-each-turn" };
  }

  // Some programs reply to the sixth guess with only "You lose". That guess still used a chance. It did not if the
  // fifth reply had the farewell already.
  const isNextLastGuess =
    next !== undefined && next.reply !== "" && game.isLastChance && !game.hasSaidFarewell;
  const move = isNextLastGuess ? next : lastTurn;
  const isStuck = unanswered.length === MOST_UNANSWERED && unanswered.slice(1).every(isIgnored);
  const question = next && turnCount < chances ? questionBefore(game, next) : undefined;
  return {
    kind: "lost",
    move,
    chances: move.turnsBefore + 1,
    afterwards: isStuck ? "stuck" : "ends",
    question,
  };
}

/** What the program may have asked where this guess was typed, and got no feedback. */
function questionBefore(game: GameSoFar, move: Move): string | undefined {
  const line = game.unusualLinesOf(game.moves.indexOf(move) - 1).at(-1);
  if (line === undefined) return undefined;
  // After "You lose", a program may be slow to exit, or never exit. The guess then gets no reply, though nothing was
  // asked. So without a reply, the line must look as if it wants an answer.
  const mayBeAsking = move.reply !== "" || hasQuestionMark(line) || /[:：>)]$/.test(line);
  return mayBeAsking ? lastSentenceOf(line) : undefined;
}

/** Earlier games took a first guess such as 1234. So if one such as 0123 ends the game, its 0 is the cause. */
function refusalOfZero({ moves: [move], turnCount, transcript }: GameSoFar): Outcome | undefined {
  return move && turnCount === 0 && transcript.plan.startsWithZero ? { kind: "refused", move } : undefined;
}

// ---- A new game that nothing announces ----

/**
 * A program with no history may say "You lose", draw a new answer, and go on with no opening. The two games then read
 * as one whose feedback fits no answer. Gives the first of them: the longest start of the game that does fit one.
 */
function readUpToSilentRestart(whole: GameSoFar): PlayedGame | undefined {
  const { transcript, habits, firstGame, moves } = whole;
  if (habits.showsHistory || fitsSomeAnswer(whole)) return undefined;
  const readUpTo = (count: number) => {
    const game = new GameSoFar(transcript, habits, firstGame);
    readGuesses(game, guessesOf(transcript).slice(0, count));
    return game;
  };
  for (let count = moves.length - 1; count > 0; count--) {
    if (!mayHaveEndedAfter(whole, count)) continue;
    const first = readUpTo(count);
    if (!fitsSomeAnswer(first)) continue;
    // A program that asks "Go on?" after every turn may start a new game each time. Then only the first turn is sure.
    if (whole.asksEachTurn && !first.hasSaidFarewell) {
      return readUpTo(1).withOutcome({ kind: "unknown", reason: "may-restart-each-turn" });
    }
    // If this game has not used all its chances, wrong scoring is just as likely as a restart.
    const isInDoubt = first.turnCount < first.chances;
    return first.withOutcome(
      isInDoubt ? { kind: "unknown", reason: "may-have-restarted" } : outcomeWithoutWin(first),
    );
  }
  return undefined;
}

/**
 * True if the last of the first `count` moves was unanswered, as at "Press Enter", or if it used the last chance
 * and got a farewell.
 */
function mayHaveEndedAfter(game: GameSoFar, count: number): boolean {
  const last = game.moves[count - 1];
  const turns = game.moves[count]?.turnsBefore ?? 0;
  if (!last || turns === 0) return false;
  const hasUsedChances = turns === game.chances;
  // If the history follows "Press Enter", the same game goes on.
  if (last.told === "none") return last.shown.length === 0 || hasUsedChances;
  return hasUsedChances && game.hasNewWords(last);
}

/** The program neither replied to this line nor exited. */
function isIgnored({ reply, ending }: Exchange): boolean {
  return reply === "" && ending?.by !== "exit";
}
