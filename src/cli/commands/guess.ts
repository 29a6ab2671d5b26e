import type { ReviewedEvent } from "../../coach/review.js";
import { drawAnswer } from "../../guess/answer.js";
import { describeOutcome, guessBatch } from "../../guess/batch.js";
import { guessNumber } from "../../guess/machine.js";
import { showFileName } from "../../text/wording.js";
import { type Arguments, type Command, flag, valued } from "../arguments.js";
import { UsageError } from "../failure.js";
import type { Output } from "../io/output.js";
import { Reporter } from "../io/reporter.js";
import { STDIN_FILE } from "../io/source.js";
import { MODE_OPTIONS, readAnswer, readFiles, readSeed, wantsDialogue } from "../options.js";
import { runSource } from "../run.js";
import { guessCheckCommand } from "./guess-check.js";
import { solveCommand } from "./solve.js";

const HELP = `Type four different digits, such as 1234 or 1 2 3 4. The reply 1A2B means
that 1 is in the right place, and 2 more are in the wrong place.
Type hint or ? for advice, and quit to give up.`;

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
    review: flag("After the game, show what each guess was worth"),
    ...MODE_OPTIONS,
  },
  examples: [
    "kata guess --review",
    "kata guess --answer 1234 guesses.txt",
    "kata guess --answer 1234 --score-only table.txt",
  ],
  subcommands: [solveCommand, guessCheckCommand],

  async run(args, output) {
    args.refuseTogether("seed", ["answer"]);
    args.refuseTogether("review", ["score-only"]);
    if (args.has("score-only") && !args.has("answer")) throw new UsageError("--score-only needs --answer");
    const answer = readAnswer(args);
    const seed = readSeed(args);
    const nextAnswer = () => answer ?? drawAnswer(seed);
    if (wantsDialogue(args)) await holdDialogue(nextAnswer(), args.has("review"), output);
    else await playFiles(nextAnswer, args, output);
  },
};

async function holdDialogue(answer: string, hasReview: boolean, output: Output): Promise<void> {
  const { coachedDialogue, withHints, withReview } = await import("../../coach/index.js");
  const game = guessNumber({ answer });
  const start = withHints(hasReview ? withReview(game) : game);
  await runSource(STDIN_FILE, { start, view: coachedDialogue(output), dialogue: { help: HELP } }, output);
}

async function playFiles(nextAnswer: () => string, args: Arguments, output: Output): Promise<void> {
  const coach = args.has("review") ? await import("../../coach/index.js") : undefined;
  const reporter = new Reporter(output, args.has("json"));
  for (const file of readFiles(args)) {
    const game = guessNumber({ answer: nextAnswer(), scoreOnly: args.has("score-only") });
    const show = reporter.viewOf(file, coach?.reviewedBatch ?? guessBatch);
    const prefix = file === STDIN_FILE ? "kata: " : `kata: ${showFileName(file)}: `;
    const view = (event: ReviewedEvent) => {
      if (coach && event.type === "review" && event.turn === 1 && !args.has("json"))
        output.tell(coach.REVIEW_HEADING);
      show(event);
      if (event.type !== "end") return;
      if (event.outcome !== "won") output.raise("error");
      if (!args.has("json")) output.tell(prefix + describeOutcome(event, !args.has("answer")));
    };
    await runSource(file, { start: coach?.withReview(game) ?? game, view }, output);
  }
  reporter.finish();
}
