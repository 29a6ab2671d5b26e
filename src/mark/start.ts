// Builds and checks one start, and writes its report.
import { join } from "node:path";
import { showCommand } from "../check/report.js";
import { reasonFor } from "../text/reason.js";
import { type Build, tryBuilds } from "./build.js";
import { type CheckOptions, runCheck } from "./check.js";
import type { Way } from "./languages/language.js";
import { wayToRun } from "./languages/languages.js";
import type { Workplace } from "./process.js";
import { type Result, type Tried, withNote } from "./result.js";
import { inCopy, type Submission } from "./submission.js";

const MOST_ERROR_CHARACTERS = 3000;

/** What all the starts of one student share. */
export interface Work {
  submission: Submission;
  options: CheckOptions;
  signal: AbortSignal;
}

export async function tryStart(start: string, work: Work): Promise<Tried> {
  try {
    return await tryWay(start, await wayToRun(start, work.submission, work.signal), work);
  } catch (error) {
    return notTried(start, error);
  }
}

export function tryCommand(command: readonly string[], work: Work): Promise<Tried> {
  const program = showCommand(command);
  return tryWay(program, { command }, work).catch((error) => notTried(program, error));
}

/** For a fault of this machine, such as a missing compiler or a full disk. */
function notTried(program: string, error: unknown): Tried {
  const reason = reasonFor(error);
  const report = `Program: ${program}\nIt could not be tried: ${reason}\n`;
  return { program, verdict: "not-checked", rules: [], notes: [reason], report };
}

function tryWay(program: string, way: Way, { submission, options, signal }: Work): Promise<Tried> {
  return inCopy(submission, async ({ root, temporary }) => {
    const place = { folder: join(root, way.folder ?? "."), temporary, signal };
    const changes = way.prepare?.(root) ?? [];
    const result = await buildAndCheck(way, options, place);
    const heading = [`Program: ${program}`, ...changes.map((change) => `First, ${change}.`)];
    return { ...result, program, report: [...heading, result.report].join("\n") };
  });
}

async function buildAndCheck(way: Way, options: CheckOptions, place: Workplace): Promise<Result> {
  const builds = await tryBuilds(way.builds ?? [], place);
  const build = builds.at(-1);
  if (build && !build.works) return notBuilt(builds);

  const checked = await runCheck(way.command, options, place);
  const where = way.folder ? `, in the folder ${way.folder}` : "";
  const commands = [
    ...(build ? [`Built with: ${showCommand(build.command)}`] : []),
    `Checked with${where}: ${showCommand(["kata", ...options.words, "--", ...way.command])}`,
  ];
  const result = { ...checked, report: `${commands.join("\n")}\n\n${checked.report}` };
  if (result.verdict !== "accepted") return result;

  const noted = withNoteOnEndings(result);
  if (!build || !way.withSanitizers) return noted;
  // The mark stays, whatever comes of this: on some machines, no program runs with sanitizers.
  const rebuilds = way.withSanitizers(build.command);
  const found = await runSanitizers(rebuilds, way.command, options, place).catch(() => undefined);
  return found
    ? withNote(noted, `A sanitizer found an error: ${found.error} (…). The mark stays.`, found.report)
    : noted;
}

function notBuilt(builds: Build[]): Result {
  const stopped = builds.find(({ stoppedFor }) => stoppedFor);
  const what = stopped ? `The build was stopped, since ${stopped.stoppedFor}.` : "It does not compile.";
  // Several builds often fail with the same errors, and the report shows those only once.
  const isNew = (build: Build) =>
    builds.find(({ printed }) => beginningOf(printed) === beginningOf(build.printed)) === build;
  const reports = (stopped ? [stopped] : builds.filter(isNew)).map(
    ({ command, printed }) => `Built with: ${showCommand(command)}\n\n${what}\n\n${beginningOf(printed)}`,
  );
  return { verdict: "compile-error", rules: [], notes: stopped ? [what] : [], report: reports.join("\n") };
}

function beginningOf(errors: string): string {
  if (errors.length <= MOST_ERROR_CHARACTERS) return errors;
  return `${errors.slice(0, MOST_ERROR_CHARACTERS)}…\n(The rest is left out.)\n`;
}

function withNoteOnEndings(accepted: Result): Result {
  const lastChance = accepted.rules.find(({ rule }) => rule === "last-chance");
  if (lastChance?.result !== "untested") return accepted;
  return withNote(accepted, "Read the endings of its games in the report, since last-chance is untested.");
}

/** Builds and checks the program once more. Gives the error that a sanitizer finds in it, if there is one. */
async function runSanitizers(
  builds: string[][],
  command: readonly string[],
  options: CheckOptions,
  place: Workplace,
) {
  const build = (await tryBuilds(builds, place)).find(({ works }) => works);
  if (!build) return undefined;
  const { report } = await runCheck(command, options, place);
  const [error] = /\S+:\s+runtime\s+error:\s+.*|(?<=ERROR:\s+)AddressSanitizer:\s+[\w-]+/.exec(report) ?? [];
  return (
    error && {
      error: error.replace(/\s+/g, " "),
      report: `Built again with: ${showCommand(build.command)}\n\n${report}`,
    }
  );
}
