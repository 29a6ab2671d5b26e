import { type Command, flag, valued } from "../arguments.js";
import { Progress } from "../io/output.js";
import { Reporter } from "../io/reporter.js";
import { STDIN_FILE } from "../io/source.js";
import { MODE_OPTIONS, readAnswer, wantsDialogue } from "../options.js";
import { runSource } from "../run.js";

const GAMES_BETWEEN_PROGRESS = 100;
const HELP = `Type the feedback on my guess, such as 1A2B, or another guess with its feedback,
such as 1 5 6 7  1A0B. Type undo to take back your last line, and quit to leave.`;

export const solveCommand: Command = {
  name: "solve",
  summary: "Let the coach do the guessing",
  synopsis: "[OPTION...]",
  description:
    "It prints a guess and reads a line: the feedback (1A2B), another guess with its feedback " +
    "(1 5 6 7  1A0B), or undo. It ends at 4A0B.",
  options: {
    answer: valued("Play one game against this answer"),
    all: flag("Play all 5040 answers, and chart the guesses needed"),
    ...MODE_OPTIONS,
  },
  examples: ["kata guess solve", "kata guess solve --answer 0917", "kata guess solve --all"],

  async run(args, output) {
    args.refuseOperands();
    args.refuseTogether("all", ["answer"]);
    args.refuseTogether("interactive", ["answer", "all"]);
    const answer = readAnswer(args);
    const json = args.has("json");
    const coach = await import("../../coach/index.js");

    if (answer !== undefined) return coach.printGame(answer, json, output);
    if (args.has("all")) {
      const progress = new Progress();
      const summary = coach.playAll((played, games) => {
        if (played % GAMES_BETWEEN_PROGRESS === 0) progress.show(`kata: played ${played} of ${games} games`);
      });
      progress.clear();
      return json ? output.printJson(summary) : coach.printChart(summary, output.page);
    }
    const dialogue = wantsDialogue(args) ? { help: HELP } : undefined;
    const reporter = new Reporter(output, json);
    const view = dialogue ? coach.solverDialogue(output) : reporter.viewOf(STDIN_FILE, coach.solverBatch);
    await runSource(STDIN_FILE, { start: coach.solver, view, dialogue, isSlow: true }, output);
    reporter.finish();
  },
};
