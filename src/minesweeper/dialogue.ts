import type { Emit } from "../stream/machine.js";
import type { Screen } from "../stream/view.js";
import { printField } from "./batch.js";
import { TERMINATOR } from "./generate.js";
import type { HoldingEvent } from "./holding.js";
import type { NumberedField } from "./machine.js";
import { explain, type MinesweeperProblem } from "./problems.js";

// The kata's own words, to the byte.
const askForSize = (maxSize: number) => `Please input dimension to create a new mine field.
It should be 2 numbers separated by a white space. Both dimensions need to be from 1 to ${maxSize}.
If you no longer wants to create new fields, type in 0 0`;
const ASK_FOR_ROWS = `
Dimensions are valid. Please plant the mines for each row.
Put '*' where you want the mine to be, '.' where there's no mine.
No other characters are allowed.
Please enter the correct number of characters (the dimension you specified - row of length 3 cannot have 4 or more characters or 2 or fewer characters; same with column)`;
const ASK_FOR_ROW_AGAIN = "Invalid characters or number of characters in a row. Please re-enter your row.";
const ASK_AGAIN: Partial<Record<MinesweeperProblem["code"], string>> = {
  "size-range": "Dimension out of range. Please re-enter dimension of your field",
  "size-expected":
    "Invalid dimension. Make sure you follow the format of 2 numbers being separated by 1 space. Please re-enter dimension of your field",
  "row-length": ASK_FOR_ROW_AGAIN,
  "row-character": ASK_FOR_ROW_AGAIN,
};
const FIELD_CREATED = "Field is created\n";
const RESULTS = "\nAll fields are calculated. Results: ";

/** Prints the first prompt, and returns the view that holds the rest of the kata's demo. */
export function minesweeperDialogue(screen: Screen, maxSize: number): Emit<HoldingEvent> {
  const { page } = screen;
  const fields: NumberedField[] = [];

  function printResults(): void {
    page.writeLine(RESULTS);
    for (const field of fields) printField(field, page, false);
  }

  function answer(problem: MinesweeperProblem): void {
    // Ctrl-D is as good a way to finish as "0 0".
    if (problem.code === "no-field" || problem.code === "no-terminator") return;
    if (problem.severity === "fatal") printResults();
    const request = ASK_AGAIN[problem.code];
    if (request) page.writeLine(request);
    else screen.raise(problem.severity);
    const wantsToLeave = problem.code === "row-character" && problem.text.trim() === TERMINATOR;
    const wayOut = `; finish this field first, or press ${screen.endKey} to leave without it`;
    screen.tell(explain(problem) + (wantsToLeave ? wayOut : ""));
  }

  page.writeLine(askForSize(maxSize));
  return (event) => {
    switch (event.type) {
      case "opened":
        return page.writeLine(ASK_FOR_ROWS);
      case "field":
        fields.push(event);
        page.writeLine(FIELD_CREATED);
        return page.writeLine(askForSize(maxSize));
      case "end":
        return printResults();
      case "problem":
        return answer(event);
    }
  };
}
