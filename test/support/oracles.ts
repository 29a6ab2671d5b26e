// Both katas' rules, as plainly as they can be written. Nothing here comes from src.
import fc from "fast-check";

export const SAMPLE = "4 4\n*...\n....\n.*..\n....\n3 5\n**...\n.....\n.*...\n0 0\n";
export const SOLVED = "Field #1:\n*100\n2210\n1*10\n1110\n\nField #2:\n**100\n33200\n1*100\n";
export const WRONG_INPUT = "Wrong Input，Input again\n";

/** Each mine adds one to the squares around it, where src has each square look for mines. */
export function plainCounts(rows) {
  const grid = rows.map((row) => [...row].map((cell) => (cell === "*" ? cell : 0)));
  for (const [y, row] of rows.entries()) {
    for (const { index: x } of row.matchAll(/\*/g)) {
      for (const near of grid.slice(Math.max(y - 1, 0), y + 2)) {
        for (const column of [x - 1, x, x + 1]) if (typeof near[column] === "number") near[column]++;
      }
    }
  }
  return grid.map((row) => row.join(""));
}

export function inputLines(fields) {
  return [...fields.flatMap((rows) => [`${rows.length} ${rows[0].length}`, ...rows]), "0 0"];
}

export function plainInput(fields) {
  return `${inputLines(fields).join("\n")}\n`;
}

export function plainOutput(fields) {
  return fields.map((rows, index) => `Field #${index + 1}:\n${plainCounts(rows).join("\n")}\n`).join("\n");
}

export function plainScore(answer, guess) {
  const a = [...guess].filter((digit, place) => digit === answer[place]).length;
  return { a, b: [...guess].filter((digit) => answer.includes(digit)).length - a };
}

export const ALL_ANSWERS = Array.from({ length: 10_000 }, (_, number) =>
  String(number).padStart(4, "0"),
).filter((digits) => new Set(digits).size === 4);

export function plainPossible(history) {
  return ALL_ANSWERS.filter((answer) =>
    history.every(
      ({ guess, a, b }) => plainScore(answer, guess).a === a && plainScore(answer, guess).b === b,
    ),
  );
}

export const anyAnswer = fc.constantFrom(...ALL_ANSWERS);

export function anyField(mostRows = 6, mostColumns = 6) {
  const cell = fc.constantFrom(".", "*");
  return fc.integer({ min: 1, max: mostColumns }).chain((width) => {
    const row = fc.string({ unit: cell, minLength: width, maxLength: width });
    return fc.array(row, { minLength: 1, maxLength: mostRows });
  });
}

export const anyFields = fc.array(anyField(), { minLength: 1, maxLength: 4 });
