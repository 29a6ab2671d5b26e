// Plays one game at a time, each in a fresh process. It follows a plan, and judges nothing.
import { isWin } from "../../../guess/rule.js";
import type { Random } from "../../../random/seeded.js";
import { feedbackIn } from "../read/feedback-text.js";
import { readGame } from "../read/game.js";
import type { PlayedGame } from "../read/played-game.js";
import { type Exchange, openingOf, type Plan, type Transcript } from "../read/played-game.js";
import { linesOf } from "../read/text.js";
import type { Terminal } from "../run/terminal.js";
import { nextGuess } from "./guesses.js";
import { endOf, MOMENT_MS, Patience } from "./patience.js";

type Connection = Pick<Terminal, "exchange">;
type Finish = "win" | "last chance";

/** The program and the clock. Tests hand in stand-ins for both. */
export interface World {
  /** Starts the program, lets `talk` talk to it, and ends it. */
  atTerminal(talk: (connection: Connection) => Promise<void>): Promise<void>;
  nowMs(): number;
  pause(ms: number): Promise<void>;
}

export interface Manner {
  /** The `--opening` lines. */
  opening: readonly string[];
  timeoutMs: number;
  onProgress(text: string): void;
}

export class Player {
  /** How many processes were started. */
  runs = 0;
  /** The lines that read like the feedback 1A2B, but are known to be the game's name. */
  titles: readonly string[] = [];
  private patience = new Patience();
  /** What the first process printed before its first guess. */
  private knownOpening: Exchange[] = [];
  /** The ways in which a game has been seen to end. The first reply of each kind is waited for in full. */
  private readonly knownFinishes = new Set<Finish>();

  constructor(
    private readonly world: World,
    private readonly manner: Manner,
    private readonly random: Random,
  ) {}

  /** `separator` stands between the digits of a guess. `earlier` are the games played in that form so far. */
  async play(plan: Plan, separator: string, earlier: readonly PlayedGame[]): Promise<PlayedGame> {
    this.manner.onProgress(`playing game ${++this.runs}`);
    const transcript: Transcript = {
      plan,
      separator,
      titles: this.titles,
      opening: [],
      guesses: [],
      beganMs: this.world.nowMs(),
      endedMs: 0,
    };
    const read = () => readGame(transcript, earlier[0] ?? transcript);

    await this.world.atTerminal(async (connection) => {
      transcript.opening = await this.open(connection);
      if (plan.wrongInput && read().state === "playing") {
        transcript.wrongInput = await this.type(connection, plan.wrongInput.join(separator), (reply) =>
          this.patience.waitAfter(reply),
        );
      }
      for (let game = read(); wantsGuess(game); game = read()) {
        const guess = nextGuess(game, earlier, this.random);
        transcript.guesses.push({
          ...(await this.typeGuess(connection, [...guess].join(separator), game)),
          guess,
        });
      }
    });
    transcript.endedMs = this.world.nowMs();
    const game = read();

    // A guess that was typed into a pause is typed again and scored twice, which puts all later replies out of step.
    const wasRetyped = game.interruptions.some(([first, again]) => first?.reply && !again);
    const { doubled } = this.patience;
    if (!wasRetyped || !doubled) return game;
    [this.patience, this.knownOpening] = [doubled, []];
    return this.play(plan, separator, earlier);
  }

  /** Waits for the banner, and types the `--opening` lines one by one: many programs lose lines that come together. */
  private async open(connection: Connection): Promise<Exchange[]> {
    const opening: Exchange[] = [];
    for (const [index, typed] of [null, ...this.manner.opening].entries()) {
      const known = this.knownOpening[index]?.reply;
      const quietMs = (reply: string) => {
        if (known === undefined || linesOf(reply).length < linesOf(known).length)
          return this.patience.fullWaitMs;
        return endOf(reply) === endOf(known) ? MOMENT_MS : this.patience.shortWaitMs;
      };
      const silenceMs = this.waitForOpening(typed, known);
      const { pausesMs, ...exchange } = await connection.exchange(typed, { silenceMs, quietMs });
      // The first pause is the program's start.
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

  /** A banner may be empty or late, and only the first process can show which. */
  private waitForOpening(typed: string | null, known: string | undefined): number | undefined {
    if (known) return undefined;
    if (typed !== null) return this.patience.fullWaitMs;
    return known === "" ? 0 : this.manner.timeoutMs;
  }

  private async type(
    connection: Connection,
    text: string,
    quietMs: (reply: string) => number,
    silenceMs?: number,
  ): Promise<Exchange> {
    const { pausesMs, ...exchange } = await connection.exchange(text, { silenceMs, quietMs });
    this.patience.learn(exchange.reply, pausesMs);
    return exchange;
  }

  private async typeGuess(connection: Connection, text: string, game: PlayedGame): Promise<Exchange> {
    const { patience, knownFinishes } = this;
    const { plan, answered, state } = game;
    const shownIn = (reply: string) => feedbackIn(reply, openingOf(game));
    const finishIn = (reply: string): Finish | undefined => {
      if (shownIn(reply).some(isWin)) return "win";
      return answered + 1 === plan.chances ? "last chance" : undefined;
    };
    const quietMs = (reply: string) => {
      const [finish, count] = [finishIn(reply), shownIn(reply).length];
      if (count > 0 && patience.endsWithPrompt(reply, finish !== undefined)) return MOMENT_MS;
      if (answered >= (plan.waitsFullyFromTurn ?? Number.POSITIVE_INFINITY)) return patience.fullWaitMs;
      if (finish && !knownFinishes.has(finish)) return patience.fullWaitMs;
      const waitMs = patience.waitAfterTurn(answered, count, reply);
      // A farewell may follow the feedback. Where the chances are counted, it may follow any.
      return finish || plan.aim === "lose" ? Math.max(waitMs, patience.shortWaitMs) : waitMs;
    };
    // A game that is over may never reply.
    const mayBeOver = state !== "playing" || answered >= plan.chances;
    const silenceMs = mayBeOver && answered > 0 ? patience.fullWaitMs + patience.shortWaitMs : undefined;
    const exchange = await this.type(connection, text, quietMs, silenceMs);

    const [finish, count] = [finishIn(exchange.reply), shownIn(exchange.reply).length];
    if (finish) knownFinishes.add(finish);
    else if (count > 0) patience.learnTurn(answered, count);
    return exchange;
  }
}

function wantsGuess({ state, plan, answered, turns, wentOn }: PlayedGame): boolean {
  if (state === "won") return plan.probesWin === true && wentOn === undefined;
  if (state !== "playing") return state === "doubtful";
  // After a reply that could not be read, one more shows that it was not the last. Only the chances can still be counted.
  return answered < plan.mostTurns && (answered - turns.length < 2 || plan.aim === "lose");
}
