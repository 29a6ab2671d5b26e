/*
 * `kata guess check`. Read this file first, and then `read/game.ts`. The check starts the program (`run`), types
 * guesses (`play`), reads each game once (`read`), judges the games (`rules`), and prints the result (`report`).
 *
 * The words of this folder, for what is typed and printed:
 *
 *   player      The part of the check that types. The learner's program holds the answer, and the player guesses it.
 *   plan        What the player wants of one game: to lose it, to win it, or to try wrong input.
 *   form        How a guess is typed: 1234, 1 2 3 4 or 1,2,3,4.
 *   reply       All that a program prints after one typed line.
 *   exchange    One typed line and its reply. The first exchange has no line: it is what a program prints at its start.
 *   entry       An exchange with its role: a part of the opening, wrong input, or a guess.
 *   opening     All that a program prints before the first guess, with the lines of --opening that are typed to it.
 *   transcript  All the entries of one process.
 *   history     The earlier guesses and their feedback, which a reply shows again.
 *   title       A line such as "*** 1A2B ***". The game is also called 1A2B, so its name reads like feedback.
 *   flood       A reply that passes the limit on output.
 *
 * And for what is made of it:
 *
 *   move        A guess that belongs to the game, with what its reply says.
 *   turn        A move that got feedback, and so used up a chance. Any other move is "unanswered".
 *   clue        A turn whose feedback is clear, so that it narrows down the answer. In "0A1B or 1A1B" it is not.
 *   question    Something that a program asks in place of a guess, such as "Want a hint?" or "Play again?". The check
 *               cannot understand it, so the player types a guess, and the question "takes" that guess.
 *   refusal     No feedback on a valid guess, even when that guess is typed again.
 *   habit       What one program always does, such as to show a history. Its first game shows its habits.
 *   ordinary    Of a reply or its words: as in the middle of a game, where nothing has been won or lost.
 *   farewell    What a program adds to its reply when a game is over, such as "You lose". The check knows no wording,
 *               so it takes any words that the earlier replies lacked for one.
 *   ending      How a process ended: by an exit, or by the limit on its time or its output.
 *   outcome     How a game ended: won, lost, and so on. `read/played-game.ts` lists the kinds.
 *
 * For example, this transcript has four entries, three moves and two turns:
 *
 *                Welcome!                 the opening
 *     > 1234     0A1B  Want a hint?       a move, and the first turn
 *     > 5678     All right. Your guess?   a move, which the question took
 *     > 5678     1A0B                     a move, and the second turn
 */
import { setTimeout as delay } from "node:timers/promises";
import { seeded } from "../../random/seeded.js";
import type { Program } from "../program.js";
import { findForm } from "./play/forms.js";
import { plans } from "./play/plans.js";
import { Player, type PlayerSettings, type World } from "./play/player.js";
import type { Unplayable } from "./play/unplayable.js";
import { type Games, type GameThat, gamesThat } from "./read/played-game.js";
import { gamesWithoutWrongInput } from "./rules/judgement.js";
import type { Expectations } from "./rules/names.js";
import { judgeGames, judgeUnplayable, type Ruling } from "./rules/verdict.js";
import { crashedWins } from "./rules/win.js";
import { atTerminal } from "./run/terminal.js";

export interface GuessCheck extends Program, Expectations, PlayerSettings {
  seed: number;
}

/** All that the report prints. */
export interface CheckedGame extends Ruling {
  /** Empty if the program could not be played at all. */
  games: Games;
  unplayable?: Unplayable;
  /** The game in which a valid guess made the program crash, hang or flood. */
  failed?: GameThat<"failed"> | undefined;
  /** How many processes were started. */
  runs: number;
}

export function checkGuess(check: GuessCheck): Promise<CheckedGame> {
  return checkIn(check, {
    atTerminal: (talk) => atTerminal(check, talk),
    nowMs: () => performance.now(),
    pause: (ms) => delay(ms, undefined, { signal: check.signal }),
  });
}

/** The check itself. It reaches the program and the clock only through `world`. */
export async function checkIn(check: GuessCheck, world: World): Promise<CheckedGame> {
  const player = new Player(world, check, seeded(check.seed));
  const games = await findForm(player, check);
  if ("reason" in games) {
    return { ...judgeUnplayable(games.verdict, check), games: [], unplayable: games, runs: player.runs };
  }

  for await (const plan of plans(games, check, world)) {
    if (sureFailure(games)) break;
    games.push(await player.play(plan, games[0].separator, games));
  }
  const failed = failureToReport(games);
  return { ...judgeGames(games, failed?.outcome.ending, check), games, failed, runs: player.runs };
}

/** A failure after wrong input is left out. It only breaks the rule `wrong-input`, and the check goes on. */
function failedGames(games: Games): GameThat<"failed">[] {
  return gamesThat("failed", gamesWithoutWrongInput(games));
}

/** A failure on a guess that was surely not the answer. It ends the check. */
function sureFailure(games: Games): GameThat<"failed"> | undefined {
  return failedGames(games).find(({ outcome }) => !outcome.mayHaveWon);
}

/**
 * Suppose that a program crashes whenever it is about to print "You win". The player may hit the answer by luck, while
 * other answers are still possible, and that looks like a crash on any ordinary guess. But if the program has also
 * crashed on a guess that surely won, both crashes are put down to the rule `win`, and neither is a failure.
 */
function failureToReport(games: Games): GameThat<"failed"> | undefined {
  const sure = sureFailure(games);
  if (sure) return sure;
  return crashedWins(games).length > 0 ? undefined : failedGames(games)[0];
}
