import { guessDialogue } from "../guess/dialogue.js";
import type { Emit } from "../stream/machine.js";
import type { Screen } from "../stream/view.js";
import { type HintEvent, HOW_TO_GET_A_HINT, printHint } from "./hints.js";
import { printReview, type ReviewedEvent } from "./review.js";

/** The game's dialogue, with the coach's hints and review. */
export function coachedDialogue(screen: Screen): Emit<ReviewedEvent | HintEvent> {
  const showGame = guessDialogue(screen);
  screen.page.writeLine(HOW_TO_GET_A_HINT);
  return (event) => {
    if (event.type === "hint") printHint(event, screen.page);
    else if (event.type === "review") printReview(event, screen.page);
    else showGame(event);
  };
}
