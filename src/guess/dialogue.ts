import type { Emit } from "../stream/machine.js";
import type { Screen } from "../stream/view.js";
import type { Paint } from "../text/page.js";
import { formatChancesLeft, formatDigits, formatGuesses, formatTurn, WRONG_INPUT } from "./batch.js";
import type { EndEvent, GuessMachineEvent } from "./machine.js";
import { explain } from "./problems.js";
import { CHANCES, isWin, type Turn } from "./rule.js";

/** Prints the opening, and returns the view that shows the whole history after each guess. */
export function guessDialogue(screen: Screen): Emit<GuessMachineEvent> {
  const { page } = screen;
  const history: Turn[] = [];

  page.writeLine(`Guess Number Game, You have ${CHANCES} chances to guess!`);
  page.writeLine(`Type four different digits, such as 1 2 3 4, or press ${screen.endKey} to give up.`);
  return (event) => {
    switch (event.type) {
      case "guess":
        history.push(event);
        page.writeLine("");
        for (const turn of history) page.writeLine(formatTurn(turn, page.paint));
        if (!isWin(event) && event.turn < CHANCES) page.writeLine(`${formatChancesLeft(event.turn)}.`);
        return;
      case "end":
        if (event.outcome !== "won") screen.raise("error");
        return page.writeLine(farewell(event, page.paint));
      case "problem":
        if (event.code === "wrong-input") page.writeLine(WRONG_INPUT);
        screen.raise(event.severity);
        return screen.tell(explain(event));
    }
  };
}

function farewell({ outcome, answer, turns }: EndEvent, paint: Paint): string {
  const reveal = `the answer was ${formatDigits(answer)}.`;
  switch (outcome) {
    case "won":
      return `${paint("green", "You win")} in ${formatGuesses(turns)}: ${reveal}`;
    case "lost":
      return `${paint("red", "You lose")}: ${reveal}`;
    case "unfinished":
      return `You gave up: ${reveal}`;
  }
}
