// Runs compilers, within limits: headers that include each other can keep one busy for ever.
import { collect, endGroup, hasExited, waitUntil } from "../check/program.js";
import { isWindows } from "../text/system.js";
import { startIn, type Workplace } from "./process.js";

const MOST_SECONDS = 60;
const MOST_MIB = 1;

export interface Compilation {
  command: readonly string[];
  works: boolean;
  printed: string;
  /** The limit that it passed, if it was stopped, such as "it took over 60 s". */
  stoppedFor: string | undefined;
}

/** Tries the commands in turn, until one works or is stopped. Gives each build that was tried. */
export async function tryBuilds(
  commands: readonly (readonly string[])[],
  place: Workplace,
): Promise<Compilation[]> {
  const builds: Compilation[] = [];
  for (const command of commands) {
    const build = await runBuild(command, place);
    builds.push(build);
    if (build.works || build.stoppedFor) break;
  }
  return builds;
}

/** Throws if the compiler is missing or was killed, since that says nothing about the student's work. */
export async function runBuild(
  command: readonly string[],
  place: Workplace,
  mostSeconds = MOST_SECONDS,
): Promise<Compilation> {
  // A compiler starts programs of its own. In one process group, they can all be ended at once.
  const child = await startIn(place, command, { detached: !isWindows() });
  const streams = [child.stdout, child.stderr];
  const mostBytes = MOST_MIB * 2 ** 20;
  const output = collect(streams, mostBytes);
  const hasEnded = () => hasExited(child) && streams.every(({ closed }) => closed);
  const floods = () => output.bytes > mostBytes;

  let stoppedFor: string | undefined;
  try {
    await waitUntil(() => hasEnded() || floods(), 1000 * mostSeconds, place.signal);
    if (floods()) stoppedFor = `it printed over ${MOST_MIB} MiB`;
    else if (!hasEnded()) stoppedFor = `it took over ${mostSeconds} s`;
  } finally {
    if (child.pid) endGroup(child.pid, hasExited(child));
    for (const stream of streams) stream.destroy();
  }
  if (child.signalCode && !stoppedFor)
    throw new Error(`${command[0]} was ended by the signal ${child.signalCode}`);
  const printed = Buffer.concat(output.chunks).toString();
  return { command, works: child.exitCode === 0 && !stoppedFor, printed, stoppedFor };
}
