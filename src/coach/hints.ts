import { formatDigits } from "../guess/batch.js";
import { guessDialogue } from "../guess/dialogue.js";
import type { Turn } from "../guess/rule.js";
import { type Emit, intercept, type Start } from "../stream/machine.js";
import type { Screen } from "../stream/view.js";
import type { Page } from "../text/page.js";
import { withSingleSpaces } from "../text/separators.js";
import { advise, describePossible } from "./advice.js";
import { digitsOf, possibleAnswers } from "./codes.js";
import { printReview, REVIEW_HEADING, type ReviewedEvent } from "./review.js";

export interface HintEvent {
  type: "hint";
  guess: string;
  answers: string[];
}

const HOW_TO_GET_A_HINT = "Type hint or ? for advice; it costs no chance.";

const ASKS_FOR_HINT = /^(hint|\?|？)$/i;
const FEW_ANSWERS = 8;

/** Answers "hint" itself, and passes every other line to the game. */
export function withHints(start: Start<ReviewedEvent>): Start<ReviewedEvent | HintEvent> {
  return (emit) => {
    const history: Turn[] = [];
    const game = start((event) => {
      if (event.type === "guess") history.push(event);
      emit(event);
    });
    return intercept(game, (text, line) => {
      if (!ASKS_FOR_HINT.test(withSingleSpaces(text))) return game.feed(text, line);
      emit({ type: "hint", guess: advise(history).guess, answers: possibleAnswers(history).map(digitsOf) });
    });
  };
}

function printHint({ guess, answers }: HintEvent, page: Page): void {
  const list = answers.length <= FEW_ANSWERS ? `:\n  ${answers.map(formatDigits).join(",  ")}` : ".";
  const reason = answers.includes(guess)
    ? ""
    : " It cannot be the answer, but it narrows down the rest better.";
  page.writeLine(`${describePossible(answers.length)}${list}`);
  page.writeLine(`Try ${page.paint("bold", formatDigits(guess))}.${reason}`);
}

/** The game's dialogue, with the coach's hints and review. */
export function coachedDialogue(screen: Screen): Emit<ReviewedEvent | HintEvent> {
  const showGame = guessDialogue(screen);
  screen.page.writeLine(HOW_TO_GET_A_HINT);
  return (event) => {
    if (event.type === "review" && event.turn === 1) screen.page.writeLine(`\n${REVIEW_HEADING}`);
    if (event.type === "hint") printHint(event, screen.page);
    else if (event.type === "review") printReview(event, screen.page);
    else showGame(event);
  };
}
