// What the report says of a program that could not be played at all.
import type { Unplayable } from "../play/unplayable.js";
import type { Entry } from "../read/transcript.js";

/** What is said of the program as a whole, and of no one rule. */
export interface Overview {
  /** What follows the verdict on the first line. */
  summary: string;
  seen: string[];
  /** The games that show it. */
  shown: Entry[][];
  advice: string[];
}

const ASKS_FIRST =
  "In three fresh processes, no feedback could be read on the first guess. In this one, a later guess got some.";
const OPENING =
  "It may ask something first. Answer that with --opening LINE, once for each line that it needs before the game.";
const UNREAD = {
  summary: "No feedback could be read.",
  seen: [
    "A guess was tried in the forms 1234, 1 2 3 4 and 1,2,3,4, each in a fresh process. No reply that came in " +
      "time held feedback that reads like 1A2B.",
  ],
};
const WRITTEN_OTHERWISE =
  "It may write its feedback otherwise: in words, as 2B1A, or with a count over 9. The kata's way is 1A2B.";
const NEVER_STARTS =
  "The game may never be reached: see what it prints, and whether this command is the one that starts it.";
const MENU = "It may start with a menu or a question. Answer that with --opening LINE.";

export const UNPLAYABLE: Record<Unplayable["reason"], Omit<Overview, "shown">> = {
  stopped: { summary: "It stopped before any guess was typed.", seen: [], advice: [NEVER_STARTS] },
  "asks-first": { summary: "Only later guesses got feedback.", seen: [ASKS_FIRST], advice: [OPENING] },
  "starts-in-silence": {
    summary: "It printed nothing in time, and only later guesses got feedback.",
    seen: [ASKS_FIRST],
    advice: ["It may only be slow to start: --timeout SECONDS allows more.", OPENING],
  },
  "no-feedback": { ...UNREAD, advice: [WRITTEN_OTHERWISE, MENU] },
  "fails-without-feedback": {
    ...UNREAD,
    advice: [
      "It may crash before it gets to its feedback: see how the first game ends.",
      MENU,
      WRITTEN_OTHERWISE,
    ],
  },
};
