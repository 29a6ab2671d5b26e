// Plays game.mjs at a simulated terminal, on a simulated clock: no process, and no waiting.
import { checkIn } from "../../src/check/guess/check.js";
import { reportOn } from "../../src/check/guess/report/report.js";
import { entersFullScreen, replyIn } from "../../src/check/guess/run/screen.js";
import { seeded } from "../../src/random/seeded.js";
import { unpainted } from "../../src/text/page.js";
import { game } from "./game.mjs";

const TIMEOUT_MS = 5000;

/** `exitMs` is how long the program takes to exit. A terminal that `isBlind` cannot tell which lines were never read. */
function terminalOf(steps, clock, { exitMs = 0, isBlind = false }) {
  const typedLines = [];
  let step = {};
  let ending: object | undefined;

  /** Runs the game until it pauses, ends or lacks a line, and gives what it prints. */
  function run() {
    let printed = "";
    while (!ending && !step.pause && (!step.read || typedLines.length > 0)) {
      if (step.exit !== undefined || step.signal) {
        ending = { by: "exit", status: step.exit ?? null, signal: step.signal ?? null };
        break;
      }
      step = { ...steps.next(step.read && typedLines.shift()).value };
      printed += step.print ?? "";
      if (step.exit !== undefined || step.signal) step.pause = exitMs;
      if (step.flood) ending = { by: "output-limit" };
    }
    return printed;
  }

  async function exchange(typed, { silenceMs, quietMs }) {
    if (typed !== null) typedLines.push(typed);
    const pausesMs = [0];
    const echo = typed === null ? "" : `${typed}\r\n`;
    for (let raw = echo + run(); ; raw += run()) {
      const reply = replyIn(raw, typed);
      const heard = { typed, reply, pausesMs, isFullScreen: entersFullScreen(raw) };
      if (ending) return { ...heard, ending, unread: isBlind || ending.by !== "exit" ? [] : typedLines };
      const patienceMs = reply ? quietMs(reply) : (silenceMs ?? TIMEOUT_MS);
      const waitMs = Math.min(step.pause || Number.POSITIVE_INFINITY, patienceMs);
      clock.ms += waitMs;
      step.pause &&= step.pause - waitMs;
      if (waitMs === patienceMs) {
        const isLate = reply === "" && silenceMs === undefined;
        return { ...heard, ending: isLate ? { by: "time-limit", ms: TIMEOUT_MS } : undefined };
      }
      if (reply) pausesMs.push(waitMs);
      else pausesMs[0] += waitMs;
    }
  }
  return { exchange };
}

/** No result may depend on how long a program takes to exit, nor on whether the terminal can tell what it read. */
export const EXITS = [{ exitMs: 0 }, { exitMs: 40 }, { exitMs: 3000 }, { exitMs: 200, isBlind: true }];

/** `program` is the habits of game.mjs, or a function that gives them for each process, counted from 0. */
export async function check(program, options = {}) {
  const settings = {
    seed: 1,
    chances: 6,
    opening: [],
    skip: [],
    timeoutMs: TIMEOUT_MS,
    onProgress() {},
    ...options,
  };
  const clock = { ms: 0 };
  const draws = seeded(settings.seed + 100);
  let processes = 0;
  function start() {
    const habits = (typeof program === "string" ? program : program(processes++)).split(" ");
    const random = habits.includes("clock-seed") ? seeded(Math.floor(clock.ms / 1000)) : draws;
    return terminalOf(game(habits, random.fraction), clock, options);
  }
  const result = await checkIn(settings, {
    atTerminal: (talk) => talk(start()),
    nowMs: () => clock.ms,
    async pause(ms) {
      clock.ms += ms;
    },
  });

  const report = reportOn(result, settings, unpainted);
  const rules = report.events.slice(0, -1);
  const those = (wanted) => rules.filter((rule) => rule.result === wanted);
  return {
    ...report.events.at(-1),
    summary: report.summary,
    games: result.games,
    waitedMs: clock.ms,
    text: report.blocks.flat().join("\n"),
    broken: Object.fromEntries(those("broken").map(({ rule, findings }) => [rule, findings])),
    untested: those("untested").map(({ rule }) => rule),
    ruleOf: (name) => rules.find(({ rule }) => rule === name),
  };
}
