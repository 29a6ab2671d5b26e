// Words the outcome of the check, as text and as JSON.
import type { Paint } from "../../../text/page.js";
import { describeEnding, FLOOD_IN_JSON, type Report, startAndEnd, wrap } from "../../report.js";
import { describeTally, listRules, tally } from "../../rule-list.js";
import { VERDICTS, type Verdict, verdictOn } from "../../verdict.js";
import type { Check, Outcome } from "../check.js";
import { type Exchange, exchangesOf } from "../read/played-game.js";
import { RULES } from "../rules/index.js";
import { type Judgement, untested } from "../rules/judgement.js";
import { RULE_NAMES, type RuleName } from "../rules/names.js";
import { endingsToQuote } from "./endings.js";
import { explainUnplayable, type Trouble } from "./unplayable.js";

/** Without these, it is not known to be the game at all. With fewer chances, only luck could show one. */
const NEEDED_FROM_CHANCES: Partial<Record<RuleName, number>> = { feedback: 2, win: 5, chances: 1 };

type Settings = Pick<Check, "seed" | "chances" | "skip">;

export function reportOn(outcome: Outcome, settings: Settings, paint: Paint): Report {
  const { seed, skip, chances } = settings;
  const rules = RULE_NAMES.map((name) => ({ name, ...judge(name, outcome, settings) }));
  const counted = rules.filter(({ name }) => !skip.includes(name));
  const broken = rules.filter((rule) => rule.result === "broken");
  const unknown = counted.filter(
    ({ name, result }) =>
      result === "untested" && chances >= (NEEDED_FROM_CHANCES[name] ?? Number.POSITIVE_INFINITY),
  );
  const trouble = troubleIn(outcome);
  // A crash on wrong input is that rule's fault alone.
  const hasCrashed = broken.some(
    ({ name, findings }) => name !== "wrong-input" && findings.includes("crash"),
  );
  const verdictOnRules = broken.length + unknown.length > 0 ? "wrong-answer" : "accepted";
  const verdict: Verdict = trouble?.verdict ?? (hasCrashed ? "runtime-error" : verdictOnRules);

  const summary =
    trouble?.summary ?? `${describeTally(counted)}${verdict === "accepted" ? ` (seed ${seed})` : ""}.`;
  const doubts = !trouble && broken.length === 0 ? unknown : [];
  const sentences =
    trouble?.sentences ?? doubts.map(({ name }) => `No rule is broken, but ${name} must be seen to hold.`);
  const blocks = [
    outcome.unplayable ? [] : listRules(rules, paint),
    sentences.flatMap((sentence) => wrap(sentence)),
    ...(trouble?.games ?? []).map(({ exchanges, ending }) => [
      ...show(exchanges),
      ...ending.flatMap((text) => wrap(text)),
    ]),
    ...broken.flatMap(({ name, sentence, game, length }) => [
      wrap(`${name}: ${sentence}`),
      show(exchangesOf(game, length)),
    ]),
    ...endingsToQuote(outcome.games, rules).map(({ title, moves }) => [...wrap(title), ...show(moves)]),
  ];

  const ruleEvents = rules.map((rule) => ({
    type: "rule",
    rule: rule.name,
    result: rule.result,
    findings: rule.result === "broken" ? rule.findings : [],
    message: rule.result === "broken" ? rule.sentence : rule.brief,
    transcript: rule.result === "broken" ? inJson(exchangesOf(rule.game, rule.length)) : null,
  }));
  const shown = trouble?.games[0];
  const message = [`${VERDICTS[verdict]}.`, summary, ...sentences, ...(shown?.ending ?? [])].join(" ");
  const transcript = shown ? inJson(shown.exchanges) : null;
  const verdictEvent = {
    type: "verdict",
    verdict,
    seed,
    runs: outcome.runs,
    ...tally(counted),
    message,
    transcript,
  };
  return { verdict, summary, blocks, events: [...ruleEvents, verdictEvent] };
}

function judge(
  name: RuleName,
  { games, failed, unplayable }: Outcome,
  { skip, chances }: Settings,
): Judgement {
  if (skip.includes(name)) return untested("left out with --skip");
  if (unplayable) return untested("the game could not be played");
  const judgement = RULES[name](games, chances);
  return failed && judgement.result !== "broken"
    ? untested("a game could not be played to its end")
    : judgement;
}

function troubleIn({ unplayable, failed }: Outcome): Trouble | undefined {
  if (unplayable) return explainUnplayable(unplayable);
  if (!failed?.failure) return undefined;
  return {
    verdict: verdictOn(failed.failure),
    summary: "A game could not be played to its end.",
    sentences: [],
    games: [{ exchanges: exchangesOf(failed), ending: [describeEnding(failed.failure)] }],
  };
}

function show(exchanges: Exchange[]): string[] {
  return exchanges.flatMap(({ typed, reply }) => {
    if (typed === null) return startAndEnd(reply);
    return [...wrap(typed, "  > "), ...(reply === "" ? ["  (no reply)"] : startAndEnd(reply))];
  });
}

function inJson(exchanges: Exchange[]): object[] {
  return exchanges.map(({ typed, reply }) => ({ typed, reply: reply.slice(0, FLOOD_IN_JSON) }));
}
