// Writes the coach's opening book, by its own search with no limit on the work.
import { writeFileSync } from "node:fs";
import { normalise } from "../src/coach/advice.js";
import { type Code, digitsOf, possibleAnswers, split } from "../src/coach/codes.js";
import { bestGuess } from "../src/coach/search.js";
import { CHANCES, score, type Turn } from "../src/guess/rule.js";

/** The first three guesses are the ones that take too long to search for live. */
const BOOK_TURNS = 3;

/** All first guesses are alike. */
const FIRST_GUESS = 0;

const book = new Map<string, string>();

function searchFully(turns: Turn[], answers: readonly Code[]): Code {
  // Second guesses are sorted into kinds exactly. By group sizes, 1234 would be merged with a worse guess.
  const exactKind = (guess: Code) => normalise([...turns, { guess: digitsOf(guess), a: 0, b: 0 }]).key;
  const kindOf = turns.length === 1 ? exactKind : undefined;
  return bestGuess(answers, CHANCES - turns.length, { budget: Number.POSITIVE_INFINITY, kindOf });
}

function addAdvice(history: Turn[]): void {
  const { key, turns } = normalise(history);
  const answers = possibleAnswers(turns);
  const code = turns.length === 0 ? FIRST_GUESS : searchFully(turns, answers);
  const guess = digitsOf(code);
  book.set(key, guess);
  if (turns.length + 1 === BOOK_TURNS) return;
  for (const [answer = 0] of split(answers, code))
    addAdvice([...turns, { guess, ...score(digitsOf(answer), guess) }]);
}

addAdvice([]);
const entries = [...book].map(([key, guess]) => `  "${key}": "${guess}",\n`).sort();
writeFileSync(
  "src/coach/book.ts",
  `// Written by \`npm run book\`: the guess to play after each normalised history.
export const BOOK: Record<string, string> = {\n${entries.join("")}};\n`,
);
console.log(`wrote ${book.size} entries`);
