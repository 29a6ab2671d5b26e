// Checks accepted C and C++ once more, with sanitizers. The mark stays, whatever comes of that: on some machines, no
// program runs with them.
import { SANITIZER_FINDING } from "../check/crash.js";
import { showCommand } from "../check/report.js";
import { build } from "./build.js";
import type { Checked } from "./check.js";
import type { Workplace } from "./process.js";
import { type Result, withNote } from "./result.js";

interface SecondCheck {
  /** These commands are tried in turn. Each puts its program in the place of the plain one. */
  commands: string[][];
  check(): Promise<Checked>;
  place: Workplace;
}

export async function withNoteOfSanitizers<R extends Result>(accepted: R, second: SecondCheck): Promise<R> {
  const found = await findError(second).catch(() => undefined);
  if (!found) return accepted;
  return withNote(accepted, `A sanitizer found an error: ${found.error} (…). The mark stays.`, found.report);
}

async function findError({ commands, check, place }: SecondCheck) {
  // The commands name their files already.
  const compilation = await build({ commands, fileSets: [[]] }, place);
  if (!compilation?.works) return undefined;
  const { printed, report } = await check();
  const [error] = SANITIZER_FINDING.exec(printed) ?? [];
  return error && { error, report: `Built again with: ${showCommand(compilation.command)}\n\n${report}` };
}
