// Runs compilers, within limits: headers that include each other can keep one busy for ever.
import { collect, endGroup, hasExited, waitUntil } from "../check/program.js";
import { isWindows } from "../text/system.js";
import { startIn, type Workplace } from "./process.js";

const MOST_SECONDS = 60;
const MOST_MIB = 1;

/** One run of a compiler. */
export interface Compilation {
  command: readonly string[];
  works: boolean;
  printed: string;
  /** The limit that it passed, if it was stopped, such as "it took over 60 s". */
  stoppedFor: string | undefined;
}

/** Each of the `commands` is tried in turn, and each of the `fileSets` with it, until a compilation works. */
export interface Recipe {
  /** One for each standard of the language. The files follow it. */
  commands: readonly (readonly string[])[];
  /** The fewest files come first. */
  fileSets: readonly (readonly string[])[];
  /** The errors that another set of files may mend. Without this, the next set is tried after any error. */
  wrongFiles?: RegExp;
}

/**
 * Gives the compilation that worked or was stopped. If there is none, it gives the last one of the first command. That
 * had the files that the start needs, so it shows an error in board.cpp, and not only that main.cpp lacks a function.
 */
export async function build(recipe: Recipe, place: Workplace): Promise<Compilation | undefined> {
  const { commands, fileSets, wrongFiles } = recipe;
  // Sets that hold the same files would only fail again.
  const differentSets = new Map(fileSets.map((files) => [files.join("\0"), files]));
  let toShow: Compilation | undefined;
  for (const command of commands) {
    for (const files of differentSets.values()) {
      const compilation = await compile([...command, ...files], place);
      if (compilation.works || compilation.stoppedFor) return compilation;
      if (command === commands[0]) toShow = compilation;
      if (wrongFiles && !wrongFiles.test(compilation.printed)) break;
    }
  }
  return toShow;
}

/** Throws if the compiler is missing or was killed, since that says nothing about the student's work. */
export async function compile(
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
