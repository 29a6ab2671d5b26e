// Builds and checks a start in one way, in a fresh copy, and writes the report.
import { join } from "node:path";
import { showCommand } from "../check/report.js";
import { reasonFor } from "../text/reason.js";
import { build, type Compilation } from "./build.js";
import { type Checked, type CheckOptions, runCheck } from "./check.js";
import { errorOfBuild, errorOfRun } from "./errors.js";
import type { Way } from "./languages/language.js";
import type { Workplace } from "./process.js";
import { plays, type Result, type Tried, withNote } from "./result.js";
import { withNoteOfSanitizers } from "./sanitizers.js";
import { inCopy, type Submission } from "./submission.js";

const MOST_ERROR_CHARACTERS = 3000;

/** What all the starts of one student share. */
export interface Work {
  submission: Submission;
  options: CheckOptions;
  signal: AbortSignal;
}

export function tryWay(program: string, way: Way, { submission, options, signal }: Work): Promise<Tried> {
  return inCopy(submission, async ({ root, temporary }) => {
    const place = { folder: join(root, way.folder ?? "."), temporary, signal };
    const changes = way.prepare?.(root) ?? [];
    const result = await buildAndCheck(way, options, place);
    const heading = [`Program: ${program}`, ...changes.map((change) => `First, ${change}.`)];
    const leftOut = way.leftOut ?? [];
    const unused = leftOut.map((file) => `Left out: ${file}, since a file beside it holds the same class.`);
    return { ...result, program, leftOut, report: [...heading, ...unused, result.report].join("\n") };
  });
}

/** For a fault of this machine, such as a missing compiler or a full disk. */
export function notTried(program: string, error: unknown, { signal }: Work): Tried {
  signal.throwIfAborted();
  const reason = reasonFor(error);
  const report = `Program: ${program}\nIt could not be tried: ${reason}\n`;
  return {
    program,
    verdict: "not-checked",
    rules: [],
    notes: [reason],
    report,
    isHelper: false,
    leftOut: [],
  };
}

type WayResult = Result & Pick<Tried, "isHelper">;

async function buildAndCheck(way: Way, options: CheckOptions, place: Workplace): Promise<WayResult> {
  const compilation = way.recipe && (await build(way.recipe, place));
  if (compilation && !compilation.works) return notBuilt(compilation);

  const check = (words = options.words) => runCheck(way.command, words, place);
  const checked = await check();
  const where = way.folder ? `, in the folder ${way.folder}` : "";
  const commands = [
    ...(compilation ? [`Built with: ${showCommand(compilation.command)}`] : []),
    `Checked with${where}: ${showCommand(["kata", ...options.words, "--", ...way.command])}`,
  ];
  const { verdict, passed, total, rules, isSilent } = checked;
  const report = `${commands.join("\n")}\n\n${checked.report}`;
  const result = { verdict, passed, total, rules, notes: [], report, isHelper: false };
  if (!plays(result)) {
    // With --writes, a check ignores stdout. A solution that prints its rows there must not pass for a helper.
    const { wordsWithoutWrites } = options;
    const isHelper = isSilent && (!wordsWithoutWrites || (await check(wordsWithoutWrites)).isSilent);
    return { ...result, notes: [causeOfFailure(checked)], isHelper };
  }
  if (verdict !== "accepted") return result;

  const noted = withNoteOnEndings(result);
  if (!compilation || !way.withSanitizers) return noted;
  return withNoteOfSanitizers(noted, { commands: way.withSanitizers(compilation.command), check, place });
}

function causeOfFailure({ verdict, printed, seen }: Checked): string {
  const error = verdict === "runtime-error" ? errorOfRun(printed) : "";
  return error || seen[0] || "no rule was seen to hold";
}

function notBuilt({ command, printed, stoppedFor }: Compilation): WayResult {
  const what = stoppedFor ? `The build was stopped, since ${stoppedFor}.` : "It does not compile.";
  const isLong = printed.length > MOST_ERROR_CHARACTERS;
  const errors = isLong ? `${printed.slice(0, MOST_ERROR_CHARACTERS)}…\n(The rest is left out.)\n` : printed;
  const report = `Built with: ${showCommand(command)}\n\n${what}\n\n${errors}`;
  const notes = [stoppedFor ? what : errorOfBuild(printed)];
  return { verdict: "compile-error", passed: 0, rules: [], notes, report, isHelper: false };
}

function withNoteOnEndings(accepted: WayResult): WayResult {
  const lastChance = accepted.rules.find(({ rule }) => rule === "last-chance");
  if (lastChance?.result !== "untested") return accepted;
  return withNote(accepted, "Read the endings of its games in the report, since last-chance is untested.");
}
