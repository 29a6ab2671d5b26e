// The lines and the words of a reply.

export function linesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** Gives a test for whether a text has a word that none of the `known` texts has. */
export function hasWordBeyond(known: readonly string[]): (text: string) => boolean {
  const words = new Set(known.flatMap(wordsIn));
  return (text) => wordsIn(text).some((word) => !words.has(word));
}

/** A line's wording: the same for "Guess 1:" and "Guess 2:". */
export function withoutNumbers(line: string): string {
  return line.replace(/\d+/g, "0");
}

export function lastLineOf(text: string): string {
  return linesOf(text).at(-1) ?? "";
}

export function hasQuestionMark(text: string): boolean {
  return /[?？]/.test(text);
}

/** "Play again? (y/n)" for the line "You lose. Play again? (y/n)". */
export function lastSentenceOf(line: string): string {
  return line.replace(/^.*[.!。！]\s*(?=\p{L})/u, "");
}
