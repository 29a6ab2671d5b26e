// Words the result of the check, as text and as JSON. It judges nothing.
import type { Paint } from "../../../text/page.js";
import type { GameRuleEvent, GameVerdictEvent, TranscriptInJson } from "../../events.js";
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
import { endsInSilence, entriesOf } from "../read/played-game.js";
import type { Exchange } from "../run/terminal.js";
import { describeStuck, farewellsToQuote } from "./farewells.js";
import { findDoubt, LEFT_BEHIND } from "./inconclusive.js";
import { type Overview, UNPLAYABLE } from "./unplayable.js";

type Settings = Pick<GuessCheck, "seed" | "skip">;

const ON_SILENCE = [
  "It may be waiting for more input than one guess. The check types nothing but guesses.",
  "A loop may never end, or it may only be slow: --timeout SECONDS allows more.",
];

export function reportOn(checked: CheckedGame, settings: Settings, paint: Paint): Report {
  const { verdict, rules, unplayable } = checked;
  const overview = unplayable
    ? { ...UNPLAYABLE[unplayable.reason], shown: unplayable.shown }
    : overviewOf(checked, settings);
  const broken = rules.filter((rule) => rule.result === "broken");
  const blocks = [
    unplayable ? [] : listRules(rules, paint),
    overview.seen.flatMap((sentence) => wrap(sentence)),
    ...overview.shown.map((game) => [
      ...show(game),
      ...describeEnd(game).flatMap((sentence) => wrap(sentence)),
    ]),
    causes(overview.advice),
    ...broken.flatMap((rule) => [wrap(`${rule.name}: ${rule.seen}`), show(rule.shown), causes(rule.advice)]),
    ...farewellsToQuote(checked).map(({ title, moves }) => [...wrap(title), ...show(moves)]),
  ];
  const events = [...rules.map(ruleEventOf), verdictEventOf(checked, settings, overview)];
  return { verdict, summary: overview.summary, blocks, events };
}

function overviewOf(checked: CheckedGame, settings: Settings): Overview {
  const { verdict, failed, missing } = checked;
  const counted = countedRules(checked, settings);
  const untested = counted.filter(({ result }) => result === "untested").length;
  const andUntested = untested > 0 ? `, and ${untested} ${untested === 1 ? "is" : "are"} untested` : "";
  // Any other report gives the seed in its last line, with the command that repeats it.
  const withSeed = verdict === "accepted" ? ` (seed ${settings.seed})` : "";
  const summary = `${describeTally(counted)}${andUntested}${withSeed}.`;
  const stuck = describeStuck(checked);
  if (failed) {
    return {
      summary,
      seen: ["A game could not be played to its end.", ...stuck],
      shown: [entriesOf(failed)],
      advice: [
        ...(verdict === "inconclusive" ? [LEFT_BEHIND] : []),
        ...(endsInSilence(failed) ? ON_SILENCE : []),
      ],
    };
  }

  const doubt = verdict === "inconclusive" && findDoubt(checked.games);
  if (!doubt) return { summary, seen: stuck, shown: [], advice: [] };
  const names = new Intl.ListFormat("en").format(missing);
  const untold = `No rule is broken, but it could not be told whether ${names} ${missing.length === 1 ? "holds" : "hold"}.`;
  return { summary, seen: [...stuck, untold, doubt.seen], shown: [doubt.shown], advice: doubt.advice };
}

function countedRules({ rules }: CheckedGame, { skip }: Settings) {
  return rules.filter(({ name }) => !skip.includes(name));
}

function verdictEventOf(
  checked: CheckedGame,
  settings: Settings,
  { summary, seen, shown, advice }: Overview,
): GameVerdictEvent {
  const { verdict, runs } = checked;
  const [game] = shown;
  const facts = [`${VERDICTS[verdict]}.`, summary, ...seen, ...describeEnd(game ?? [])];
  return {
    type: "verdict",
    verdict,
    seed: settings.seed,
    runs,
    ...tally(countedRules(checked, settings)),
    message: messageOf(facts, advice),
    transcript: game ? inJson(game) : null,
  };
}

function ruleEventOf(rule: CheckedGame["rules"][number]): GameRuleEvent {
  const event = { type: "rule", rule: rule.name, result: rule.result } as const;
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

function inJson(exchanges: Exchange[]): TranscriptInJson {
  return exchanges.map(({ typed, reply }) => ({ typed, reply: reply.slice(0, FLOOD_IN_JSON) }));
}
