// Words the result of the check, as text and as JSON. It judges nothing.
import type { Paint } from "../../../text/page.js";
import {
  describeEnding,
  describeTally,
  FLOOD_IN_JSON,
  listRules,
  type Report,
  startAndEnd,
  tally,
  titled,
  WHERE_TO_LOOK,
  wrap,
} from "../../report.js";
import { VERDICTS } from "../../verdict.js";
import type { CheckedGame, GuessCheck } from "../check.js";
import type { Unplayable } from "../play/forms.js";
import { entriesOf } from "../read/played-game.js";
import type { Exchange } from "../run/terminal.js";
import { describeStuck, endingsToQuote } from "./endings.js";

const ASKS_FIRST =
  "In three fresh processes, no feedback could be read on the first guess. In this one, a later guess got some.";
const OPENING =
  "It may ask something first. Answer that with --opening LINE, once for each line that it needs before the game.";
const UNREAD = {
  summary: "No feedback could be read.",
  seen: [
    "A guess was tried in the forms 1234, 1 2 3 4 and 1,2,3,4, each in a fresh process. No reply that came in " +
      "time held feedback that reads like 1A2B.",
  ],
};
const WRITTEN_OTHERWISE =
  "It may write its feedback otherwise: in words, as 2B1A, or with a count over 9. The kata's way is 1A2B.";
const MENU = "It may start with a menu or a question. Answer that with --opening LINE.";

/** What is said of a program that could not be played at all. */
const UNPLAYABLE: Record<Unplayable["reason"], { summary: string; seen: string[]; advice: string[] }> = {
  stopped: { summary: "It stopped before any guess was typed.", seen: [], advice: [] },
  "asks-first": { summary: "Only later guesses got feedback.", seen: [ASKS_FIRST], advice: [OPENING] },
  "starts-in-silence": {
    summary: "It printed nothing in time, and only later guesses got feedback.",
    seen: [ASKS_FIRST],
    advice: ["It may only be slow to start: --timeout SECONDS allows more.", OPENING],
  },
  "no-feedback": { ...UNREAD, advice: [WRITTEN_OTHERWISE, MENU] },
  "fails-without-feedback": {
    ...UNREAD,
    advice: [
      "It may crash before it gets to its feedback: see how the first game ends.",
      MENU,
      WRITTEN_OTHERWISE,
    ],
  },
};

type Settings = Pick<GuessCheck, "seed" | "skip">;

export function reportOn(checked: CheckedGame, { seed, skip }: Settings, paint: Paint): Report {
  const { verdict, rules, runs, unplayable, failed, missing } = checked;
  const counted = rules.filter(({ name }) => !skip.includes(name));
  const untested = counted.filter(({ result }) => result === "untested").length;
  const andUntested = untested > 0 ? `, and ${untested} ${untested === 1 ? "is" : "are"} untested` : "";
  const { summary, seen, advice } = unplayable
    ? UNPLAYABLE[unplayable.reason]
    : {
        summary: `${describeTally(counted)}${andUntested}${verdict === "accepted" ? ` (seed ${seed})` : ""}.`,
        seen: [
          ...(failed ? ["A game could not be played to its end."] : []),
          ...missing.map((name) => `No rule is broken, but ${name} must be seen to hold.`),
          ...describeStuck(checked),
        ],
        advice: [],
      };
  // These games belong to no rule.
  const games = unplayable?.shown ?? (failed ? [entriesOf(failed)] : []);
  const broken = rules.filter((rule) => rule.result === "broken");

  const blocks = [
    unplayable ? [] : listRules(rules, paint),
    seen.flatMap((sentence) => wrap(sentence)),
    ...games.map((game) => [...show(game), ...describeEnd(game).flatMap((sentence) => wrap(sentence))]),
    causes(advice),
    ...broken.flatMap((rule) => [wrap(`${rule.name}: ${rule.seen}`), show(rule.shown), causes(rule.advice)]),
    ...endingsToQuote(checked).map(({ title, moves }) => [...wrap(title), ...show(moves)]),
  ];

  const facts = [`${VERDICTS[verdict]}.`, summary, ...seen, ...describeEnd(games[0] ?? [])];
  const [message, transcript] = [messageOf(facts, advice), games[0] ? inJson(games[0]) : null];
  const verdictEvent = { type: "verdict", verdict, seed, runs, ...tally(counted), message, transcript };
  return { verdict, summary, blocks, events: [...rules.map(ruleEventOf), verdictEvent] };
}

function ruleEventOf(rule: CheckedGame["rules"][number]) {
  const event = { type: "rule", rule: rule.name, result: rule.result };
  if (rule.result !== "broken") return { ...event, findings: [], message: rule.brief, transcript: null };
  const { findings = [], seen, advice = [], shown } = rule;
  return { ...event, findings, message: messageOf([seen], advice), transcript: inJson(shown) };
}

function messageOf(facts: string[], advice: string[]): string {
  return [...facts, ...titled(WHERE_TO_LOOK, advice)].join(" ");
}

function show(exchanges: Exchange[]): string[] {
  return exchanges.flatMap(({ typed, reply }) => {
    if (typed === null) return startAndEnd(reply);
    return [...wrap(typed, "  > "), ...(reply === "" ? ["  (no reply)"] : startAndEnd(reply))];
  });
}

/** A sentence on how the program ended, if it did so in the last of these exchanges. */
function describeEnd(exchanges: Exchange[]): string[] {
  const ending = exchanges.at(-1)?.ending;
  if (ending?.by === "time-limit") return ["No whole reply came within the time of --timeout."];
  return ending ? [describeEnding(ending)] : [];
}

function causes(advice: string[] = []): string[] {
  const lines = advice.flatMap((sentence) => wrap(sentence, "- "));
  return titled(WHERE_TO_LOOK, lines);
}

function inJson(exchanges: Exchange[]): object[] {
  return exchanges.map(({ typed, reply }) => ({ typed, reply: reply.slice(0, FLOOD_IN_JSON) }));
}
