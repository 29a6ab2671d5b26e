// Plays one game at a time, each in a fresh process. It follows a plan, and judges nothing.
import type { Random } from "../../../random/seeded.js";
import type { Program } from "../../program.js";
import { readGame } from "../read/game.js";
import { readMove, showsWin } from "../read/move.js";
import { type Games, type Move, type PlayedGame, questionsIn } from "../read/played-game.js";
import { linesOf } from "../read/text.js";
import { addEntry, type Plan, type Transcript, type TypedGuess } from "../read/transcript.js";
import { hasUnreadableReply } from "../rules/feedback.js";
import type { Exchange, Listening, Terminal } from "../run/terminal.js";
import { nextGuess } from "./guesses.js";
import { lastWordingOf, MOMENT_MS, Patience } from "./patience.js";

type Connection = Pick<Terminal, "exchange">;
/** The two kinds of reply that a farewell may follow, as "You win" follows 4A0B. */
type Finish = "win" | "last chance";

/** The program and the clock. Tests hand in stand-ins for both. */
export interface World {
  /** Starts the program, lets `talk` talk to it, and ends it. */
  atTerminal(talk: (connection: Connection) => Promise<void>): Promise<void>;
  nowMs(): number;
  pause(ms: number): Promise<void>;
}

/** `opening` holds the `--opening` lines. */
export type PlayerSettings = Pick<Program, "timeoutMs" | "onProgress"> & { opening: readonly string[] };

export class Player {
  /** How many processes were started. */
  runs = 0;
  /** The lines that read like the feedback 1A2B, but are known to be the game's name. */
  titles: readonly string[] = [];
  private patience = new Patience();
  /** What the first process printed before its first guess. */
  private knownOpening: Exchange[] = [];
  /** The first reply of each kind is waited for in full, to learn whether its farewell comes after a pause. */
  private readonly knownFinishes = new Set<Finish>();

  constructor(
    private readonly world: World,
    private readonly settings: PlayerSettings,
    private readonly random: Random,
  ) {}

  /** `separator` stands between the digits of a guess. `earlier` are the games played in that form so far. */
  async play(plan: Plan, separator: string, earlier: Games): Promise<PlayedGame> {
    this.settings.onProgress(`playing game ${++this.runs}`);
    const beganMs = this.world.nowMs();
    const transcript: Transcript = { plan, separator, titles: this.titles, entries: [], beganMs, endedMs: 0 };
    const read = () => readGame(transcript, earlier);

    await this.world.atTerminal(async (connection) => {
      for (const exchange of await this.open(connection))
        addEntry(transcript, { ...exchange, role: "opening" });
      if (plan.wrongInput && read().outcome.kind === "open") {
        const quietMs = (reply: string) => this.patience.waitAfter(reply);
        const exchange = await this.type(connection, plan.wrongInput.join(separator), { quietMs });
        addEntry(transcript, { ...exchange, role: "wrong-input" });
      }
      for (let game = read(); wantsGuess(game); game = read())
        addEntry(transcript, await this.typeGuess(connection, nextGuess(game, earlier, this.random), game));
    });
    transcript.endedMs = this.world.nowMs();
    const game = read();

    // If a program prints "Checking..." and pauses for too long, that looks like a question. The guess is then typed
    // again and scored twice, and each later feedback is given to the wrong guess. So a program that is known to
    // pause gets one more try, with more patience.
    const mayHavePaused = questionsIn(game).some(({ reply }) => reply !== "");
    const { doubled } = this.patience;
    if (!mayHavePaused || !doubled) return game;
    this.patience = doubled;
    this.knownOpening = [];
    return this.play(plan, separator, earlier);
  }

  /** Waits for the first text, and types the `--opening` lines one by one: many programs lose lines that come together. */
  private async open(connection: Connection): Promise<Exchange[]> {
    const opening: Exchange[] = [];
    for (const [index, typed] of [null, ...this.settings.opening].entries()) {
      const known = this.knownOpening[index]?.reply;
      const quietMs = (reply: string) => this.quietAfterOpening(reply, known);
      const silenceMs = this.silenceBeforeOpening(typed, known);
      const { pausesMs, ...exchange } = await connection.exchange(typed, { silenceMs, quietMs });
      // The wait for the first text is the time that the program takes to start, and no pause.
      this.patience.learn(exchange.reply, pausesMs.slice(1));
      opening.push(exchange);
      if (exchange.ending) break;
    }
    if (this.knownOpening.length === 0) {
      this.knownOpening = opening;
      this.patience.learnPrompt(opening.at(-1)?.reply ?? "");
    }
    return opening;
  }

