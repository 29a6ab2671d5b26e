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
import { entriesOf } from "../read/played-game.js";
import type { Exchange } from "../run/terminal.js";
import { describeStuck, endingsToQuote } from "./endings.js";
import { UNPLAYABLE } from "./unplayable.js";

export function reportOn(
  result: CheckedGame,
  { seed, skip }: Pick<GuessCheck, "seed" | "skip">,
  paint: Paint,
): Report {
  const { verdict, rules, runs, unplayable, failed, missing } = result;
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
          ...describeStuck(result),
        ],
        advice: [],
      };
  // These games belong to no rule.
  const games = unplayable?.shown ?? (failed ? [entriesOf(failed)] : []);

  const blocks = [
    unplayable ? [] : listRules(rules, paint),
    seen.flatMap((sentence) => wrap(sentence)),
    ...games.map((game) => [...show(game), ...describeEnd(game).flatMap((sentence) => wrap(sentence))]),
    showAdvice(advice),
    ...rules.flatMap((rule) =>
      rule.result === "broken"
        ? [wrap(`${rule.name}: ${rule.seen}`), show(rule.shown), showAdvice(rule.advice)]
        : [],
    ),
    ...endingsToQuote(result).map(({ title, moves }) => [...wrap(title), ...show(moves)]),
  ];

  const ruleEvents = rules.map((rule) => {
    const proof = rule.result === "broken" ? rule : undefined;
    const message = proof ? [proof.seen, ...titled(WHERE_TO_LOOK, proof.advice ?? [])].join(" ") : rule.brief;
    const { name, result } = rule;
    return {
      type: "rule",
      rule: name,
      result,
      findings: proof?.findings ?? [],
      message,
      transcript: inJson(proof?.shown),
    };
  });
  const sentences = [
    `${VERDICTS[verdict]}.`,
    summary,
    ...seen,
    ...describeEnd(games[0] ?? []),
    ...titled(WHERE_TO_LOOK, advice),
  ];
  const [message, transcript] = [sentences.join(" "), inJson(games[0])];
  const verdictEvent = { type: "verdict", verdict, seed, runs, ...tally(counted), message, transcript };
  return { verdict, summary, blocks, events: [...ruleEvents, verdictEvent] };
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

function showAdvice(advice: string[] = []): string[] {
  const lines = advice.flatMap((sentence) => wrap(sentence, "- "));
  return titled(WHERE_TO_LOOK, lines);
}

function inJson(exchanges: Exchange[] | undefined): object[] | null {
  return exchanges?.map(({ typed, reply }) => ({ typed, reply: reply.slice(0, FLOOD_IN_JSON) })) ?? null;
}
