import { describeOutcome, guessBatch } from "../../guess/batch.js";
import { guessDialogue } from "../../guess/dialogue.js";
import { type GuessMachineEvent, guessNumber } from "../../guess/machine.js";
import { escapeControls } from "../../text/wording.js";
import type { Arguments } from "../arguments.js";
import { type Command, flag, valued } from "../command.js";
import { UsageError } from "../failure.js";
import { MODE_OPTIONS, readAnswer, readFiles, readSeed, wantsDialogue } from "../options.js";
import type { Output } from "../output.js";
import { Reporter } from "../reporter.js";
import { runSource } from "../run.js";
import { STDIN_FILE } from "../source.js";

export const guessCommand: Command = {
  name: "guess",
  summary: "Guess four digits in six chances",
  synopsis: "[FILE...]",
  description:
    "The answer is four different digits. Each guess scores xAyB: x digits are in the right place, " +
    "and y more in the wrong place. Each FILE is a game, with a guess on each line.",
  options: {
    answer: valued("Set the answer, such as 0123 (default: random)"),
    seed: valued("Draw the random answer repeatably"),
    "score-only": flag("Score every line against --answer, with no ending"),
    ...MODE_OPTIONS,
  },
  examples: [
    "kata guess",
    "kata guess --answer 1234 < guesses.txt",
    "kata guess --answer 1234 --score-only table.txt",
  ],

  async run(args, output) {
    args.refuseTogether("seed", ["answer"]);
    if (args.has("score-only") && !args.has("answer")) throw new UsageError("--score-only needs --answer");
    const answer = readAnswer(args);
    const seed = readSeed(args);
    const { drawAnswer } = await import("../../guess/answer.js");
    const nextAnswer = () => answer ?? drawAnswer(seed);
    await (wantsDialogue(args) ? holdDialogue : playFiles)(nextAnswer, args, output);
  },
};

async function holdDialogue(nextAnswer: () => string, _args: Arguments, output: Output): Promise<void> {
  const show = guessDialogue(output);
  const view = (event: GuessMachineEvent) => {
    show(event);
    if (isDefeat(event)) output.raise("error");
  };
  await runSource(
    STDIN_FILE,
    { start: guessNumber({ answer: nextAnswer() }), view, isDialogue: true },
    output,
  );
}

async function playFiles(nextAnswer: () => string, args: Arguments, output: Output): Promise<void> {
  const reporter = new Reporter(output, args.has("json"));
  for (const file of readFiles(args)) {
    const start = guessNumber({ answer: nextAnswer(), scoreOnly: args.has("score-only") });
    const show = reporter.viewOf(file, guessBatch);
    const prefix = file === STDIN_FILE ? "kata: " : `kata: ${escapeControls(file)}: `;
    const view = (event: GuessMachineEvent) => {
      show(event);
      if (isDefeat(event)) output.raise("error");
      if (event.type === "end" && !args.has("json"))
        output.tell(prefix + describeOutcome(event, !args.has("answer")));
    };
    await runSource(file, { start, view }, output);
  }
  reporter.finish();
}

function isDefeat(event: GuessMachineEvent): boolean {
  return event.type === "end" && event.outcome !== "won";
}