  /**
   * `known` is what the first process printed at this point of its opening, such as a banner of five lines. While this
   * process has printed fewer lines, it may be pausing. Once it has printed five too, the wait can be short.
   */
  private quietAfterOpening(reply: string, known: string | undefined): number {
    if (known === undefined || linesOf(reply).length < linesOf(known).length) return this.patience.fullWaitMs;
    return lastWordingOf(reply) === lastWordingOf(known) ? MOMENT_MS : this.patience.shortWaitMs;
  }

  /**
   * How long to wait for a part of the opening to begin, or undefined if it must come. A program that prints nothing
   * may have no greeting, or be slow to start. The first process gets a whole timeout to show which.
   */
  private silenceBeforeOpening(typed: string | null, known: string | undefined): number | undefined {
    if (known) return undefined;
    if (typed !== null) return this.patience.fullWaitMs;
    return known === "" ? 0 : this.settings.timeoutMs;
  }

  private async type(connection: Connection, text: string, listening: Listening): Promise<Exchange> {
    const { pausesMs, ...exchange } = await connection.exchange(text, listening);
    this.patience.learn(exchange.reply, pausesMs);
    return exchange;
  }

  private async typeGuess(connection: Connection, guess: string, game: PlayedGame): Promise<TypedGuess> {
    const { plan, turnCount, outcome } = game;
    const line = { role: "guess", guess, typed: [...guess].join(game.separator) } as const;
    const moveOf = (reply: string) => readMove({ ...line, reply }, game);
    const quietMs = (reply: string) => this.quietAfterGuess(moveOf(reply), plan);
    // A program whose game is over may never reply, and that is not worth a whole timeout.
    const mayNeverReply = turnCount > 0 && (outcome.kind !== "open" || turnCount >= plan.chances);
    const silenceMs = mayNeverReply ? this.patience.fullWaitMs + this.patience.shortWaitMs : undefined;
    const exchange = await this.type(connection, line.typed, { quietMs, silenceMs });

    const move = moveOf(exchange.reply);
    const finish = finishOf(move, plan);
    if (finish) this.knownFinishes.add(finish);
    else if (move.shown.length > 0) this.patience.learnTurn(turnCount, move.shown.length);
    return { ...line, ...exchange };
  }

  /** `move` has the reply as far as it has come. */
  private quietAfterGuess(move: Move, plan: Plan): number {
    const { patience } = this;
    const { reply, shown, turnsBefore } = move;
    const finish = finishOf(move, plan);
    const isAtPrompt = finish ? patience.endsWithFirstPrompt(reply) : patience.endsWithPrompt(reply);
    if (shown.length > 0 && isAtPrompt) return MOMENT_MS;
    if (finish && !this.knownFinishes.has(finish)) return patience.fullWaitMs;

    const waitMs = patience.waitAfterTurn(turnsBefore, shown.length, reply);
    // A game that is played to lose is there to count the chances, so any of its replies may be the last.
    const mayGetFarewell = finish !== undefined || plan.aim === "lose";
    return mayGetFarewell ? Math.max(waitMs, patience.shortWaitMs) : waitMs;
  }
}

function finishOf(move: Move, { chances }: Plan): Finish | undefined {
  if (showsWin(move)) return "win";
  return move.turnsBefore + 1 === chances ? "last chance" : undefined;
}

function wantsGuess(game: PlayedGame): boolean {
  const { outcome, plan, turnCount } = game;
  if (outcome.kind === "won") return plan.probesWin === true && outcome.afterwards === undefined;
  if (outcome.kind === "undecided") return true;
  if (outcome.kind !== "open") return false;
  if (turnCount >= plan.mostTurns) return false;
  // After an unclear reply, no later feedback can be read. Playing on is then of use only to count the chances.
  return plan.aim === "lose" || !hasUnreadableReply(game);
}
