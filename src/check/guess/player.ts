// Plays one game at a time, each in a fresh process, and keeps the transcripts. It judges nothing.
import { DIGITS } from "../../guess/rule.js";
import type { Random } from "../../random/seeded.js";
import type { Program } from "../program.js";
import { type PlayedGame, readGame } from "./game.js";
import { nextGuess } from "./guesses.js";
import { endOf, HEAR_OUT_MS, MOMENT_MS, Patience } from "./patience.js";
import { atTerminal, type Terminal } from "./terminal.js";
import { type Exchange, feedbackIn, linesOf, openingOf, type Transcript } from "./transcript.js";

/** A banner may be empty, so the first game waits only this long for one. */
const BANNER_MS = 1000;

export interface Plan extends Pick<Transcript, "aim" | "chances"> {
  /** The most guesses to type. */
  guesses: number;
  wrongInput?: string[];
  /** Hears out the reply to each guess from this index on. */
  hearsOutFrom?: number;
  /** Types one more guess after a win. */
  probesWin?: boolean;
}

export class Player {
  /** What stands between the digits of a guess. */
  separator = "";
  /** The games since the first that got feedback. */
  readonly games: PlayedGame[] = [];
  runs = 0;
  private patience = new Patience();
  private firstOpening: Exchange[] = [];
  private bannerMs: number;

  constructor(
    private readonly program: Program,
    private readonly openingLines: readonly string[],
    private readonly random: Random,
  ) {
    this.bannerMs = Math.min(BANNER_MS, program.timeoutMs / 2);
  }

  async play(plan: Plan): Promise<PlayedGame> {
    this.runs++;
    const beganMs = performance.now();
    const transcript: Transcript = {
      aim: plan.aim,
      chances: plan.chances,
      opening: [],
      guesses: [],
      beganMs,
      endedMs: 0,
    };
    const firstReplyMs = await atTerminal(this.program, (terminal) => this.talk(terminal, transcript, plan));
    if (this.runs === 1 && openingOf(transcript) === "" && (await this.hasLateBanner(firstReplyMs))) {
      [this.firstOpening, this.patience, this.bannerMs] = [[], new Patience(), this.program.timeoutMs];
      return this.play(plan);
    }
    const game = this.read({ ...transcript, endedMs: performance.now() });
    if (this.games.length > 0 || game.turns.length > 0 || game.stop === "unclear") this.games.push(game);
    return game;
  }

  /** What passed for the first reply may have been a banner. If so, it comes again with nothing typed. */
  private async hasLateBanner(firstReplyMs: number | undefined): Promise<boolean> {
    if (firstReplyMs === undefined) return false;
    this.runs++;
    const listening = { silenceMs: 1.5 * (this.bannerMs + firstReplyMs), quietMs: () => 0 };
    const { reply } = await atTerminal(this.program, (terminal) => terminal.exchange(null, listening));
    return reply !== "";
  }

  private read(transcript: Transcript): PlayedGame {
    return readGame(transcript, this.games[0] ?? transcript);
  }

  /** Gives the wait for the reply to the first guess, if one came. */
  private async talk(terminal: Terminal, transcript: Transcript, plan: Plan): Promise<number | undefined> {
    await this.open(terminal, transcript);
    if (plan.wrongInput && this.read(transcript).stop === "going") {
      const quietMs = () => this.patience.quietAfter("refusal");
      const heard = await terminal.exchange(plan.wrongInput.join(this.separator), { quietMs });
      this.patience.learn("refusal", heard.pausesMs);
      transcript.wrongInput = heard;
      if (feedbackIn(heard.reply, openingOf(transcript)).length > 0) return undefined;
    }
    const waitsMs: (number | undefined)[] = [];
    for (let game = this.read(transcript); wantsGuess(game, plan); game = this.read(transcript)) {
      waitsMs.push(await this.guess(terminal, transcript, game, plan));
    }
    return waitsMs[0];
  }

  private async open(terminal: Terminal, { opening }: Transcript): Promise<void> {
    for (const [index, typed] of [null, ...this.openingLines].entries()) {
      const known = this.firstOpening[index]?.reply;
      const quietMs = (reply: string) => {
        if (known === undefined || linesOf(reply).length < linesOf(known).length) return HEAR_OUT_MS;
        return endOf(reply) === endOf(known) ? MOMENT_MS : this.patience.usualMs;
      };
      // Lines must not arrive together: many programs lose all but the first.
      const knownSilenceMs = typed === null ? 0 : HEAR_OUT_MS;
      const silenceMs = known === undefined ? this.bannerMs : known ? undefined : knownSilenceMs;
      const heard = await terminal.exchange(typed, { silenceMs, quietMs });
      this.patience.learn("opening", heard.pausesMs.slice(1));
      opening.push(heard);
      if (heard.ending) break;
    }
    if (this.firstOpening.length === 0) this.firstOpening = opening;
  }

  private async guess(
    terminal: Terminal,
    transcript: Transcript,
    game: PlayedGame,
    plan: Plan,
  ): Promise<number | undefined> {
    const patience = this.patience;
    const index = transcript.guesses.length;
    const guess = nextGuess(game, this.games, this.random);
    const isAfterEnd = game.stop !== "going" || index >= plan.chances;
    const shownIn = (reply: string) => feedbackIn(reply, openingOf(transcript));
    const quietMs = (reply: string) => {
      const shown = shownIn(reply);
      if (index >= (plan.hearsOutFrom ?? Number.POSITIVE_INFINITY)) return HEAR_OUT_MS;
      if (isAfterEnd && shown.length === 0) return patience.usualMs;
      if (shown.some(({ a }) => a === DIGITS)) return patience.quietAfter("end");
      const forTurn = patience.quietAfterTurn(index, shown.length, reply);
      if (index === plan.chances - 1) return Math.max(forTurn, patience.quietAfter("end"));
      // Where the chances are counted, the end may come with any reply.
      return plan.aim === "lose" ? Math.max(forTurn, patience.usualMs) : forTurn;
    };
    const silenceMs = isAfterEnd ? patience.silenceMs : undefined;
    const heard = await terminal.exchange([...guess].join(this.separator), { silenceMs, quietMs });
    transcript.guesses.push({ ...heard, guess });

    const { stop, turns } = this.read(transcript);
    if (turns.length > index && stop !== "won") patience.learnTurn(index, shownIn(heard.reply).length, heard);
    else patience.learn(endOf(heard.reply), heard.pausesMs);
    if (stop === "won" || index === plan.chances - 1) patience.learn("end", heard.pausesMs);
    else if (index === 0 && stop === "unanswered") patience.learn("refusal", heard.pausesMs);
    return heard.pausesMs[0];
  }
}

function wantsGuess({ stop, length, chances, wentOn }: PlayedGame, plan: Plan): boolean {
  if (stop === "going") return length < plan.guesses;
  if (stop === "failed" || wentOn !== undefined) return false;
  if (stop === "won") return plan.probesWin === true;
  // Was the guess refused, or was the game over?
  return stop === "unclear" || (length > 1 && length < chances);
}
