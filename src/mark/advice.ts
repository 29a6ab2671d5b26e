// What is said of a student who has no mark, and of the starts that were passed over. Students read these reports too,
// so they use neither of the words "start" and "play".
import { toJson } from "../text/wording.js";
import { briefList } from "./notes.js";
import { describe, plays, type Result, type Tried, wasRun, withNote } from "./result.js";
import type { Settlement } from "./settlements.js";

/** A report lists this many files. A folder of libraries may hold thousands. */
const MOST_FILES_LISTED = 100;

/** What is known of a student before anything is run. */
export interface HandedIn {
  name: string;
  isLooseFile: boolean;
  files: readonly string[];
  starts: readonly string[];
}

export function withoutStart(handedIn: HandedIn): Result {
  const { name, files } = handedIn;
  const note = files.length > 0 ? `No program was found among ${briefList(files)}.` : "No file was found.";
  return notChecked(handedIn, note, [
    "A program is a file of C, C++ or Java that has a `main` (read as UTF-8), or any file of Python, JavaScript\n" +
      "  or TypeScript. An archive, such as a .zip file, must be unpacked first.",
    ...adviseFolder(handedIn),
    adviseCommand(name),
    adviseReject(name),
  ]);
}

export function withTooManyStarts(handedIn: HandedIn, most: number): Result {
  const note = `${handedIn.starts.length} files could be the program. That is more than ${most}, so none was tried.`;
  return notChecked(handedIn, note, [adviseProgram(handedIn)]);
}

export function withoutPlay(handedIn: HandedIn, tried: Tried[]): Result {
  const { name } = handedIn;
  // If a compiler or an interpreter is missing, naming the program would change nothing.
  const hasVerdict = tried.some(({ verdict }) => verdict !== "not-checked");
  const remedies = [
    ...adviseInstalling(tried),
    ...adviseFolder(handedIn),
    ...(hasVerdict ? [adviseProgram(handedIn)] : []),
    ...adviseOptions(name, tried),
    adviseCommand(name),
    adviseReject(name),
  ];
  return notChecked(
    handedIn,
    `No program was seen to work: ${describeEach(worstFirst(tried))}`,
    remedies,
    tried,
  );
}

export function withPossibleDraft(
  handedIn: HandedIn,
  tried: Tried[],
  { drafts, failing }: { drafts: Tried[]; failing: Tried[] },
): Result {
  const names = briefList(drafts.map(({ program }) => program));
  const note = `${names} may be only a draft, since another file was not seen to work: ${describeEach(worstFirst(failing))}`;
  const remedies = [
    ...adviseInstalling(failing),
    adviseProgram(handedIn),
    ...adviseOptions(handedIn.name, failing),
  ];
  return notChecked(handedIn, note, remedies, tried);
}

/** `rivals` are the files that were left out, since a file beside them holds the same class. */
export function withRivalFiles(handedIn: HandedIn, tried: Tried[], rivals: string[]): Result {
  const note = `The program was built without ${briefList(rivals)}, and is not accepted. The file with the same class that was used may be only a draft.`;
  const remove = "If a file that was left out is the one that is meant, remove the other file of its class.";
  return notChecked(handedIn, note, [remove, adviseProgram(handedIn)], tried);
}

export function withOutdatedEntry(handedIn: HandedIn): Result {
  const note = "The files have changed since the last run, but their entry in marking.json has not.";
  return notChecked(handedIn, note, [
    "Look at the new files, and change or remove the entry if it no longer fits them.",
    "To let the entry stand, leave it as it is.",
  ]);
}

export function withDifferentMarks(handedIn: HandedIn, tried: Tried[]): Result {
  const note = `Its programs get different marks: ${describeEach(tried.filter(plays))}.`;
  return notChecked(handedIn, note, [adviseProgram(handedIn)], tried);
}

/** For a submission that cannot even be listed. */
export function withFault(name: string, reason: string): Result {
  const unread = { name, isLooseFile: false, files: [], starts: [] };
  return notChecked(unread, reason, ["Mend the cause.", adviseReject(name)]);
}

export function withOthersPassedOver(marked: Tried, tried: Tried[]): Result {
  const others = tried.filter((other) => other !== marked);
  const names = new Set([...others.map(({ program }) => program), ...marked.leftOut]);
  if (names.size === 0) return marked;
  const details = others.map((other) => `- ${other.program}: ${describe(other)}\n`);
  return withNote(marked, `Passed over: ${briefList([...names])}.`, details.join(""));
}

/** `remedies` are what the teacher can do about it. */
function notChecked({ files }: HandedIn, note: string, remedies: string[], tried: Tried[] = []): Result {
  const report = [
    `Not checked, so there is no mark yet. ${note}\n`,
    ...listFiles(files),
    "For the teacher: settle this, and mark the class again.",
    ...remedies.map((remedy) => `- ${remedy}`),
    ...tried.map((result) => `\n${"-".repeat(79)}\n${result.report.trimEnd()}`),
  ];
  return { verdict: "not-checked", rules: [], notes: [note], report: `${report.join("\n")}\n` };
}

function listFiles(files: readonly string[]): string[] {
  if (files.length === 0) return [];
  const more = files.length - MOST_FILES_LISTED;
  const listed = [...files.slice(0, MOST_FILES_LISTED), ...(more > 0 ? [`and ${more} more`] : [])];
  return ["Its files:", ...listed.map((file) => `  ${file}`), ""];
}

function adviseInstalling(tried: Tried[]): string[] {
  const advice = "If a report below shows that this machine lacks a compiler or a library, install that.";
  return tried.some(hasError) ? [advice] : [];
}

function adviseFolder({ isLooseFile }: HandedIn): string[] {
  return isLooseFile ? ["If this student handed in several files, put them all in one folder."] : [];
}

/** A teacher may paste the entry unread. So it names a file only if there is no other that `program` could name. */
function adviseProgram({ name, starts }: HandedIn): string {
  const [only, other] = starts;
  const program = only && !other ? only : "FILE";
  return adviseEntry("To let one program's result stand, whatever it is", name, { program });
}

/** An option changes only how a program is checked, so it cannot help one that was never run. */
function adviseOptions(name: string, tried: Tried[]): string[] {
  const options = ["--OPTION", "VALUE"];
  return tried.some(wasRun)
    ? [adviseEntry("To add an option that a report below names", name, { options })]
    : [];
}

function adviseCommand(name: string): string {
  const command = ["PROGRAM", "ARGUMENT"];
  return adviseEntry("To check what you have built yourself, in any language", name, { command });
}

function adviseReject(name: string): string {
  return adviseEntry("To give 0 to work that is no program", name, { reject: "YOUR REASON" });
}

function adviseEntry(purpose: string, name: string, settlement: Settlement): string {
  return `${purpose}, give the class's marking.json an entry like this:\n    ${toJson({ [name]: settlement })}`;
}

/** A helper that prints nothing says less than a file that crashed or was never run, and a note has little room. */
function worstFirst(tried: Tried[]): Tried[] {
  return [...tried.filter(hasError), ...tried.filter((each) => !hasError(each))];
}

function hasError(tried: Tried): boolean {
  return !wasRun(tried) || tried.verdict === "runtime-error";
}

function describeEach(tried: Tried[]): string {
  return briefList(tried.map((each) => `${each.program} (${describe(each)})`));
}
