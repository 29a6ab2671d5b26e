// Plays game.mjs at a simulated terminal, on a simulated clock: no process, and no waiting.
import { checkIn } from "../../src/check/guess/check.js";
import { reportOn } from "../../src/check/guess/report/report.js";
import { replyIn } from "../../src/check/guess/run/screen.js";
import { seeded } from "../../src/random/seeded.js";
import { unpainted } from "../../src/text/page.js";
import { game } from "./game.mjs";

const TIMEOUT_MS = 5000;

function terminalOf(steps, clock) {
  const typedLines = [];
  let step = {};
  let ending: object | undefined;

  /** Runs the game until it pauses, ends or lacks a line, and gives what it prints. */
  function run() {
    let printed = "";
    while (!ending && !step.pause && (!step.read || typedLines.length > 0)) {
      step = { ...steps.next(step.read && typedLines.shift()).value };
      printed += step.print ?? "";
      if (step.exit !== undefined || step.signal)
        ending = { by: "exit", status: step.exit ?? null, signal: step.signal ?? null };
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
      if (ending) return { typed, reply, ending, pausesMs };
      const patienceMs = reply ? quietMs(reply) : (silenceMs ?? TIMEOUT_MS);
      const waitMs = Math.min(step.pause || Number.POSITIVE_INFINITY, patienceMs);
      clock.ms += waitMs;
      step.pause &&= step.pause - waitMs;
      if (waitMs === patienceMs) {
        const isLate = reply === "" && silenceMs === undefined;
        return { typed, reply, ending: isLate ? { by: "time-limit", ms: TIMEOUT_MS } : undefined, pausesMs };
      }
      if (reply) pausesMs.push(waitMs);
      else pausesMs[0] += waitMs;
    }
  }
  return { exchange };
}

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
    return terminalOf(game(habits, random.fraction), clock);
  }
  const outcome = await checkIn(settings, {
    atTerminal: (talk) => talk(start()),
    nowMs: () => clock.ms,
    async pause(ms) {
      clock.ms += ms;
    },
  });

  const report = reportOn(outcome, settings, unpainted);
  const rules = report.events.slice(0, -1);
  const those = (result) => rules.filter((rule) => rule.result === result);
  return {
    ...report.events.at(-1),
    summary: report.summary,
    games: outcome.games,
    waitedMs: clock.ms,
    text: report.blocks.flat().join("\n"),
    broken: Object.fromEntries(those("broken").map(({ rule, findings }) => [rule, findings])),
    untested: those("untested").map(({ rule }) => rule),
    ruleOf: (name) => rules.find(({ rule }) => rule === name),
  };
}
