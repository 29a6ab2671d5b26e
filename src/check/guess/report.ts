import type { Paint, Style } from "../../text/page.js";
import { describeEnding, FLOOD_IN_JSON, type Report, startAndEnd, wrap } from "../report.js";
import { VERDICTS, verdictOn } from "../verdict.js";
import type { Check, Outcome } from "./check.js";
import type { PlayedGame } from "./game.js";
import { RULE_NAMES, type RuleName } from "./names.js";
import { RULES } from "./rules/index.js";
import { type Judgement, untested } from "./rules/judgement.js";
import type { Exchange } from "./transcript.js";

const LABELS: Record<Judgement["result"], [Style, string]> = {
  holds: ["green", "ok      "],
  broken: ["red", "BROKEN  "],
  untested: ["dim", "untested"],
};
const NAME_WIDTH = 13;

const NO_FEEDBACK =
  "A guess was tried as 1234, 1 2 3 4 and 1,2,3,4, and no reply held feedback such as 1A2B. If the game starts " +
  "with a menu or a question, answer it with --opening LINE.";

type Settings = Pick<Check, "seed" | "chances" | "skip">;

export function reportOn(outcome: Outcome, settings: Settings, paint: Paint): Report {
  const { games, failed, runs } = outcome;
  const rules = RULE_NAMES.map((name) => ({ name, ...judge(name, outcome, settings) }));
  const broken = rules.filter((rule) => rule.result === "broken");
  const verdict = failed?.failure
    ? verdictOn(failed.failure)
    : failed || broken.length > 0
      ? "wrong-answer"
      : "accepted";

  const summary = failed
    ? `${games.length > 0 ? "A game could not be played to its end" : "No guess got feedback"}.`
    : summarise(broken.length, rules.filter(({ result }) => result === "holds").length, settings.seed);
  const reasons = [
    ...(failed?.failure ? [describeEnding(failed.failure)] : []),
    ...(games.length === 0 ? [NO_FEEDBACK] : []),
  ];
  const table = rules.flatMap(({ name, result, brief }) => {
    const [style, label] = LABELS[result];
    return wrap(brief, `  ${label}  ${name.padEnd(NAME_WIDTH)}  `).map((line) =>
      line.replace(label, paint(style, label)),
    );
  });
  const blocks = [
    table,
    ...(failed ? [reasons.flatMap((reason) => wrap(reason)), show(exchangesOf(failed))] : []),
    ...broken.flatMap(({ name, sentence, game, guesses }) => [
      wrap(`${name}: ${sentence}`),
      show(exchangesOf(game, guesses)),
    ]),
  ];

  const events = rules.map((rule) => ({
    type: "rule",
    rule: rule.name,
    result: rule.result,
    findings: rule.result === "broken" ? rule.findings : [],
    message: rule.result === "broken" ? rule.sentence : rule.brief,
    transcript: rule.result === "broken" ? inJson(exchangesOf(rule.game, rule.guesses)) : null,
  }));
  const message = [`${VERDICTS[verdict]}.`, summary, ...reasons].join(" ");
  const transcript = failed ? inJson(exchangesOf(failed)) : null;
  return {
    verdict,
    summary,
    blocks,
    events: [...events, { type: "verdict", verdict, seed: settings.seed, runs, message, transcript }],
  };
}

function judge(name: RuleName, { games, failed }: Outcome, { skip, chances }: Settings): Judgement {
  if (skip.includes(name)) return untested("left out with --skip");
  const judgement = RULES[name](games, chances);
  return failed && judgement.result !== "broken" ? untested("the game could not be played") : judgement;
}

function summarise(broken: number, holding: number, seed: number): string {
  const all = `of ${RULE_NAMES.length} rules`;
  if (broken > 0) return `${broken} ${all} ${broken === 1 ? "is" : "are"} broken.`;
  return `${holding} ${all} hold, and none is broken (seed ${seed}).`;
}

function exchangesOf({ opening, wrongInput, guesses }: PlayedGame, count = guesses.length): Exchange[] {
  return [...opening, ...(wrongInput ? [wrongInput] : []), ...guesses.slice(0, count)];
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
