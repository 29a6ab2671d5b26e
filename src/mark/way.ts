// Builds and checks a start in one way, in a fresh copy, and writes the report.
import { join } from "node:path";
import { showCommand } from "../check/report.js";
import { reasonFor } from "../text/reason.js";
import { type Compilation, tryBuilds } from "./build.js";
import { type Checked, type CheckOptions, runCheck } from "./check.js";
import { errorOfBuild, errorOfRun, isLoadError } from "./errors.js";
import type { Way } from "./languages/language.js";
import type { Workplace } from "./process.js";
import { plays, type Tried, withNote } from "./result.js";
import { withNoteOfSanitizers } from "./sanitizers.js";
import { inCopy, type Submission } from "./submission.js";

const MOST_ERROR_CHARACTERS = 3000;

/** What all the starts of one student share. */
export interface Work {
  submission: Submission;
  options: CheckOptions;
  signal: AbortSignal;
}

type WayResult = Omit<Tried, "program">;

export function tryWay(program: string, way: Way, { submission, options, signal }: Work): Promise<Tried> {
  return inCopy(submission, async ({ root, temporary }) => {
    const place = { folder: join(root, way.folder ?? "."), temporary, signal };
    const changes = way.prepare?.(root) ?? [];
    const outcome = await buildAndCheck(way, options, place);
    const heading = [`Program: ${program}`, ...changes.map((change) => `First, ${change}.`)];
    return { ...outcome, program, report: [...heading, outcome.report].join("\n") };
  });
}

/** For a fault of this machine, such as a missing compiler or a full disk. */
export function notTried(program: string, error: unknown, { signal }: Work): Tried {
  signal.throwIfAborted();
  const reason = reasonFor(error);
  const report = `Program: ${program}\nIt could not be tried: ${reason}\n`;
  return { program, verdict: "not-checked", rules: [], notes: [reason], report, isUnloaded: true };
}

async function buildAndCheck(way: Way, options: CheckOptions, place: Workplace): Promise<WayResult> {
  const builds = await tryBuilds(way.builds ?? [], place);
  const build = builds.at(-1);
  if (build && !build.works) return notBuilt(build, way.showsEachBuild ? builds : builds.slice(0, 1));

  const check = () => runCheck(way.command, options.words, place);
  const checked = await check();
  const where = way.folder ? `, in the folder ${way.folder}` : "";
  const commands = [
    ...(build ? [`Built with: ${showCommand(build.command)}`] : []),
    `Checked with${where}: ${showCommand(["kata", ...options.words, "--", ...way.command])}`,
  ];
  const { verdict, passed, total, rules } = checked;
  const report = `${commands.join("\n")}\n\n${checked.report}`;
  const outcome = { verdict, passed, total, rules, notes: [], report, isUnloaded: false };
  if (!plays(outcome)) return { ...outcome, ...causeOfFailure(checked) };
  if (verdict !== "accepted") return outcome;

  const noted = withNoteOnEndings(outcome);
  if (!build || !way.withSanitizers) return noted;
  return withNoteOfSanitizers(noted, { builds: way.withSanitizers(build.command), check, place });
}

function causeOfFailure({ verdict, printed, seen }: Checked): Pick<WayResult, "notes" | "isUnloaded"> {
  const error = verdict === "runtime-error" ? errorOfRun(printed) : "";
  return {
    notes: [error || seen[0] || "no rule was seen to hold"],
    isUnloaded: isLoadError(error),
  };
}

/** `last` is the build that was tried last, and `shown` are those whose errors the student should see. */
function notBuilt(last: Compilation, shown: Compilation[]): WayResult {
  const failure = {
    verdict: "compile-error",
    passed: 0,
    rules: [],
    isUnloaded: true,
  } satisfies Partial<WayResult>;
  if (last.stoppedFor) {
    const what = `The build was stopped, since ${last.stoppedFor}.`;
    return { ...failure, notes: [what], report: reportOnBuild(last, what) };
  }
  const differing = shown.filter((build, index) => build.printed !== shown[index - 1]?.printed);
  const report = differing.map((build) => reportOnBuild(build, "It does not compile.")).join("\n");
  return { ...failure, notes: [errorOfBuild(shown.at(-1)?.printed ?? "")], report };
}

function reportOnBuild({ command, printed }: Compilation, what: string): string {
  const isLong = printed.length > MOST_ERROR_CHARACTERS;
  const errors = isLong ? `${printed.slice(0, MOST_ERROR_CHARACTERS)}…\n(The rest is left out.)\n` : printed;
  return `Built with: ${showCommand(command)}\n\n${what}\n\n${errors}`;
}

function withNoteOnEndings(accepted: WayResult): WayResult {
  const lastChance = accepted.rules.find(({ rule }) => rule === "last-chance");
  if (lastChance?.result !== "untested") return accepted;
  return withNote(accepted, "Read the endings of its games in the report, since last-chance is untested.");
}
