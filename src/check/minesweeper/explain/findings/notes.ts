// What the check has to say of a failure. It is data until it is printed, so that facts and guesses stay apart.

export interface Note {
  /**
   * `finding`: the name of a kind of failure, for scripts.
   * `seen`: a fact about runs that were made. It is true of the input shown, or says that it is about another.
   * `advice`: a possible cause, worded as one.
   */
  kind: "finding" | "seen" | "advice";
  text: string;
}

export const finding = (text: string): Note => ({ kind: "finding", text });
export const seen = (text: string): Note => ({ kind: "seen", text });
export const advice = (text: string): Note => ({ kind: "advice", text });

export const EARLY_EXIT = advice("It may exit before all of its output is written.");
const NAME_FILES = "If your assignment wants files, name them with --reads and --writes.";
export const OWN_FILES = advice(`It may have files of its own in place of stdin and stdout. ${NAME_FILES}`);
/** A C program that finds no file may print nothing, and so may one that tests sizes that are not yet set. */
export const NEVER_READS = advice(
  `It may never read its stdin: it may have files of its own, or test the sizes before it has read them. ${NAME_FILES}`,
);
export const OWN_FIELDS = advice(
  `It may never read its stdin: its fields may stand in its code, or come from a file of its own. ${NAME_FILES}`,
);
export const NEVER_PRINTS = advice("It may work out the rows, and never print them.");

/** The texts of one kind, each only once. */
export function textsOf(notes: readonly Note[], kind: Note["kind"]): string[] {
  return [...new Set(notes.filter((note) => note.kind === kind).map(({ text }) => text))];
}
