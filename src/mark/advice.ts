// What is said of a student who has no mark, and of the starts that were passed over. Students read these reports too,
// so they use neither of the words "start" and "play".
import { plays, type Result, summaryOf, type Tried, withNote } from "./result.js";
import type { Settlement } from "./settlements.js";

const MOST_NAMES_IN_A_NOTE = 30;

/** What is known of a student before anything is run. */
export interface HandedIn {
  name: string;
  isLooseFile: boolean;
  files: readonly string[];
  starts: readonly string[];
}

export function withoutStart(handedIn: HandedIn): Result {
  const note =
    "No program was found: no file has a `main` in C, C++ or Java (read as UTF-8), and none is Python, " +
    `JavaScript or TypeScript. Its files: ${listOf(handedIn.files) || "none"}.`;
  return notChecked(note, [
    "An archive, such as a .zip file, must be unpacked first.",
    ...adviseFolder(handedIn),
    adviseCommand(handedIn),
  ]);
}

export function withTooManyStarts(handedIn: HandedIn, most: number): Result {
  const note = `More than ${most} files could be the program, so none was tried: ${listOf(handedIn.starts)}.`;
  return notChecked(note, adviseProgram(handedIn, handedIn.starts[0]));
}

export function withoutPlay(handedIn: HandedIn, tried: Tried[]): Result {
  // If a compiler or an interpreter is missing, naming the program would change nothing.
  const withVerdict = tried.find(({ verdict }) => verdict !== "not-checked");
  const wasRun = tried.some(({ rules }) => rules.length > 0);
  const options = ["--OPTION", "VALUE"];
  const ways = [
    "If a report below shows that this machine lacks a compiler or a library, install that.",
    ...adviseFolder(handedIn),
    ...adviseProgram(handedIn, withVerdict?.program),
    ...(wasRun ? [adviseEntry("To add an option that a report below names", handedIn, { options })] : []),
    adviseCommand(handedIn),
  ];
  return notChecked(`No program was seen to work: ${describeEach(tried)}.`, ways, tried);
}

export function withDifferentMarks(handedIn: HandedIn, tried: Tried[]): Result {
  const note = `Its programs get different marks: ${describeEach(tried)}.`;
  return notChecked(note, adviseProgram(handedIn, tried.find(plays)?.program), tried);
}

export function withFault(reason: string): Result {
  return notChecked(reason, []);
}

export function withOthersPassedOver(marked: Tried, tried: Tried[]): Result {
  const others = tried.filter((other) => other !== marked);
  return others.length > 0 ? withNote(marked, `Passed over: ${describeEach(others)}.`) : marked;
}

/** `ways` are what the teacher can do about it. */
function notChecked(note: string, ways: string[], tried: Tried[] = []): Result {
  const task = ways.length > 0 ? "settle this in one of these ways" : "mend the cause";
  const report = [
    `Not checked, so there is no mark yet. ${note}\n`,
    `For the teacher: ${task}, and mark the class again.`,
    ...ways.map((way) => `- ${way}`),
    ...tried.map((result) => `\n${"-".repeat(79)}\n${result.report.trimEnd()}`),
  ];
  return { verdict: "not-checked", rules: [], notes: [note], report: `${report.join("\n")}\n` };
}

function adviseFolder({ isLooseFile }: HandedIn): string[] {
  return isLooseFile ? ["If this student handed in several files, put them all in one folder."] : [];
}

function adviseProgram(handedIn: HandedIn, program: string | undefined): string[] {
  if (!program) return [];
  return [adviseEntry("To let one program's result stand, whatever it is", handedIn, { program })];
}

function adviseCommand(handedIn: HandedIn): string {
  const command = ["PROGRAM", "ARGUMENT"];
  return adviseEntry("To check what you have built yourself, in any language", handedIn, { command });
}

function adviseEntry(purpose: string, { name }: HandedIn, settlement: Settlement): string {
  const entry = JSON.stringify({ [name]: settlement });
  return `${purpose}, give the class's marking.json an entry like this:\n    ${entry}`;
}

function describeEach(tried: Tried[]): string {
  return tried.map((result) => `${result.program} (${describe(result)})`).join(", ");
}

function describe(result: Tried): string {
  const { verdict, rules, notes } = result;
  if (rules.length === 0) return [verdict, ...notes].join(": ");
  if (plays(result)) return summaryOf(result);
  const what =
    rules[0]?.rule === "feedback" ? "no rule could be tested" : "it did not solve the smallest field";
  return `${summaryOf(result)}: ${what}`;
}

function listOf(names: readonly string[]): string {
  const more = names.length - MOST_NAMES_IN_A_NOTE;
  return names.slice(0, MOST_NAMES_IN_A_NOTE).join(", ") + (more > 0 ? `, and ${more} more` : "");
}
